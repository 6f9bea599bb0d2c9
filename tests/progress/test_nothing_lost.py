"""Work outlasts full storage, a link, a reload without Python, and an import of another half."""

import json

import pytest
from playwright.sync_api import expect

from support.browsing import visiting, wait_until_ready
from support.figures import stored
from support.homework import downloaded
from support.hosting import hosting
from support.linking import of_steps
from support.studying import FILL_STORAGE, exported, open_tab, progress_file, upload
from support.working import working_site

pytestmark = pytest.mark.slow

LONG = "mine = 1  # " + "x" * 300


@pytest.fixture
def host(tmp_path_factory):
    with hosting(working_site(tmp_path_factory.getbasetemp())) as host:
        yield host


@pytest.fixture
def page(browser, host):
    with visiting(browser, f"{host.url}en/one/") as page:
        yield page


def reload(page):
    """Returns whether the page warned first."""
    warnings = []

    def accept(dialog):
        warnings.append(dialog.type)
        dialog.accept()

    page.on("dialog", accept)
    page.reload()
    page.remove_listener("dialog", accept)
    return warnings == ["beforeunload"]


def expect_stored(page, text):
    page.wait_for_function("text => Object.values(localStorage).join().includes(text)", arg=text)


def test_with_storage_full_no_draft_is_replaced_until_its_copy_is_safe(page):
    exercise, cell = page.locator("#softmax"), page.locator("#cell")
    for figure in exercise, cell:
        figure.locator(".cm-content").fill(LONG)
        expect(figure).to_have_attribute("data-source", "python")
    before = stored(page)
    page.evaluate(FILL_STORAGE)
    exercise.locator("[name=reset]").click()
    cell.locator("[name=example]").click()
    expect(cell.locator(".cm-content")).to_have_text("second = 2")
    expect(page.locator(".notice")).to_contain_text("storage is full")
    assert stored(page) == before
    assert reload(page)
    expect(page.locator(":is(#softmax, #cell) .cm-content")).to_have_text([LONG, LONG])

    # What was refused is saved as soon as there is room.
    exercise.locator("[name=reset]").click()
    cell.locator("[name=reset]").click()
    expect(page.locator("[data-notice=storage_full]")).to_be_visible()
    cell.get_by_text("Discard what is set aside").click()
    cell.get_by_role("button", name="Discard for good (1)").click()
    expect(cell.locator("[name=undo]")).to_have_count(0)
    page.evaluate("localStorage.removeItem('filler 0'), dispatchEvent(new Event('focus'))")
    expect(page.locator(".notice")).to_have_count(0)
    assert not reload(page)
    exercise.locator("[name=undo]").click()
    expect(page.locator(":is(#softmax, #cell) .cm-content")).to_have_text([LONG, "first = 1"])


def test_work_done_through_a_link_is_handed_in_and_no_version_is_lost(page, host):
    address = page.url
    editor, cell = page.locator("#softmax .cm-content"), page.locator("#cell")
    editor.fill("draft = 1")
    cell.locator(".cm-content").fill("mine = 1")
    page.check("[name=q1][value=no]")
    expect_stored(page, "q1")

    # What is graded opens on the student's own work, even by a link that holds answers.
    page.goto("about:blank")
    page.goto(f"{address}#softmax={of_steps()}")
    wait_until_ready(page)
    expect(page.locator("#softmax")).to_have_attribute("data-source", "python")
    expect(editor).to_have_text("draft = 1")
    editor.press("End")
    editor.press_sequentially("0")
    page.goto(f"{address}#quiz={of_steps(['q1', 'right'], ['q3', 'right'])}")
    page.check("[name=q2][value=right]")
    expect(page.locator("#quiz fieldset[data-result]")).to_have_count(2)
    page.fill("#hand-in [name=name]", "李")
    page.fill("#hand-in [name=student]", "s1")
    records = json.loads(downloaded(page, page.locator("[data-hand-in-save]")))["records"]
    assert records["one/widget/softmax/code"] == "draft = 10"
    assert records["one/widget/quiz"]["answers"] == {"q1": "no", "q2": "right"}

    # Elsewhere a look changes nothing, and work makes the earlier version a spare.
    link, before = f"{address}#cell={of_steps(['example', 'second'])}", stored(page)
    page.goto(link)
    expect(cell.locator(".cm-content")).to_have_text("second = 2")
    cell.locator("[name=stop]").press("Enter")
    cell.get_by_role("button", name="Back to my work").click()
    expect(cell.locator(".cm-content")).to_have_text("mine = 1")
    assert stored(page) == before
    page.goto(link)
    expect(cell.locator(".cm-content")).to_have_text("second = 2")
    cell.locator(".cm-content").fill("linked = 3")
    home = open_tab(page, cell.get_by_role("link", name="Other versions").evaluate("a => a.href"))
    assert not reload(page)
    expect(page.locator(".cm-content")).to_have_text(["draft = 10", "linked = 3"])
    home.get_by_text("Other versions of your work (1)").click()
    home.get_by_role("button", name="Bring back").click()
    expect(cell.locator(".cm-content")).to_have_text("mine = 1")
    expect(home.locator("[data-spares] pre")).to_have_text("linked = 3")


