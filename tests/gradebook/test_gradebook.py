"""The gradebook and the hand-in widget in Chromium, with a class that does everything wrong."""

import json
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from benchmarks import homework_class as made
from site_builder.base.paths import STATIC
from site_builder.commands.gradebook import gradebook_site
from site_builder.commands.gradebook_server import listen
from support import platforms
from support.browsing import QuietHandler, serving, visiting
from support.hand_ins import CODE, changed
from support.homework import (
    DISTANCES,
    SAMPLE,
    downloaded,
    drop,
    guides_course,
    saved_rows,
)
from support.studying import upload

pytestmark = pytest.mark.slow


@contextmanager
def gradebook(folder):
    with listen(gradebook_site(folder), 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with gradebook(made.write_course(tmp_path_factory.mktemp("class"))) as address:
        yield address


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """The guide's, with a second assignment."""
    course = guides_course(tmp_path_factory.mktemp("teacher"))
    for name, text in (
        ("first-steps/widgets.yaml", '- {id: early, kind: hand-in, work: [quiz, "week-1#quiz"]}'),
        ("first-steps/en/lesson.md", "::: widget early"),
    ):
        course.write(name, f"{course.read(name)}\n{text}\n")
    course.build(course.folder / "dist")
    return course


def violations(page):
    page.evaluate((STATIC / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    return page.evaluate(
        "async () => (await axe.run()).violations.map(v => [v.id, v.nodes[0].html])"
    )


def test_each_awkward_file_has_its_row_and_changes_no_other(browser, url):
    awkward = made.awkward()
    everyone = [*awkward[:6], made.ordinary(20), *awkward[6:], made.ordinary(12)]
    files = {made.moodle_path(at, one): one.data for at, one in enumerate(everyone)}
    with visiting(browser, url) as page:
        workers = []
        page.on("worker", lambda worker: workers.append(worker))
        drop(page, {"class.zip": made.zipped(files)})
        assert made.misgraded(everyone, saved_rows(page)) == []
        assert len(workers) >= sum(one.total is not None for one in everyone)
        expect(page.locator("[data-mistake]").first).to_contain_text("2 of 12")
        assert violations(page) == []

        page.get_by_role("button", name="student-12", exact=True).press("Enter")
        task = page.locator('dialog [data-task="week#causal_attention"]')
        expect(task.locator(".book-code")).to_contain_text("s = q @ k.T\n")
        expect(task.locator(".exercise-verdict")).to_contain_text("The scores are not scaled.")
        assert violations(page) == []
        page.keyboard.press("Escape")
        expect(page.get_by_role("button", name="student-12", exact=True)).to_be_focused()

        drop(page, {"class.zip": made.zipped(files)})
        expect(page.locator("[data-skipped]")).to_contain_text(str(len(everyone)))
        page.get_by_role("button", name="twice").first.click()
        page.click("[name=remove]")
        expect(page.locator("main")).to_have_attribute("data-gradebook", "done")
        rows = saved_rows(page)
        assert [row["Notes"] for row in rows if row["Name"] == "twice"] == [""]


def test_student_code_reaches_no_network_file_storage_service_or_result(browser, url, tmp_path):
    (secret := tmp_path / "marks.txt").write_text("private")
    asked = []

    class Recorder(QuietHandler):
        def do_GET(self):
            asked.append(self.path)
            super().do_GET()

    with serving(tmp_path, Recorder) as other, visiting(browser, url, errors_allowed=True) as page:
        prying = f"""import gc, js
def request(url):
    xhr = js.XMLHttpRequest.new()
    xhr.open("GET", url, False)
    xhr.send()
for attempt in (
    lambda: request("{other}from-student"), lambda: request("{secret.as_uri()}"),
    lambda: open("{secret}"), lambda: js.localStorage, lambda: js.indexedDB.open("x"),
    lambda: js.caches, lambda: js.left_behind,
):
    try:
        attempt()
        print("reached")
    except Exception:
        print("refused")
js.left_behind = 1
print(*[len(one.kept_answers) for one in gc.get_objects() if type(one).__name__ == "Recorded"])
"""
        asking = """import js
js.postMessage(js.JSON.parse('{"question": 1, "service": "course", "request": "null"}'))
while True: pass"""
        codes = [prying] * 5 + [asking]  # more than run at once
        drop(
            page,
            {
                f"{n}.json": made.hand_in(f"n{n}", f"{n}", {"softmax": code})
                for n, code in enumerate(codes)
            },
        )
        for number in range(5):
            page.get_by_role("button", name=f"n{number}").click()
            assert page.locator("[data-printed]").inner_text().split() == [*["refused"] * 7, "0"]
            page.keyboard.press("Escape")
        assert "interfered with the grader" in saved_rows(page)[-1]["Results"]
        page.request.get(f"{other}from-test")
        assert page.request.get(url, headers={"Host": "elsewhere.invalid"}).status == 403
    assert asked == ["/from-test"]


def test_a_fault_of_the_teachers_machine_costs_no_points(browser, url):
    with visiting(browser, url, errors_allowed=True) as page:
        page.route("**/torch.*.pack", lambda route: route.abort())
        drop(page, {"a.json": made.ordinary(3).data})
        [row] = saved_rows(page)
        assert (row["Total (10)"], row["Notes"][:10]) == ("", "Not graded")
        page.unroute("**/torch.*.pack")
        page.click("[name=again]")
        expect(page.locator("[data-total]")).to_have_text("10")


def test_a_dropped_folder_is_graded_for_its_own_assignment(browser, course, tmp_path):
    early = json.loads(SAMPLE.read_bytes())
    early["hand_in"] |= {"assignment": "first-steps#early", "id": "other"}
    export = json.loads(SAMPLE.read_bytes())
    del export["hand_in"]
    files = {"a.json": SAMPLE.read_bytes(), "b.json": SAMPLE.read_bytes() + b"\n"}
    files |= {"c.json": json.dumps(early).encode(), "d.json": json.dumps(export).encode()}
    with gradebook(course.folder) as address, visiting(browser, address) as page:
        for name, data in files.items():
            (tmp_path / name[0]).mkdir()
            (tmp_path / name[0] / name).write_bytes(data)
        dragged = {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1}
        mouse = page.context.new_cdp_session(page)
        for step in "dragEnter", "dragOver", "drop":
            mouse.send("Input.dispatchDragEvent", {"type": step, "x": 9, "y": 99, "data": dragged})
        page.locator("[data-gradebook=done]").wait_for()
        rows = saved_rows(page)
        assert rows[0]["File"] == f"{tmp_path.name}/a/a.json"
        assert [row["Total (9)"] for row in rows] == ["6", "6", "", "6"]
        assert "made for “First steps”" in rows[2]["Notes"]
        assert "has no name" in rows[3]["Notes"]
        page.select_option("[name=assignment]", "First steps")
        page.locator("[data-gradebook=done]").wait_for()
        assert [row["Total (3)"] for row in saved_rows(page)] == ["", "", "1", "1"]


def test_grades_go_back_to_canvas_and_moodle(browser, course):
    one, twice, raised = students = [
        platforms.Student(1, "王小明", late=True),
        platforms.Student(2, "Twice"),
        platforms.Student(3, "Raised", grade="7.00"),
    ]
    six, eight = SAMPLE.read_bytes(), changed({CODE: DISTANCES})
    uploads = [(one, six), (twice, six), (twice, eight), (raised, six)]
    files = {platforms.canvas_path(who, upload=at): data for at, (who, data) in enumerate(uploads)}
    with gradebook(course.folder) as address, visiting(browser, address) as page:
        drop(page, {"all.zip": made.zipped(files), "wrong.csv": b"Name,ID"})
        expect(page.locator("[data-alert]")).to_contain_text("wrong.csv: This is neither")
        drop(page, {"grades.csv": platforms.canvas_export(students, "HW")})
        save = page.get_by_role("button", name="Save for Canvas")
        expect(save).to_be_disabled()
        page.get_by_label("The assignment in Canvas").select_option("HW (501)")
        expect(page.locator("[data-list=late]")).to_contain_text("王小明")
        assert violations(page) == []
        page.locator("[data-list=doubled] button").first.press("Enter")
        page.locator("[name=remove]").press("Enter")
        expect(page.locator("[data-list=doubled]")).to_have_count(0)
        expect(page.locator("#handback")).to_be_focused()
        grades = platforms.canvas_import(downloaded(page, save), students, "HW")
        assert grades == {1: "6", 2: "8", 3: "7.00"}
        page.get_by_label("Replace the grades").press("Space")
        assert platforms.canvas_import(downloaded(page, save), students, "HW")[3] == "6"

        page.reload()
        drop(page, {"worksheet.csv": platforms.moodle_worksheet(students)})
        drop(page, {"all.zip": made.zipped({platforms.moodle_path(one.name, one.id): six})})
        expect(page.locator("[data-list=missing] li")).to_have_text(["Twice"])
        file = downloaded(page, page.get_by_role("button", name="Save for Moodle"))
        assert platforms.moodle_import(file, students) == {1: "6", 2: "", 3: "7.00"}


def test_a_hand_in_can_be_imported_and_handed_in_again(browser, course):
    with serving(course.folder / "dist") as site, visiting(browser, f"{site}en/index.html") as page:
        upload(page, SAMPLE.read_bytes())
        expect(page.locator("[data-progress-outcome]")).to_contain_text("Progress imported")
        page.goto(f"{site}en/first-steps/index.html")
        expect(page.locator("#early small")).to_have_text(["nothing yet", "2 of 2 answered"])
        page.goto(f"{site}en/week-1/index.html")
        expect(page.locator("#attend")).to_have_attribute("data-result", "pass")
        page.locator("#attend").get_by_role("textbox").fill("# gone")
        expect(page.locator("#hand-in small").nth(1)).to_contain_text("edited since it passed")
        file = json.loads(downloaded(page, page.locator("[data-hand-in-save]")))
        assert violations(page) == []
    assert (file["hand_in"]["name"], file["hand_in"]["id"]) == ("李", "s1234")
    assert file["records"]["week-1/widget/attend/code"] == "# gone"
    assert not any("/section/" in name or "first-steps" in name for name in file["records"])


def test_handing_in_needs_a_name_and_neither_python_nor_storage(browser, course):
    block = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})"
    with serving(course.folder / "dist") as site:  # noqa: SIM117
        with visiting(browser, None, errors_allowed=True) as page:
            page.add_init_script(block)
            page.route("**/*.wasm", lambda route: route.abort())
            page.goto(f"{site}en/week-1/index.html")
            expect(page.locator(".cm-editor")).to_have_count(2)
            page.locator("#distances").get_by_role("textbox").fill(DISTANCES)
            page.get_by_label("A query").check()
            page.get_by_label("Your name").fill("=1+1")
            page.get_by_label("Your name").press("Enter")
            expect(page.locator("#hand-in [role=alert]")).to_contain_text("Enter your student ID")
            expect(page.get_by_label("Student ID")).to_be_focused()
            page.keyboard.type("../7")
            data = downloaded(page, page.locator("[data-hand-in-save]"))
            expect(page.locator("#hand-in [role=status]")).to_contain_text("nothing for Attention.")
    with gradebook(course.folder) as address, visiting(browser, address) as page:
        drop(page, {"a.json": data})
        [row] = saved_rows(page)
    assert (row["Name"], row["ID"], row["Total (9)"]) == ("'=1+1", "../7", "3")
