"""Each fault is caused for real: by the server, or in the worker. Only clocks are wound on."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from site_builder.course.kinds.folders import bundled_kinds
from support.browsing import matrix_values, visiting, wait_until_ready
from support.hosting import build_small_course, hosting
from support.numpy_sample import numpy_probe

pytestmark = pytest.mark.slow

FAULT = "[data-widget-fault]"


def expect_runtime(page, status):
    page.locator(f"html[data-runtime={status}]").wait_for(state="attached")


def expect_step(page, step):
    expect(page.locator("#steps [aria-current] .step-name span")).to_have_text(str(step))


def point_at(page, key):
    page.hover(f'#dot [data-key="{key}"]')


def expect_score(page, score, source):
    expect(page.locator("#dot .products")).to_contain_text(score)
    expect(page.locator("#dot")).to_have_attribute("data-source", source)


def retry(page):
    page.get_by_role("button", name="Try again").click()


def test_a_missing_interpreter_leaves_the_previews_and_a_retry_applies_all_input(
    browser, small_site
):
    with (
        hosting(small_site, faults={".wasm": "missing"}) as host,
        visiting(browser, f"{host.url}en/one/", ready=False, errors_allowed=True) as page,
    ):
        expect(page.get_by_text("Python could not be downloaded")).to_be_visible()
        point_at(page, 1)
        expect_score(page, "11.0000", "build")
        page.click("#steps [name=next]")
        page.fill("#drop [name=p]", "0")
        page.check("#quiz [name=q1][value=right]")

        retry(page)  # too early: it fails again, and the stepper must not lose its place
        expect_runtime(page, "failed")
        page.click("#steps [name=next]")
        expect_step(page, 3)

        host.mend()
        retry(page)
        expect_score(page, "11.0000", "python")
        expect(page.locator("#steps")).to_have_attribute("data-source", "python")
        expect_step(page, 3)
        expect(page.locator("#quiz fieldset").first).to_have_attribute("data-result", "right")
        expect(page.locator("#drop")).to_have_attribute("data-source", "python")
        assert matrix_values(page, "after") == matrix_values(page, "before")
        expect(page.locator("[aria-busy]")).to_have_count(0)
        assert host.downloads().count("start") == 1


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        (".wasm", "cut"),
        ("loader.", "missing"),
        ("start.", "damaged"),
        ("numpy.", "missing"),
        ("course.", "cut"),
    ],
)
def test_any_bad_file_fails_the_start(browser, small_site, name, fault):
    with (
        hosting(small_site, faults={name: fault}) as host,
        visiting(browser, f"{host.url}en/two/", ready=False, errors_allowed=True) as page,
    ):
        expect(page.locator("html")).to_have_attribute("data-runtime", "failed")


def test_one_wrong_bit_is_noticed_and_no_cache_keeps_it(browser, small_site):
    with (
        hosting(small_site, faults={".wasm": "damaged"}, cache_control="max-age=86400") as host,
        visiting(browser, f"{host.url}en/two/", ready=False) as page,
    ):
        expect_runtime(page, "failed")
        host.mend()
        retry(page)
        expect_runtime(page, "ready")


def test_a_stalled_download_fails(browser, small_site):
    with (
        hosting(small_site, faults={".wasm": "silent"}) as host,
        visiting(browser, None, errors_allowed=True) as page,
    ):
        page.clock.install()
        with page.expect_request(re.compile(r"\.wasm$")):
            page.goto(f"{host.url}en/two/")
        for _ in range(100):  # the other files may still be arriving
            page.clock.fast_forward(21_000)
            if page.locator("html[data-runtime=failed]").count():
                break
        expect(page.get_by_role("button", name="Try again")).to_be_visible()


def test_a_missing_file_is_noticed_while_a_slow_one_is_still_arriving(browser, small_site):
    with (
        hosting(small_site, faults={".wasm": "trickle", "numpy.": "missing"}) as host,
        visiting(browser, None, errors_allowed=True) as page,
    ):
        warnings = []
        page.on("console", lambda message: warnings.append(message.text))
        page.goto(f"{host.url}en/two/")
        expect_runtime(page, "failed")
        assert any(re.search(r"numpy\.\w+\.pack: HTTP 404", text) for text in warnings)


def test_a_slow_line_is_no_failure(browser, small_site):
    loaded = "+document.querySelector('[data-runtime-bar]').style.getPropertyValue('--loaded')"
    with hosting(small_site, faults={".wasm": "trickle"}) as host, visiting(browser, None) as page:
        page.clock.install()
        page.goto(f"{host.url}en/two/")
        point_at(page, 2)
        for piece in range(1, 10):  # over 100 seconds in all
            host.pieces.put(piece)
            page.wait_for_function(f"() => {loaded} >= {0.04 + piece * 0.08}")
            page.clock.fast_forward(12_000)
        host.pieces.put(10)
        wait_until_ready(page)
        expect_score(page, "2.0000", "python")


def test_input_given_before_the_whole_page_has_arrived_is_applied(browser, small_site, tmp_path):
    """Where `blocking="render"` is unknown, as in Firefox, a page shows piece by piece."""
    html = (small_site / "en/one/index.html").read_bytes().replace(b' blocking="render"', b"")
    shutil.copytree(small_site / "en/one", tmp_path / "en/one")
    (tmp_path / "en/one/index.html").write_bytes(html + b" " * len(html))
    shutil.copytree(small_site / "assets", tmp_path / "assets")
    with (
        hosting(tmp_path, faults={"/one/index": "trickle"}) as host,
        visiting(browser, None) as page,
    ):
        for piece in range(9):
            host.pieces.put(piece)
        page.goto(f"{host.url}en/one/index.html", wait_until="commit")
        wait_until_ready(page)
        page.select_option("#dot [name=query]", "1")
        page.check("#quiz [name=q2][value=no]")
        host.pieces.put(9)
        expect_score(page, "11.0000", "python")
        expect(page.locator("#quiz fieldset").last).to_have_attribute("data-result", "wrong")
        expect(page.locator("#drop")).to_have_attribute("data-source", "build")


def test_a_kind_may_use_what_start_up_left_out(browser, tmp_path):
    copy = shutil.copytree(bundled_kinds()["dropout"].path, tmp_path / "course/kinds/dropout")
    with (copy / "__init__.py").open("a") as kind:
        kind.write(f"exec({numpy_probe()[0]!r}, {{}})\nimport fractions\n")
    site = build_small_course(tmp_path / "course", tmp_path / "site")
    with hosting(site) as host, visiting(browser, f"{host.url}en/one/") as page:
        page.click("#steps [name=next]")
        page.locator("#steps[data-source=python]").wait_for()
        page.fill("#drop [name=p]", "0")
        page.locator("#drop[data-source=python]").wait_for()
        assert matrix_values(page, "after") == matrix_values(page, "before")
        assert "rest" in host.downloads()
        page.click("#steps [name=next]")
        expect_step(page, 3)
        expect(page.locator(FAULT)).to_have_count(0)


def test_a_widgets_integers_have_64_bits_from_the_quick_start_on(browser, tmp_path):
    copy = shutil.copytree(bundled_kinds()["dropout"].path, tmp_path / "course/kinds/dropout")
    with (copy / "__init__.py").open("a") as kind:
        kind.write(
            "import numpy\nassert numpy.prod([2**16] * 2) == numpy.argmax([0, 1]) << 32 > 0\n"
        )
    site = build_small_course(tmp_path / "course", tmp_path / "site")
    with hosting(site) as host, visiting(browser, f"{host.url}en/one/") as page:
        page.fill("#drop [name=p]", "0")
        expect(page.locator("#drop")).to_have_attribute("data-source", "python")
        assert "rest" not in host.downloads()


def test_a_python_that_arrives_and_cannot_start_is_not_blamed_on_the_download(browser, small_site):
    with hosting(small_site) as host, visiting(browser, None) as page:
        page.add_init_script("delete window.Worker")
        page.goto(f"{host.url}en/one/")
        expect(page.get_by_text("Python could not start")).to_be_visible()
        expect(page.get_by_text("Python could not be downloaded")).to_be_hidden()


@pytest.fixture(scope="module")
def page(browser, small_site):
    with hosting(small_site) as host, visiting(browser, None, errors_allowed=True) as page:
        page.clock.install()
        page.goto(f"{host.url}en/one/")
        wait_until_ready(page)
        yield page


def test_an_exception_stays_in_its_widget_and_costs_no_other_input(page):
    page.evaluate(
        """() => {
          const [first, second, third] = document.querySelectorAll("#dot [data-key]");
          second.dataset.point = "no_such_field=1";
          for (const token of [first, second, third]) token.click();
        }"""
    )
    expect(page.locator(f"#dot {FAULT}")).to_contain_text("no_such_field")
    expect_score(page, "2.0000", "python")
    page.click("#steps [name=step][value='1']")
    expect_step(page, 2)
    expect(page.locator(FAULT)).to_have_count(1)
    point_at(page, 1)
    expect_score(page, "11.0000", "python")
    expect(page.locator(FAULT)).to_have_count(0)


def test_a_crashed_worker_is_replaced_and_the_state_kept(page):
    page.click("#steps [name=step][value='1']")
    expect_step(page, 2)
    (worker,) = page.workers
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => { throw new Error('out of memory') })")
    page.click("#steps [name=next]")
    expect_step(page, 3)
    expect_runtime(page, "ready")
    expect(page.locator("#steps")).to_have_attribute("data-source", "python")
    expect_step(page, 3)


def hang_on_next_request(page):
    expect_runtime(page, "ready")
    page.workers[-1].evaluate("() => { self.postMessage = () => { for (;;); } }")


def test_a_hung_worker_is_replaced_and_no_widget_loses_input(page):
    page.click("#steps [name=step][value='0']")
    expect_step(page, 1)
    hang_on_next_request(page)
    page.click("#steps [name=next]")
    page.check("#quiz [name=q1][value=no]")
    page.clock.fast_forward(11_000)
    expect(page.locator("#quiz fieldset").first).to_have_attribute("data-result", "wrong")
    expect_step(page, 2)
    expect(page.locator(FAULT)).to_have_count(0)


def test_input_that_hangs_every_worker_is_given_up_with_a_message(page):
    def hang_at_the_last_step(worker):
        worker.evaluate(
            """() => {
              const post = self.postMessage;
              self.postMessage = (reply) => {
                while (String(reply.value).includes('"state": {"step": 3'));
                post(reply);
              };
            }"""
        )

    expect_runtime(page, "ready")
    hang_at_the_last_step(page.workers[-1])
    page.once("worker", hang_at_the_last_step)
    page.click("#steps [name=step][value='3']")
    for _ in range(2):
        page.clock.fast_forward(11_000)
        expect_runtime(page, "loading")
        expect_runtime(page, "ready")
    expect(page.locator(f"#steps {FAULT}")).to_contain_text("Python did not answer")
    page.click("#steps [name=step][value='2']")
    expect_step(page, 3)
    expect(page.locator(FAULT)).to_have_count(0)


def test_page_translation_breaks_no_widget(page):
    page.evaluate(
        """() => {
          const translate = (root) => {
            const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), texts = [];
            while (walker.nextNode()) texts.push(walker.currentNode);
            for (const text of texts) {
              const skipped = text.parentElement.closest("font, script, textarea, [translate=no]");
              if (skipped || !text.data.trim()) continue;
              const outer = document.createElement("font");
              outer.appendChild(document.createElement("font")).append(`«${text.data}»`);
              text.replaceWith(outer);
            }
          };
          translate(document.body);
          document.documentElement.lang = "fr";
          const changes = {childList: true, characterData: true, subtree: true};
          new MutationObserver(() => translate(document.body)).observe(document.body, changes);
        }"""
    )
    page.select_option("#dot [name=query]", "1")
    point_at(page, 2)
    expect_score(page, "4.0000", "python")
    page.click("#steps [name=step][value='0']")
    page.locator("#steps [name=next] font font").click()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#steps [data-announce]")).to_have_text(re.compile(r"^«Step 3 of 4[^«]*»$"))
    expect(page.locator("#steps [name=next]")).to_be_focused()
    page.fill("#drop [name=p]", "0")
    expect(page.locator("#drop .slider-value")).to_have_text("0.00")
    assert matrix_values(page, "after") == matrix_values(page, "before")
    page.locator("#quiz label:has([name=q2][value=right]) font font").click()
    expect(page.locator("#quiz fieldset").last).to_have_attribute("data-result", "right")
    expect(page.locator(FAULT)).to_have_count(0)
