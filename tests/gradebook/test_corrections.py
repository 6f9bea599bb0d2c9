"""What a student answered stays what they answered, whatever the teacher corrects afterwards."""

import json

import pytest
from bs4 import BeautifulSoup

from attention_widgets.events import Event
from site_builder.lessons.widgets.session import Session
from support.linking import link_to, steps_in
from support.term import CODE, DATA, EN, WIDGETS, ZH, hand_in, marks, rename, swap, term_course
from support.widgets import widget_data

QUIZ, EXERCISE = "one/widget/quiz", "one/widget/double"
RETRIED = (DATA / "hand_in_v1_retried.json").read_bytes()
SAMPLE = (DATA / "hand_in_v2.json").read_bytes()


class Page(Session):
    def __init__(self, course, record=None, language="en", widget="quiz"):
        lesson = course.editions()[language]["one"]
        data = widget_data("".join(part.body for part in lesson.parts), lesson.files)[widget]
        super().__init__(widget, data["definition"], data["state"])
        self.send("restore", json.dumps(record))

    def send(self, name, value=""):
        self.exchange([{"name": name, "value": str(value)}])
        return self

    def select(self, selector):
        return BeautifulSoup(self.reply["html"], "html.parser").select(selector)

    def texts(self, selector):
        return [one.text.strip() for one in self.select(selector)]

    def choose(self, text):
        [radio] = (one.input for one in self.select(".option") if one.text == str(text))
        return self.send(radio["name"], radio["value"])

    def answer_all(self):
        product = int(self.texts("legend")[2].split()[2]) * 1111
        for name, number in ("scale", 8.125), ("share", product):
            self.send(name, number).send(f"{name}.check")
        return self.choose("A qeury").choose(product)

    @property
    def record(self):
        return self.reply["saved"]


@pytest.fixture
def course(tmp_path):
    return term_course(tmp_path)


def publish(course):
    course.replace(WIDGETS, "kind: quiz", "kind: quiz\n  homework: false\n  points: 4")


@pytest.fixture(params=["homework", "published"])
def either(course, request):
    if request.param == "published":
        publish(course)
    return course


def mark_of(course, record):
    return marks(course, hand_in({QUIZ: record}))["quiz"]


def published_text(course):
    lessons = [edition["one"] for edition in course.editions().values()]
    return [([part.body for part in one.parts], one.files, [*one.assets]) for one in lessons]


def test_the_page_is_the_same_whatever_the_key(course):
    before = published_text(course)
    assert not [text for text in ("zq", "8.125", "64.125", "It is ") if text in str(before)]
    swap(course, EN, "A qeury", "A head")
    swap(course, ZH, "一个查询", "一个头")
    course.replace(WIDGETS, "8.125", "-3")
    course.replace(WIDGETS, "zq-keys, zq-heads", "zq-heads, zq-keys")
    swap(course, "one/zq_sums.py", '"right"', '"zq-sum"')
    course.replace("one/zq_sums.py", '"product": n * 1111', '"product": 0')
    assert published_text(course) == before


def test_homework_gives_no_verdict_and_the_last_answer_counts(course):
    page = Page(course).choose("A key").send("scale", "64.125").answer_all()
    assert not page.select("[data-result], .is-right, .is-wrong, button, .verdict p")
    assert page.reply["marks"] == {}
    assert "right" not in json.dumps(page.record)
    assert mark_of(course, page.record) == (4, "pass", "")
    page.send("scale", "8/").choose("A key")
    assert page.texts("[data-answered]") == ["3 of 4 answered"]
    assert Page(course, page.record).reply["html"] == page.reply["html"]
    assert mark_of(course, page.record) == (2, "fail", "")


def test_answers_that_wait_for_python_are_graded(course):
    values = {one.text: one.input["value"] for one in Page(course).select(".option")}
    waiting = [{"name": "rows", "value": values[text]} for text in ("A key", "A qeury")]
    waiting.append({"name": "scale", "value": "8,1250"})
    assert marks(course, hand_in({"one/waiting/quiz": waiting}))["quiz"] == (2, "fail", "")


