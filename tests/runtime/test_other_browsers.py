"""The first chapter's main journey in Firefox and WebKit. Missing programs are installed."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from site_builder.development.browsers import ensure_program, find_geckodriver
from support.hosting import hosting
from support.redrawing import FIRST_MISMATCH, SET_UP, bundled, random_views

pytestmark = pytest.mark.slow

ESCAPE = """
import js
request = js.XMLHttpRequest.new()
try:
    request.open("GET", "{url}from-exercise")
    request.send()
except Exception:
    pass
try:
    js.caches.open("from-exercise")
except Exception:
    pass
def softmax(x):
    e = np.exp(x - x.max(-1, keepdims=True))
    return e / e.sum(-1, keepdims=True)
"""


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = ensure_program("firefox-esr", "firefox-esr", "firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(find_geckodriver())) as driver:
        yield driver


@contextmanager
def webkit(folder):
    program = ensure_program("webkit2gtk-driver", "WebKitWebDriver")
    screen = [ensure_program("xvfb", "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1000x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            home = {"XDG_DATA_HOME": str(folder), "XDG_CACHE_HOME": str(folder)}
            env = os.environ | home | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            xvfb.terminate()


class Learner:
    def __init__(self, driver):
        self.driver = driver

    def wait_for(self, selector, text=""):
        def found(driver):
            nodes = driver.find_elements("css selector", selector)
            return nodes and text in nodes[0].get_property("textContent") and nodes[0]

        wait = WebDriverWait(self.driver, 60, 0.2, [StaleElementReferenceException])
        return wait.until(found, f"{selector} never showed {text!r}")

    def reach(self, selector):
        node = self.wait_for(selector)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", node)
        return node

    def open(self, url):
        self.driver.get(url)
        html = self.wait_for("html:not([data-runtime=loading])")
        assert html.get_attribute("data-runtime") == "ready"
        self.driver.execute_async_script("document.fonts.ready.then(() => arguments[0]())")

    def see_the_dot_product(self):
        token = self.reach('#dot [data-key="2"]')
        ActionChains(self.driver).move_to_element(token).move_by_offset(2, 2).perform()
        self.wait_for("#dot[data-source=python] .products", "1.4754")


@pytest.fixture(scope="module", params=[firefox, webkit])
def learner(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile")) as driver:
        driver.set_window_size(1280, 1000)
        yield Learner(driver)


def test_the_main_journey_online_and_then_offline(learner, site):
    with hosting(site) as host:
        learner.open(f"{host.url}en/attention/index.html")
        learner.see_the_dot_product()

        for _ in range(3):
            learner.reach("#simple-steps [name=next]").click()
        learner.wait_for("#simple-steps[data-source=python] [data-matrix=context]", "0.4419")

        learner.reach("#book-dropout [name=p]").send_keys(Keys.HOME)
        learner.wait_for("#book-dropout[data-source=python] .slider-value", "0.00")
        after, before = (
            learner.wait_for(f"#book-dropout [data-matrix={name}] tbody").text
            for name in ("after", "before")
        )
        assert after == before

        learner.reach("#quiz label:has([value=right])").click()
        learner.wait_for("#quiz fieldset[data-result=right]")
        learner.wait_for("html[data-offline=ready]")

        learner.open(f"{host.url}en/build-it/index.html")
        learner.driver.execute_script(
            """const [field, code] = arguments;
            field.value = code;
            field.dispatchEvent(new Event("input", {bubbles: true}));""",
            learner.wait_for("#softmax textarea"),
            ESCAPE.format(url=host.url),
        )
        learner.wait_for("#softmax .cm-content", "from-exercise")
        learner.reach("#softmax [name=check]").click()
        assert learner.wait_for("#softmax[data-result]").get_attribute("data-result") == "pass"
        assert "/from-exercise" not in host.requests
        caches = learner.driver.execute_async_script("caches.keys().then(arguments[0])")
        assert "from-exercise" not in caches
        assert len(host.downloads()) == len(set(host.downloads()))

    learner.open(f"{host.url}en/attention/index.html")
    learner.wait_for("#quiz fieldset[data-result=right]")
    learner.see_the_dot_product()


def test_a_page_opened_from_disk_runs_python(learner, site):
    learner.open((site / "en/attention/index.html").as_uri())
    learner.see_the_dot_product()


def test_a_redraw_gives_what_this_browser_would_parse(learner):
    learner.driver.get("about:blank")
    script = f"{bundled()}; ({SET_UP})(); return ({FIRST_MISMATCH})(arguments[0])"
    assert {learner.driver.execute_script(script, random_views(seed)) for seed in range(10)} == {-1}
