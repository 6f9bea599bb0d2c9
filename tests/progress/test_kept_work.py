"""No import, reset, reload or upgrade takes a learner's work without a way back."""

import json

import pytest
from playwright.sync_api import expect

from support.browsing import visiting, wait_until_ready
from support.hosting import hosting
from support.studying import exported, open_tab, progress_file, stored, studied_site, upload

KEY = "attention-course / progress "
QUIZ, EXERCISE, CODE = "one/widget/quiz", "two/widget/softmax", "two/widget/softmax/code"
RIGHT_CODE = """def softmax(x):
    e = np.exp(x - x.max(axis=-1, keepdims=True))
    return e / e.sum(axis=-1, keepdims=True)"""
OLDER = {
    QUIZ: {"attempt": 0, "answers": {"q1": "a"}},
    EXERCISE: {"passed": None, "replaced": None, "hints": 0},
    CODE: "older = '<b>'",
    "two/section/again": True,
}
WATCH_PERSIST = """const persist = navigator.storage.persist.bind(navigator.storage)
window.asked = 0
navigator.storage.persist = () => (asked++, persist())"""


@pytest.fixture
def host(tmp_path_factory):
    with hosting(studied_site(tmp_path_factory.getbasetemp())) as host:
        yield host


@pytest.fixture
def home(browser, host):
    with visiting(browser, f"{host.url}en/index.html") as page:
        page.on("dialog", lambda dialog: dialog.accept())
        yield page


def outcome(home):
    return home.locator("[data-progress-outcome]")


def test_an_older_export_undoes_no_pass_and_its_work_can_be_brought_back(home, host):
    exercise = open_tab(home, f"{host.url}en/two/")
    editor = exercise.locator("#softmax .cm-content")
    editor.fill(RIGHT_CODE)
    editor.press("Control+Enter")
    exercise.locator("#softmax[data-result=pass]").wait_for()
    quiz = open_tab(home, f"{host.url}en/one/")
    for name, answer in {"q1": "right", "q2": "right", "q3": "a", "q4": "right"}.items():
        quiz.check(f"[name={name}][value={answer}]")
    expect(home.get_by_text("Quiz: 3 of 4 right at the first try")).to_be_visible()
    expect(home.get_by_text("Exercises: 1 of 1 passed")).to_be_visible()
    mine = exported(home)["records"]

    for _ in range(2):
        upload(home, progress_file(OLDER))
        expect(outcome(home)).to_contain_text("left as it was: 2.")
        expect(home.locator("[data-spares] li")).to_have_count(2)
    after = exported(home)["records"]
    assert [after[name] for name in (QUIZ, EXERCISE, CODE)] == [
        mine[name] for name in (QUIZ, EXERCISE, CODE)
    ]
    assert after["two/section/again"]

    home.reload()
    home.get_by_text("Other versions of your work (2)").click()
    spare = home.locator("[data-spares] li", has_text="Two › Write")
    expect(spare.locator("pre")).to_have_text("older = '<b>'")
    spare.get_by_role("button", name="Bring back").press("Enter")
    expect(editor).to_have_text("older = '<b>'")
    expect(home.get_by_text("Exercises: 0 of 1 passed")).to_be_visible()
    expect(spare.get_by_role("button", name="Bring back")).to_be_focused()
    home.keyboard.press("Enter")
    expect(editor).to_contain_text("e.sum")
    expect(home.get_by_text("Exercises: 1 of 1 passed")).to_be_visible()
    spare.get_by_role("button", name="Discard").click()
    expect(home.locator("[data-spares] li")).to_have_count(1)
    expect(quiz.locator("#quiz")).to_have_attribute("data-score", "3")


def test_the_further_version_wins_and_of_equals_the_later(home):
    def version(code, rank, time):
        standing = {"rank": rank, "score": rank, "out_of": 1, "finished": bool(rank)}
        details = {EXERCISE: {"standing": standing}, CODE: {"time": time}}
        return progress_file({EXERCISE: {"of": code}, CODE: code}, 2, details=details)

    upload(home, version("first", 0, 20))
    expect(outcome(home)).to_have_text("Progress imported. Records: 2.")
    for file, told, code in [
        (version("first", 0, 20), "already had", "first"),
        (version("earlier", 0, 10), "left as it was: 1", "first"),
        (version("later", 0, 30), "taken from it: 1", "later"),
        (progress_file({CODE: "undated"}), "left as it was: 1", "later"),
        (version("passed", 1, 5), "taken from it: 1", "passed"),
        (version("latest", 0, 40), "left as it was: 1", "passed"),
    ]:
        upload(home, file)
        expect(outcome(home)).to_contain_text(told)
        records = exported(home)["records"]
        assert (records[EXERCISE], records[CODE]) == ({"of": code}, code)
    drafts = home.locator("[data-spares] pre").all_text_contents()
    assert sorted(drafts) == ["earlier", "first", "later", "latest", "undated"]