def test_a_swap_of_two_texts_swaps_no_answer_in_any_edition(either):
    english = Page(either).choose("A key").record
    chinese = Page(either, language="zh-Hans").choose("一个键").record
    swap(either, EN, "A qeury", "A key")
    assert [mark_of(either, one)[0] for one in (english, chinese)] == [1, 0]
    swap(either, ZH, "一个查询", "一个键")
    for record in english, chinese:
        assert mark_of(either, record)[0] == 1
        for language, text in ("en", "A key"), ("zh-Hans", "一个键"):
            assert Page(either, record, language).texts(".option:has([checked])") == [text]


def test_a_mended_typo_is_told_to_both_until_the_teacher_names_the_old_text(either):
    record = Page(either).answer_all().record
    either.replace(EN, "A qeury", "A query")
    page = Page(either, record)
    assert "You answered “A qeury”, but the question has changed" in page.texts(".verdict")[0]
    assert page.reply["standing"]["finished"] is False
    points, result, notes = mark_of(either, page.send("scale", "8.125").record)
    assert (points, result) == (3, "unknown")
    assert "chose “A qeury”" in notes
    assert mark_of(either, page.choose("A query").record) == (4, "pass", "")
    either.replace(WIDGETS, "id: rows,", "id: rows, reworded: {right: [A qeury]},")
    assert mark_of(either, record) == (4, "pass", "")
    assert Page(either, record).texts(".option:has([checked])")[0] == "A query"


def test_a_corrected_number_gives_a_typed_answer_its_new_verdict(course):
    publish(course)
    page = Page(course)
    for text in "9", "10":
        page.send("scale", text).send("scale.check")
    course.replace(WIDGETS, "8.125", "9")
    page = Page(course, page.send("share", "1/").record)
    assert page.select("[name=share]")[0]["value"] == "1/"
    assert (page.reply["marks"], mark_of(course, page.record)[0]) == ({"score": "1"}, 1)
    course.replace(WIDGETS, "answer: 9", "answer: 10")
    page = Page(course, page.record)
    assert (page.reply["marks"], page.texts(".verdict b")) == ({"score": "0"}, ["Right."])


def test_an_answer_to_other_numbers_is_not_marked_wrong(either):
    record = Page(either).answer_all().record
    either.replace("one/zq_sums.py", "2, 9", "12, 19")
    assert mark_of(either, record)[:2] == (2, "unknown")
    page = Page(either, record)
    assert ["has changed" in text for text in page.texts(".verdict")] == [False, False, True, True]


def test_a_renamed_question(either):
    record = Page(either).answer_all().record
    for name in WIDGETS, EN, ZH:
        either.replace(name, " scale", " divisor")
    record = Page(either, record).choose("A qeury").record
    points, result, notes = mark_of(either, record)
    assert (points, result, "answers “scale”" in notes) == (3, "unknown", True)
    either.replace(WIDGETS, "id: divisor,", "id: divisor, formerly: scale,")
    assert mark_of(either, record) == (4, "pass", "")
    assert Page(either, record).select("[name=divisor]")[0]["value"] == "8.125"


def test_retry_leaves_a_finished_quiz_its_points_until_the_next_is_finished(course):
    publish(course)
    page = Page(course).answer_all().send("retry").choose("A key").send("retry").choose("A key")
    assert mark_of(course, page.record)[0] == 4
    assert mark_of(course, page.answer_all().record)[0] == 3


def test_renamed_widgets(course):
    rename(course, "double", "twice")
    rename(course, "quiz", "test")
    found = marks(course, SAMPLE)
    assert found["twice"][:2] == (1, "pass")
    assert found["test"][:2] == (0, "unknown")
    assert "“one#quiz” under “test”" in found["test"][2]
    course.replace(WIDGETS, " work: ", " formerly: {test: quiz}, work: ")
    assert marks(course, SAMPLE)["test"] == (3, "fail", "")


def test_a_renamed_chapter(course):
    (course.folder / "one").rename(course.folder / "two")
    course.replace("course.yaml", "one", "two")
    course.replace("two/widgets.yaml", " work: ", ' formerly: {quiz: "one#quiz"}, work: ')
    assert [mark[0] for mark in marks(course, SAMPLE).values()] == [1, 3]


