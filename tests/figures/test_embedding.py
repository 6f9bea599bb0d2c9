"""A figure in a frame of a blog on a second loopback origin."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from support.browsing import serving, visiting
from support.figures import MISFITS, TYPE_SIZE, share
from support.hosting import hosting

pytestmark = pytest.mark.slow

ENOUGH = "allow-scripts allow-same-origin allow-downloads"
DENY_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})
}"""


@pytest.fixture(scope="module")
def host(small_site):
    with hosting(small_site) as host:
        yield host


@pytest.fixture(scope="module")
def copied(browser, host):
    """The embed codes, as a teacher copies them."""
    address, permissions = f"{host.url}en/one/index.html", ["clipboard-read", "clipboard-write"]
    with visiting(browser, address, permissions=permissions) as page:
        codes = {name: share(page.locator(f"#{name}"))[1] for name in ("drop", "quiz")}
        page.locator("#drop [name=p]").fill("0.2")
        share(page.locator("#drop"))
        page.get_by_role("button", name="Copy embed code").click()
        page.locator("[data-flash]").wait_for()
        return codes | {"changed": page.evaluate("navigator.clipboard.readText()")}


@pytest.fixture
def blog(browser, host, tmp_path):
    @contextmanager
    def reading(code, sandbox=None, script="", **options):
        if sandbox is not None:
            code = code.replace("<iframe", f'<iframe sandbox="{sandbox}"')
        (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{code}', "utf-8")
        host.requests.clear()
        with serving(tmp_path) as url, visiting(browser, None, **options) as page:
            page.add_init_script(script)
            page.goto(url.replace("127.0.0.1", "localhost"))  # another site, and not just a port
            frame = page.frames[1]
            expect(frame.locator("[data-figure-source]")).to_be_visible()
            yield page, frame

    return reading


@pytest.mark.parametrize("sandbox", [None, ENOUGH])
def test_it_fits_credits_the_course_and_starts_python_at_first_use(blog, host, copied, sandbox):
    with blog(copied["drop"], sandbox, errors_allowed=bool(sandbox)) as (page, frame):
        assert frame.evaluate(MISFITS) == []
        assert frame.evaluate("parseFloat(document.documentElement.style.fontSize)") > 15
        expect(frame.locator("html")).to_have_attribute("data-runtime", "idle")
        assert host.downloads() == []
        frame.locator("#drop [name=p]").fill("0.2")
        expect(frame.locator("#drop")).to_have_attribute("data-source", "python", timeout=90_000)
        expect(frame.locator("#drop .dropout-note")).to_contain_text("1.25")  # 1 / (1 − p)

        for width, height, least in (360, 600, 16), (700, 560, 14):
            size = f"width:{width}px;height:{height}px"
            page.locator("iframe").evaluate("(it, size) => it.style.cssText = size", size)
            frame.wait_for_function("width => innerWidth === width", arg=width)
            assert set(frame.evaluate(MISFITS)) <= {"#drop scrolls", "#drop runs under the bar"}
            assert frame.locator("html").evaluate(TYPE_SIZE) >= least
            assert frame.locator("#drop td[data-value]").first.evaluate(TYPE_SIZE) >= 10

        credit, lesson = frame.get_by_role("link", name="Small home"), "en/one/index.html#drop"
        if sandbox:  # it may open no tab, as the console says
            credit.click()
            frame.wait_for_url(host.url + lesson)
        else:
            with page.expect_popup() as tab:
                credit.click()
            expect(tab.value).to_have_url(host.url + lesson)


def test_the_copied_code_carries_the_state(blog, copied):
    with blog(copied["changed"], ENOUGH) as (_, frame):
        expect(frame.locator("#drop [name=p]")).to_have_value("0.2", timeout=90_000)


def test_blocked_storage_is_mentioned_only_when_there_is_something_to_save(blog, copied):
    with blog(copied["quiz"], ENOUGH, DENY_STORAGE) as (_, frame):
        frame.locator("[name=q1][value=no]").focus()
        frame.locator("[data-runtime=ready]").wait_for(state="attached")
        expect(frame.locator(".notice")).to_have_count(0)
        frame.locator("[name=q1][value=no]").check()
        expect(frame.locator("[data-notice=storage_blocked]")).to_be_visible()


@pytest.mark.parametrize("sandbox", ["allow-scripts", "allow-same-origin", ""])
def test_under_less_it_shows_the_opening_state_and_a_link(blog, host, copied, sandbox):
    # The browser reports the scripts or fonts that it blocks.
    with blog(copied["changed"], sandbox, errors_allowed=True) as (_, frame):
        expect(frame.locator("#drop [data-matrix=after]")).to_be_in_viewport()
        expect(frame.locator("#drop .slider-value")).to_have_text("0.50")
        expect(frame.locator(".figure-still")).to_be_in_viewport()
        for other in "#steps", "h1", "#drop [name=resample]", ".runtime-loading":
            expect(frame.locator(other)).to_be_hidden()
        assert host.downloads() == []
        frame.locator("[data-figure-source]").click()
        expect(frame.locator("h1")).to_be_visible()


def test_code_runs_and_files_download_under_the_sandbox(blog, site_url):
    code = '<iframe width="900" height="700" src="{}en/{}/index.html?figure={}"></iframe>'
    with blog(code.format(site_url, "build-it", "softmax"), ENOUGH) as (page, frame):
        frame.locator("#softmax [name=check]").click()
        frame.locator("#softmax[data-result=fail]").wait_for()
        frame.goto(f"{site_url}en/playground/index.html?figure=playground")
        with page.expect_download() as download:
            frame.locator("[name=csv]").press("Enter")
        assert download.value.suggested_filename == "weights.csv"