def test_a_reset_can_be_undone_after_a_reload_and_another_reset(home):
    upload(home, progress_file(OLDER))
    expect(outcome(home)).to_contain_text("imported")
    before = exported(home)
    for _ in range(2):
        home.locator("[data-progress-reset]").click()
        expect(outcome(home)).to_contain_text("You can undo that")
        assert stored(home) == {}
        home.reload()
    home.get_by_role("button", name="Undo the reset").press("Enter")
    expect(home.locator("[data-progress-undo]")).to_be_hidden()
    expect(home.locator("[data-progress-reset]")).to_be_focused()
    assert exported(home) == before


def test_storage_of_version_1_opens_whole(home, host):
    records = OLDER | {
        QUIZ: {"attempt": 0, "answers": {"q1": "a", "q2": "right"}},
        EXERCISE: {"passed": RIGHT_CODE, "replaced": None, "hints": 0},
        "home/place": {"page": "one", "section": "check"},
    }
    texts = {KEY + id: json.dumps({"version": 1, "value": value}) for id, value in records.items()}
    home.evaluate("texts => Object.assign(localStorage, texts)", texts)
    home.reload()
    expect(home.get_by_text("Quiz unfinished: 1 of 4 right so far")).to_be_visible()
    expect(home.get_by_text("Exercises: 1 of 1 passed")).to_be_visible()
    expect(home.locator(".notice")).to_have_count(0)
    assert exported(home)["records"] == records
    home.click("[data-continue]")
    expect(home).to_have_url(f"{host.url}en/one/index.html#check")
    home.check("[name=q1][value=right]")
    expect(home.locator("#quiz fieldset[data-result=right]")).to_have_count(2)
    expect(home.locator("#quiz")).to_have_attribute("data-score", "1")


def test_what_a_tab_of_version_1_has_set_aside_is_taken_back(home):
    text = json.dumps({"version": 2, "value": "mine"})
    home.evaluate("([k, v]) => localStorage[k] = v", [f"attention-course / aside {CODE} 1", text])
    home.reload()
    file = exported(home)
    assert file["records"] == {CODE: "mine"}
    assert "aside" not in file


def test_answers_given_without_python_survive_reloads_and_count_once(browser, host):
    host.faults[".wasm"] = "missing"
    with visiting(browser, f"{host.url}en/one/", ready=False, errors_allowed=True) as page:
        page.check("#guess [value=down]")
        page.click("#quiz [name=retry]")
        for name, answer in (("q1", "a"), ("q1", "right"), ("q2", "right")):
            page.check(f"[name={name}][value={answer}]")
        page.reload()
        expect(page.locator("#guess fieldset")).to_have_attribute("data-result", "wrong")
        expect(page.locator("#guess [value=down]")).to_be_checked()
        expect(page.locator("#quiz [value=right]:checked")).to_have_count(2)
        page.check("[name=q3][value=right]")
        home = open_tab(page, f"{host.url}en/index.html")
        expect(home.get_by_text("Your answers are saved, and will be marked")).to_be_visible()

        # Another tab marks them. The first must not send them again when its own Python starts.
        expect(page.locator("html")).to_have_attribute("data-runtime", "failed")
        host.mend()
        other = open_tab(page, f"{host.url}zh-Hant/one/")
        expect(other.locator("#quiz")).to_have_attribute("data-score", "2")
        other.check("[name=q4][value=right]")
        expect(home.get_by_text("Quiz: 3 of 4 right at the first try")).to_be_visible()
        other.close()
        page.get_by_role("button", name="Try again").click()
        expect(page.locator("#quiz")).to_have_attribute("data-score", "3")
        records = exported(home)["records"]
        assert records[QUIZ]["attempt"] == 1
        assert records["one/widget/guess"] == {"guess": "down"}
        assert not any("/waiting/" in id for id in records)
        page.reload()
        expect(page.locator("#guess fieldset")).to_have_attribute("data-result", "wrong")


def test_persistent_storage_is_asked_for_once_there_is_work(browser, host):
    with visiting(browser, None) as page:
        page.add_init_script(WATCH_PERSIST)
        page.goto(f"{host.url}en/index.html")
        note = page.locator("[data-progress-persistence]")
        expect(note).to_contain_text("Once you have answers or code")
        assert page.evaluate("asked") == 0
        page.goto(f"{host.url}en/one/")
        wait_until_ready(page)
        page.click("#steps [name=next]")
        assert page.evaluate("asked") == 0
        page.check("[name=q1][value=a]")
        page.check("[name=q2][value=a]")
        expect(page.locator("#quiz fieldset[data-result]")).to_have_count(2)
        assert page.evaluate("asked") == 1
        page.goto(f"{host.url}en/index.html")
        expect(note).to_contain_text("it has not promised")
        devtools = page.context.new_cdp_session(page)
        context = devtools.send("Target.getTargetInfo")["targetInfo"]["browserContextId"]
        grant = {"permissions": ["durableStorage"], "browserContextId": context}
        browser.new_browser_cdp_session().send("Browser.grantPermissions", grant)
        page.reload()
        expect(note).to_contain_text("has agreed to keep")