def test_what_is_typed_without_python_outlasts_reloads_and_the_tab(browser, host):
    host.faults[".wasm"] = "missing"
    address = f"{host.url}en/one/"
    typed = {"#lab [name=ids]": "1 2 3 4", "#shift [name=text]": "dogs", "#play [name=tokens]": "x"}
    typed["#play [name=embeddings]"] = "7 7"
    with visiting(browser, address, ready=False, errors_allowed=True) as first:
        for field, text in typed.items():
            first.fill(field, text)
        before = stored(first)
        first.reload()
        assert stored(first) == before
        host.mend()
        page = open_tab(first, address)
        first.close()
        expect(page.locator("#play [data-matrix=weights] tbody tr")).to_have_count(1)
        assert not reload(page)
        expect(page.locator("#play [data-matrix=weights] tbody tr")).to_have_count(1)
        for field, text in typed.items():
            expect(page.locator(field)).to_have_value(text)
        assert not any("/waiting/" in key for key in stored(page))

        ids = page.locator("#lab [name=ids]")
        page.click("#shift [name=reset]")
        page.click("#lab [name=reset]")
        expect(ids).to_have_value("5 6 7\n8 0 0")
        page.reload()
        expect(page.locator("#shift [name=text]")).to_have_value("cats")
        page.click("#lab [name=undo]")
        expect(ids).to_have_value("1 2 3 4")


def test_an_import_joins_two_halves_of_a_quiz_and_two_histories(page, browser, host):
    def work(page, question, numbers):
        page.check(f"[name={question}][value=right]")
        page.fill("#play [name=embeddings]", numbers)
        page.locator("#softmax .cm-content").fill(f"# {numbers}")
        page.wait_for_function("() => localStorage['attention-course / progress one/widget/play']")
        return open_tab(page, f"{host.url}en/")

    file = json.dumps(exported(work(page, "q1", "11 11"))).encode()
    with visiting(browser, page.url) as other:
        home = work(other, "q2", "22 22")
        other.goto("about:blank")
        upload(home, file)
        titles = home.locator("[data-spares] b")
        expect(titles).to_have_count(3)
        assert set(titles.all_text_contents()) == {"One › Some work", "One › Write a softmax"}
        expect(home.get_by_text("will be joined")).to_have_count(2)
        other.goto(page.url)
        expect(home.get_by_text("Quiz unfinished: 2 of 3 right so far")).to_be_visible()
        expect(home.get_by_text("will be joined")).to_have_count(0)
        expect(other.locator("#play [name=embeddings]")).to_have_value("22 22")
        expect(other.locator("#play [name=earlier]")).to_contain_text("11 11")

        # The other way round, into a page that is open, and from a file of version 1.
        file = json.dumps(exported(home)).encode()
    home = open_tab(page, f"{host.url}en/")
    upload(home, file)
    expect(page.locator("#play [name=earlier]")).to_contain_text("22 22")
    upload(home, progress_file({"one/widget/quiz": {"attempt": 0, "answers": {"q3": "right"}}}))
    expect(page.locator("#quiz")).to_have_attribute("data-score", "3")
    expect(home.get_by_text("Quiz: 3 of 3")).to_be_visible()
