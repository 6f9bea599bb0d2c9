"""`serve` follows a teacher's edits, in a real browser."""

import shutil
import socket
from itertools import islice
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from site_builder.commands.preview import listen
from site_builder.commands.watching import watch_sources
from support.browsing import visiting
from support.courses import LESSON, Course, running_serve, snapshot

PAGE = "en/one/index.html"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = Course.tiny(tmp_path_factory.mktemp("serve") / "我的 course")
    course.write("one/a.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"/>')
    filler = "\n\n".join(f"Paragraph {number}." for number in range(80))
    course.write(LESSON, f"## First {{#first}}\n\n![A picture](a.svg)\n\n{filler}\n")
    return course


@pytest.fixture(scope="module")
def url(course):
    with running_serve("--port", 0, cwd=course.folder) as address:
        yield address


@pytest.fixture(scope="module")
def page(browser, url):
    with visiting(browser, url + PAGE, ready=False) as opened:
        yield opened


def test_an_edit_reloads_the_page_at_the_same_place(course, page):
    page.get_by_text("Paragraph 50.").evaluate("p => p.scrollIntoView({behavior: 'instant'})")
    place = page.evaluate("scrollY")
    course.replace(LESSON, "Paragraph 52.", "A new wording.")
    expect(page.get_by_text("A new wording.")).to_be_in_viewport()
    page.wait_for_function("place => Math.abs(scrollY - place) < 2", arg=place)
    assert place > 1000


def test_a_mistake_shows_over_the_last_good_site(course, page):
    good, panel = course.read(LESSON), page.locator("[data-mistakes]")
    course.write(LESSON, f"[<b>](#<i>)\n\n{good}")
    expect(panel).to_contain_text('lesson.md:1: broken link "#<i>"')
    page.reload()
    expect(panel).to_be_visible()
    expect(page.get_by_text("Paragraph 1.")).to_be_attached()
    course.write(LESSON, good)
    expect(panel).to_have_count(0)


def test_images_show(page):
    page.wait_for_function("() => document.querySelector('main img').naturalWidth === 40")


def test_a_course_whose_folder_is_replaced_is_still_followed(course, page):
    """It is also the folder that `serve` was started in, and it holds the site."""
    copy = shutil.copytree(
        course.folder, course.folder.with_name("copy"), ignore=shutil.ignore_patterns("dist")
    )
    (copy / LESSON).write_text(course.read(LESSON).replace("Paragraph 60.", "From the copy."))
    course.folder.rename(course.folder.with_name("old"))
    copy.rename(course.folder)
    expect(page.get_by_text("From the copy.")).to_be_attached()
    course.replace(LESSON, "From the copy.", "Edited since.")
    expect(page.get_by_text("Edited since.")).to_be_attached()


@pytest.mark.parametrize("how", ["at once", "after a while", "by a link"])
def test_edits_are_heard_in_a_folder_that_was_deleted_and_made_again(tmp_path, how):
    def hears_a_change():
        heard = any(islice(changes, 100))
        while next(changes):
            pass
        return heard

    (folder := tmp_path / "course").mkdir()
    changes = watch_sources(folder, tmp_path / "out")
    folder.rmdir()
    if how == "after a while":
        assert hears_a_change()
    if how == "by a link":
        (tmp_path / "other").mkdir()
        folder.symlink_to(tmp_path / "other")
    else:
        folder.mkdir()
    assert hears_a_change()
    (folder / "course.yaml").touch()
    assert hears_a_change()


def test_a_wrong_address_gets_the_404_page(url, page):
    reply = page.request.get(f"{url}en/nothing/")
    assert reply.status == 404
    assert "There is no page at this address" in reply.text()


def test_what_serve_leaves_is_what_build_writes(course, url, tmp_path):
    with urlopen(url + PAGE) as reply:
        assert b"data-preview" in reply.read()
    assert course.build(tmp_path) == snapshot(course.folder / "dist")


def test_a_busy_port_that_was_asked_for_is_named(course):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        message = f"port {port} is busy; leave out --port to get a free one"
        assert course.run("serve", "--no-open", "--port", port) == (1, [message])


def test_a_busy_default_port_is_passed_over(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr("site_builder.commands.preview.DEFAULT_PORT", port)
        with listen(tmp_path, None) as server:
            assert server.server_address[0] == "127.0.0.1"
            assert server.server_address[1] != port
