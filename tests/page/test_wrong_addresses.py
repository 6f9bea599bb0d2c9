"""A wrong address ends on a page that leads back to the course, whatever the host sends for it."""

import shutil

import pytest
from playwright.sync_api import expect

from support.browsing import visiting
from support.hosting import hosting


@pytest.fixture(scope="module")
def page(browser):
    with visiting(browser, None, errors_allowed=True) as page:
        yield page


@pytest.fixture
def www(small_site, tmp_path):
    """The course, without the runtime's large files."""
    return shutil.copytree(
        small_site, tmp_path / "www", ignore=shutil.ignore_patterns("*.pack*", "*.wasm*")
    )


def follow_the_way_home(page, root):
    expect(page.get_by_text("There is no page at this address")).to_be_visible()
    link = page.locator("a[hreflang=zh-Hant]")
    expect(link).to_have_attribute("href", f"{root}zh-Hant/index.html")
    link.click()
    expect(page.locator("h1")).to_have_text("Small home")


def test_the_404_page_needs_no_other_file_and_finds_the_course_in_any_folder(page, www):
    shutil.copy(www / "404.html", www.parent)
    with hosting(www.parent, falls_back=True) as host:
        assert page.goto(f"{host.url}www/en/gone/deeper/").status == 404
        assert host.requests == ["/www/en/gone/deeper/"]
        follow_the_way_home(page, f"{host.url}www/")


@pytest.mark.parametrize("path", ["en/gone/", "gone/deeper", "en/index.html"])
@pytest.mark.parametrize("lower_cases", [False, True])
def test_a_host_that_answers_with_the_front_page_causes_no_loop(page, www, path, lower_cases):
    (www / "404.html").unlink()
    shutil.rmtree(www / "en")
    with hosting(www, falls_back=True, lower_cases=lower_cases) as host:
        page.goto(host.url + path, wait_until="commit")
        follow_the_way_home(page, host.url)
        assert [asked for asked in host.requests if "en/en/" in asked] == []


def test_a_course_in_a_folder_named_as_a_language_still_leads_in(page, www):
    www.rename(www.with_name("en"))
    with hosting(www.parent) as host:
        page.goto(f"{host.url}en/", wait_until="commit")
        expect(page).to_have_url(f"{host.url}en/en/index.html")
