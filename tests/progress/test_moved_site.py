"""Progress follows a course to another path of its origin, and no other course's does."""

import json

import pytest
from playwright.sync_api import expect

from support.browsing import serving, visiting
from support.studying import FILL_STORAGE, exported, stored

MOODLE = "/pluginfile.php/{}/mod_resource/content/{}/".format
QUIZ = {"attempt": 0, "answers": {"q1": "no"}}
RECORDS = {"one/section/end": True, "one/widget/quiz": QUIZ}
OFFER = '[data-notice="elsewhere.offer"]'


@pytest.fixture(scope="module")
def origin(small_site, tmp_path_factory):
    root = tmp_path_factory.mktemp("moodle")
    for revision in 2, 3:
        folder = root / MOODLE(7, revision).strip("/")
        folder.parent.mkdir(parents=True, exist_ok=True)
        folder.symlink_to(small_site)
    with serving(root) as url:
        yield url.rstrip("/")


@pytest.fixture
def page(browser, origin):
    with visiting(browser, f"{origin}{MOODLE(7, 2)}en/", ready=False) as page:
        yield page


def keep(page, path, records, **more):
    """As the first release stored them, unless `more` names a course."""
    texts = {
        f"attention-course {path} progress {id}": json.dumps({"version": 2, "value": it} | more)
        for id, it in records.items()
    }
    page.evaluate("texts => Object.assign(localStorage, texts)", texts)
    return texts


def is_offered_at_home(page):
    """Every action of the panel, even this failed one, looks again before it reports."""
    page.set_input_files("[type=file]", {"name": "a", "mimeType": "", "buffer": b""})
    expect(page.locator("[data-progress-outcome]")).to_contain_text("Nothing was imported")
    return page.locator("[data-progress-elsewhere]").is_visible()


def test_a_chapter_offers_it_once_at_each_move(page, origin):
    old = keep(page, MOODLE(7, 1), RECORDS, time=5)
    page.goto(f"{origin}{MOODLE(7, 2)}zh-Hant/one/#quiz")
    expect(page.locator(OFFER)).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="帶過來").press("Enter")
    expect(page.locator("[name=q1][value=no]")).to_be_checked()
    page.check("[name=q2][value=right]")
    expect(page.locator("#quiz")).to_have_attribute("data-score", "1")
    assert old.items() <= stored(page).items()
    page.goto(f"{origin}{MOODLE(7, 2)}en/")
    assert not is_offered_at_home(page)

    # The first folder's quiz has been carried on in the second, and is no other version.
    page.goto(f"{origin}{MOODLE(7, 3)}en/")
    expect(page.locator(OFFER)).to_contain_text(MOODLE(7, 2))
    page.get_by_role("button", name="Bring it over").click()
    expect(page.get_by_text("Quiz: 1 of 2 right")).to_be_visible()
    assert "home/spares" not in exported(page)["records"]


def test_a_declined_offer_stays_on_the_home_page_and_needs_no_room(page):
    records = RECORDS | {"one/widget/steps/note": "x" * 5000}
    keep(page, "/old/", records)
    page.reload()
    page.get_by_role("button", name="No, thanks").click()
    page.reload()
    assert is_offered_at_home(page)
    expect(page.locator(OFFER)).to_have_count(0)
    page.evaluate("localStorage.room = 'x'.repeat(1000)")
    page.evaluate(FILL_STORAGE)
    page.evaluate("delete localStorage.room")
    page.get_by_role("button", name="Bring over from another address").click()
    expect(page.locator("[data-progress-outcome]")).to_contain_text("has been brought over")
    expect(page.locator("[data-progress-elsewhere]")).to_be_hidden()
    assert exported(page)["records"] == records


def test_only_this_courses_progress_is_offered(page):
    ours = page.evaluate("JSON.parse(document.getElementById('site--config').text).course")
    strangers = {"one/section/a": True, "one/widget/b": {}}
    for path, records, more, offered in [
        ("/other/", RECORDS, {"course": ours}, True),
        ("/other/", RECORDS | {"dropped/section/a": True}, {"course": ours}, True),
        (MOODLE(7, 1), RECORDS, {"course": "retitled"}, True),
        (MOODLE(8, 1), RECORDS, {"course": "another"}, False),
        ("/other/", strangers, {"course": ours}, False),
        ("/other/", strangers | {"one/section/end": True}, {}, False),
        ("/other/", RECORDS | {"week-1/section/a": True}, {}, False),
        ("/other/", {"home/place": {"page": "one", "section": "end"}}, {}, False),
    ]:
        page.evaluate("localStorage.clear()")
        keep(page, path, records, **more)
        page.reload()
        assert is_offered_at_home(page) == offered, (path, records, more)
        expect(page.locator(OFFER)).to_have_count(int(offered))
