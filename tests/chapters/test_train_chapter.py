import re

import pytest
from playwright.sync_api import expect

from support.browsing import matrix_values, visiting, wait_until_ready
from support.toy_tasks import GRAMMAR, MIRROR, loss_and_legal, trained


@pytest.fixture(scope="module")
def page(browser, site_url):
    with visiting(browser, f"{site_url}en/train/index.html", has_touch=True) as page:
        yield page


def train(page, task, *, causal=True, rate="0.02"):
    trainer = page.locator("#trainer")
    trainer.locator("[name=task]").select_option(task)
    trainer.locator("[name=rate]").select_option(rate)
    trainer.locator("[name=causal]").set_checked(causal)
    trainer.locator("[name=train]").click()
    page.locator("#trainer[data-result]").wait_for()
    return trainer


def outputs(trainer):
    return [float(trainer.locator(f"output[name={n}]").inner_text()) for n in ("loss", "legal")]


@pytest.mark.parametrize(("name", "task"), [("mirror", MIRROR), ("grammar", GRAMMAR)])
def test_the_browser_ends_where_native_numpy_does(page, name, task):
    trainer = train(page, name)
    expect(trainer).to_have_attribute("data-result", "done")
    assert outputs(trainer) == pytest.approx(loss_and_legal(trained(task)), abs=1e-3)


def test_unmasked_grammar_cheats_and_can_be_replayed(page):
    trainer = train(page, "grammar", causal=False)
    loss, legal = outputs(trainer)
    assert loss < 0.5
    assert legal < 0.6
    trainer.locator("[name=time]").press("Home")
    expect(trainer.locator(".slider-value")).to_contain_text("step 0,")
    assert matrix_values(trainer, "weights")[0] == pytest.approx([1 / 7] * 7, abs=0.01)


def test_too_high_a_rate_stalls_far_above_the_floor(page):
    """Such a run is chaotic, and only WebAssembly rounds alike on every processor."""
    assert outputs(train(page, "mirror", rate="0.2"))[0] > 1.29


def test_a_diverging_run_says_so(page):
    trainer = train(page, "mirror", rate="2")
    expect(trainer).to_have_attribute("data-result", "diverged")
    expect(trainer.get_by_text("The run diverged")).to_be_visible()


def test_the_runs_outlast_a_reload(page):
    trainer = train(page, "grammar")
    runs, weights = (
        trainer.locator(".training-runs").inner_text(),
        matrix_values(trainer, "weights"),
    )
    page.reload()
    expect(trainer).to_have_attribute("data-result", "done")
    assert trainer.locator(".training-runs").inner_text() == runs
    assert matrix_values(trainer, "weights") == weights


def test_the_query_follows_mouse_touch_and_keyboard(page):
    plane, across = page.locator("#by-hand [data-drag]"), page.locator("#by-hand [name=x]")
    width = plane.bounding_box()["width"]

    def at(x, y):
        return {"x": width * (0.5 + 0.1125 * x), "y": width * (0.5 - 0.1125 * y)}

    plane.drag_to(plane, source_position=at(1, 1), target_position=at(-3, 2))
    expect(across).to_have_value("-3")
    expect(page.locator("#by-hand").get_by_text("Fetched")).to_be_visible()
    plane.tap(position=at(2, -1))
    expect(page.locator("#by-hand [name=y]")).to_have_value("-1")
    across.press("ArrowRight")
    expect(plane).to_have_attribute("aria-label", re.compile(r"\[2\.1, −1\.0\]"))


def test_a_long_run_draws_as_it_goes_leaves_the_page_alive_and_stops(browser, site_url):
    def lengthen(route):
        """The real run could end before the test has looked at it."""
        html, count = re.subn(r'"steps": ?400\b', '"steps":100000', route.fetch().text())
        assert count == 1
        route.fulfill(body=html, content_type="text/html")

    with visiting(browser, None) as page:
        page.route("**/train/index.html", lengthen)
        page.goto(f"{site_url}en/train/index.html")
        wait_until_ready(page)
        trainer = page.locator("#trainer")
        trainer.locator("[name=train]").click()
        expect(trainer.locator(".slider-value")).to_contain_text(re.compile("step [1-9]"))
        page.click("#nudge [name=descend]")
        expect(page.locator("#nudge")).to_contain_text("Steps taken: 1")
        assert trainer.get_attribute("data-result") is None
        trainer.locator("[name=stop]").click()
        expect(trainer).to_have_attribute("data-result", "stopped")
        expect(train(page, "mirror", rate="2")).to_have_attribute("data-result", "diverged")