def test_other_work_is_not_taken_for_a_renamed_tasks(course):
    course.write(WIDGETS, course.read(WIDGETS) + "- {id: free, kind: cell, source: double.py}\n")
    records = {"one/widget/free/code": CODE, "gone/widget/other/code": CODE}
    assert marks(course, hand_in(records))["double"] == (0, "missing", "")


def test_a_pass_from_before_a_correction_is_no_forgery(course):
    records = json.loads(SAMPLE)["records"]
    records[EXERCISE]["version"] = course.editions()["en"]["one"].figures["double"].version
    wrong = CODE.replace("+", "-")
    forged = {EXERCISE: records[EXERCISE] | {"passed": wrong}, f"{EXERCISE}/code": wrong}
    assert "claims a pass" in marks(course, hand_in(forged))["double"][2]
    course.replace("one/double.py", "x, 2", "x, 3")
    points, result, notes = marks(course, hand_in(records))["double"]
    assert (points, result, "before the exercise was corrected" in notes) == (0, "unknown", True)
    assert "If you have corrected the exercise" in marks(course, RETRIED)["double"][2]


def test_a_released_hand_in_earns_what_it_did_and_its_own_word_is_named(course):
    """Its page said 3 of 4: the second attempt's numbers, and two first answers were changed."""
    found = marks(course, RETRIED)
    assert [mark[0] for mark in found.values()] == [1, 3]
    assert "own word: 2" in found["quiz"][2]
    page = Page(course, json.loads(RETRIED)["records"][QUIZ])
    assert [bool(text) for text in page.texts(".verdict")] == [True, False, True, True]
    assert mark_of(course, page.send("scale", "8.125").record)[0] == 4
    assert mark_of(course, page.answer_all().record) == (4, "pass", "This is attempt 2.")


def test_right_written_into_a_file_earns_nothing_unnoticed(course):
    record = Page(course).choose("A key").record
    assert mark_of(course, record | {"answers": {"rows": "right"}}) == (0, "fail", "")
    waiting = [{"name": "rows", "value": "right"}]
    for records in (
        {QUIZ: {"attempt": 0, "answers": {"rows": "right"}}},
        {QUIZ: {"attempt": 0, "answers": {"rows": "right"}, "chosen": {"rows": "A key"}}},
        {QUIZ: record | {"corrected": {"rows": "right"}}},
        {"one/waiting/quiz": waiting},
        {"one/waiting/quiz": [{"name": "rows.check", "value": ""}, *waiting]},
        {"one/waiting/quiz": [{"name": "rows.check", "value": "right"}]},
    ):
        points, _, notes = marks(course, hand_in(records))["quiz"]
        assert points == 0 or "the file has been edited" in notes, records


def test_links_hold_no_answer_and_no_name(either):
    for widget, event in ("quiz", Event("scale", "8")), ("hand-in", Event("name", "李")):
        reply = link_to(Page(either, widget=widget).send(event.name, event.value), [event])
        assert (steps_in(reply["link"]), reply["opening"], reply["whole"]) == ([], True, False)


def test_the_hand_in_lists_titles_also_from_other_chapters(course):
    course.replace("course.yaml", "[one]", "[one, bundled:attention]")
    course.replace(WIDGETS, "quiz]", 'quiz, "attention#quiz"]')
    course.replace(EN, "Doubling", "'Doubling \\{n} & $x$'")
    titles = Page(course, widget="hand-in").texts("li a")
    assert titles[:2] == ["Doubling {n} & x", "Four questions"]
    assert titles[2].startswith(course.editions()["en"]["attention"].words["title"] + " › ")
    assert Page(course, language="zh-Hans", widget="hand-in").texts("li a")[0] == "加倍"


def test_options_that_read_alike_are_refused_in_homework_and_kept_apart_in_practice(course):
    course.replace(EN, "A head", "A qeury")
    assert 'two options of "rows" read alike' in course.mistakes()[0]
    publish(course)
    record = Page(course).send("rows", "zq-heads").record
    assert Page(course, record).select("[checked]")[0]["value"] == "zq-heads"
