"""Saved progress, in real storage that is really blocked, full or damaged."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.browsing import visiting, wait_until_ready
from support.hosting import hosting
from support.studying import (
    FILL_STORAGE,
    exported,
    open_tab,
    progress_file,
    scroll_to,
    stored,
    upload,
)

SAMPLE = Path(__file__).parents[1] / "data/progress_v1.json"
RECORDS = json.loads(SAMPLE.read_bytes())["records"]
KEY = "attention-course / progress "


@pytest.fixture(scope="module")
def url(small_site):
    with hosting(small_site) as host:
        yield host.url


@pytest.fixture
def home(browser, url):
    with visiting(browser, f"{url}en/index.html") as page:
        yield page


def expect_results(page, *results):
    for fieldset, result in zip(page.locator("#quiz fieldset").all(), results, strict=True):
        if result:
            expect(fieldset).to_have_attribute("data-result", result)
        else:
            expect(page.locator("#quiz")).to_have_attribute("data-source", "python")
            expect(fieldset.locator(":checked")).to_have_count(0)


def test_reading_shows_on_the_home_page_of_every_language(home, url):
    expect(home.get_by_role("link", name="Start the first chapter")).to_be_visible()
    expect(home.get_by_text("0 of 3 sections read")).to_be_hidden()
    lesson = open_tab(home, f"{url}en/one/index.html")
    scroll_to(lesson, "[data-part=start] > :last-child", "center")
    expect(lesson.locator("[data-section=start][data-read]")).to_have_count(1)
    expect(home.get_by_text("1 of 3 sections read")).to_be_visible()
    expect(home.get_by_role("link", name="Continue")).to_have_attribute(
        "href", "one/index.html#middle"
    )

    scroll_to(lesson, "[data-part=end] > :nth-child(20)", "start")  # jumps over `middle`
    expect(home.locator("[data-continue]")).to_have_attribute("href", "one/index.html#end")
    home.goto(f"{url}zh-Hant/index.html")
    expect(home.get_by_text("已讀 1 節，共 3 節")).to_be_visible()
    home.click("[data-continue]")
    expect(home).to_have_url(f"{url}zh-Hant/one/index.html#end")


def test_two_tabs_share_one_quiz_and_follow_a_reset_and_an_import(home, url):
    first = open_tab(home, f"{url}en/one/index.html")
    second = open_tab(home, f"{url}zh-Hant/one/index.html")
    wait_until_ready(first)
    first.check("[name=q1][value=no]")
    expect_results(first, "wrong", None)
    second.check("[name=q2][value=right]")
    expect_results(second, "wrong", "right")
    expect_results(first, "wrong", "right")
    second.close()
    answers = exported(home)["records"]["one/widget/quiz"]["answers"]
    assert answers == {"q1": "no", "q2": "right"}

    home.once("dialog", lambda dialog: dialog.accept())
    home.get_by_role("button", name="Reset").click()
    expect_results(first, None, None)
    upload(home, SAMPLE.read_bytes())
    expect_results(first, "right", "wrong")
    first.reload()
    expect_results(first, "right", "wrong")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_of_version_1_imports_whole(home, encoding):
    upload(home, SAMPLE.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    expect(home.locator("[data-progress-outcome]")).to_have_text("Progress imported. Records: 4.")
    expect(home.locator("[data-continue-place]")).to_have_text("Small one › Middle")
    file = exported(home)
    assert (file["version"], file["records"]) == (2, RECORDS)
    standing = {"rank": 2, "score": 1, "out_of": 2, "finished": True}
    assert file["details"] == {"one/widget/quiz": {"standing": standing}}


@pytest.mark.parametrize(
    ("encoding", "code"), [("utf-8", "# 注意 \ufffd"), ("utf-16-be", "# 注意")]
)
def test_imported_text_is_as_it_was_typed(home, encoding, code):
    text = progress_file({"a/widget/b/code": "?"}).decode().replace("?", code)
    upload(home, f"\ufeff{text}".encode(encoding))
    expect(home.locator("[data-progress-outcome]")).to_have_text("Progress imported. Records: 1.")
    assert exported(home)["records"] == {"a/widget/b/code": code}


def test_the_sample_of_version_2_imports_and_exports_unchanged(home):
    sample = SAMPLE.with_name("progress_v2.json").read_bytes()
    upload(home, sample)
    expect(home.locator("[data-continue]")).to_have_attribute("href", "one/index.html#steps")
    expect(home.get_by_text("Other versions of your work (1)")).to_be_visible()
    assert exported(home) == json.loads(sample)


def test_reset_asks_first_and_spares_what_is_not_this_courses(home):
    others = {"attention-course /other/ progress one/section/start": "{}", "someone": "else"}
    home.evaluate("others => Object.assign(localStorage, others)", others)
    upload(home, SAMPLE.read_bytes())
    expect(home.get_by_text("1 of 3 sections read")).to_be_visible()
    home.get_by_role("button", name="Reset").click()  # Playwright answers no
    assert exported(home)["records"] == RECORDS
    home.once("dialog", lambda dialog: dialog.accept())
    home.get_by_role("button", name="Reset").click()
    expect(home.get_by_role("link", name="Start the first chapter")).to_be_visible()
    assert stored(home) == others


def test_a_bad_import_changes_nothing_and_says_why(home):
    upload(home, SAMPLE.read_bytes())
    expect(home.get_by_text("1 of 3 sections read")).to_be_visible()
    before, good = stored(home), {"one/section/end": True, "one/widget/quiz": {}}
    stray = {"owner": "one/widget/quiz", "entries": {"two/widget/other": {"value": {}}}}
    for content, reason in [
        (b"", "not complete JSON"),
        (b"null", "not this course’s progress"),
        (SAMPLE.read_bytes()[:-20], "not complete JSON"),
        (progress_file([]), "not this course’s progress"),
        (b"\x89PNG\xff", "not complete JSON"),
        (progress_file({"a/widget/b/code": "# ?"}).replace(b"?", b"\xe9"), "not complete JSON"),
        (progress_file(good, version=3), "version 3"),
        (progress_file(good, 2, details={"one/widget/quiz": {"standing": 1}}), "quiz” is damaged"),
        (progress_file(good | {"one/waiting/quiz": [{"name": "q1"}]}, 2), "quiz” is damaged"),
        (progress_file(good | {"home/spares": [stray]}, 2), "“home/spares” is damaged"),
        (progress_file({f"a/section/{n}": True for n in range(5001)}), "too large"),
        (progress_file(good | {"one/section/<b>x": "yes"}), "“one/section/<b>x” is damaged"),
        (progress_file(good | {"home/place": 7}), "“home/place” is damaged"),
        (progress_file(good | {"a/widget/b/code": 7}), "“a/widget/b/code” is damaged"),
        (progress_file(good | {"__proto__": {}}), "“__proto__” is damaged"),
        (progress_file(good | {"a/widget/b/code": "x" * 11_000_000}), "blocked or full"),
    ]:
        upload(home, content)
        expect(home.locator("[data-progress-outcome]")).to_contain_text(reason)
        expect(home.locator("[data-progress-outcome]")).to_contain_text("Nothing was imported")
        assert stored(home) == before


@pytest.mark.parametrize("text", ['{"version":1,"val', '{"version":3,"value":true}', "null"])
def test_a_damaged_or_newer_record_is_kept_aside(home, text):
    upload(home, SAMPLE.read_bytes())
    expect(home.get_by_text("1 of 3 sections read")).to_be_visible()
    home.evaluate("([key, text]) => localStorage[key] = text", [f"{KEY}one/section/start", text])
    home.reload()
    expect(home.locator(".notice")).to_contain_text("kept aside")
    expect(home.get_by_text("0 of 3 sections read")).to_be_visible()
    assert exported(home)["records"].keys() == RECORDS.keys() - {"one/section/start"}
    upload(home, SAMPLE.read_bytes())
    expect(home.get_by_text("1 of 3 sections read")).to_be_visible()
    home.once("dialog", lambda dialog: dialog.accept())
    home.get_by_role("button", name="Reset").click()
    assert list(exported(home)["aside"].values()) == [text]


def test_full_storage_gives_a_notice_and_overwrites_no_damaged_record(home, url):
    home.evaluate("key => localStorage[key] = 'damaged'.repeat(99)", f"{KEY}one/widget/quiz")
    home.evaluate(FILL_STORAGE)
    home.goto(f"{url}en/one/index.html")
    home.check("[name=q1][value=right]")
    wait_until_ready(home)
    expect_results(home, "right", None)
    expect(home.locator(".notice")).to_contain_text("storage is full")
    assert home.evaluate("key => localStorage[key]", f"{KEY}one/widget/quiz") == "damaged" * 99
    home.get_by_role("button", name="Dismiss").click()
    expect(home.locator(".notice")).to_have_count(0)


def test_blocked_storage_gives_a_notice_and_a_working_page(browser, chromium_path, url, tmp_path):
    settings = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(settings))
    launch = browser.browser_type.launch_persistent_context
    with launch(tmp_path, executable_path=chromium_path) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"{url}en/one/index.html")
        assert page.evaluate("try { localStorage } catch (e) { e.name }") == "SecurityError"
        expect(page.locator(".notice")).to_contain_text("does not let the course save")
        page.check("[name=q2][value=no]")
        wait_until_ready(page)
        expect_results(page, None, "wrong")
        assert errors == []
