"""The largest figures answer while the interpreter is missing, and Python then takes them over."""

import gzip
from contextlib import contextmanager

from playwright.sync_api import expect

from support.browsing import matrix_values, visiting
from support.hosting import hosting

CONTENT = "(body) => [body.innerText, body.querySelector('td.is-active')?.dataset.point]"


@contextmanager
def without_python(browser, site, chapter, widget_id, afterwards=lambda widget: None):
    """On leaving, Python starts, and must draw what the page was showing unless input waited."""
    with (
        hosting(site, faults={".wasm": "missing"}) as host,
        visiting(browser, f"{host.url}en/{chapter}/", ready=False, errors_allowed=True) as page,
    ):
        page.locator("html[data-runtime=failed]").wait_for(state="attached")
        widget = page.locator(f"#{widget_id}")
        yield widget
        body = widget.locator("[data-widget-body]")
        shown, waited = body.evaluate(CONTENT), widget.get_attribute("aria-busy")
        host.mend()
        page.get_by_role("button", name="Try again").press("Enter")
        page.locator(f"#{widget_id}[data-source=python]").wait_for()
        assert (body.evaluate(CONTENT) == shown) == (not waited)
        afterwards(widget)


def test_the_gpt2_explorer(browser, site):
    with without_python(browser, site, "gpt2", "lab") as lab:
        weights = matrix_values(lab, "weights")
        lab.locator('[data-point="query=2"]').hover()
        expect(lab.locator('[data-point="query=2"]')).to_have_attribute("aria-pressed", "true")
        lab.locator('td[data-point="cell=4,1"]').hover()
        expect(lab.locator("td.is-active")).to_have_attribute("data-point", "cell=4,1")
        expect(lab.locator('[data-point="query=1"]')).to_contain_text(f"{weights[4][1]:.4f}")
        lab.locator("[name=example][value=journey]").press("Space")
        expect(lab.locator("[data-matrix=weights] tbody tr")).to_have_count(6)
        ranks = lab.locator(".gpt2-ranks table").text_content()
        lab.locator("[name=ranking][value=probe]").press("Space")
        expect(lab.locator(".gpt2-ranks table")).not_to_have_text(ranks)
        assert lab.get_attribute("aria-busy") is None


def test_the_mask_lab(browser, site):
    with without_python(browser, site, "masks", "lab-leak") as lab:
        lab.locator("[name=change][value='1']").click()
        lab.locator("[name=side][value=left]").check()
        expect(lab.locator("[name=ids]")).to_have_value("0 17 42 23 58\n0 0 31 64 19")
        lab.locator("[name=view][value=masks]").press("Space")
        expect(lab.locator("[data-matrix=mask-1]")).to_be_visible()
        lab.locator("[name=view][value=leak]").press("Space")
        expect(lab.locator("[name=change][value='1']")).to_have_attribute("aria-pressed", "true")
        assert lab.get_attribute("aria-busy") is None


def test_typed_numbers_are_still_there_after_a_look_at_another_tab(browser, site):
    def they_count(bench):
        assert matrix_values(bench, "weights") == [[0.5, 0.5]] * 2

    with without_python(browser, site, "playground", "playground", they_count) as bench:
        bench.locator("[name=embeddings]").fill("1 1\n1 1")
        bench.locator("[name=projection]").select_option("linear")
        bench.locator("[name=source][value=qkv]").check()
        expect(bench.locator("[name=embeddings]")).to_have_count(0)
        bench.locator("[name=source][value=embeddings]").check()
        expect(bench.locator("[name=embeddings]")).to_have_value("1 1\n1 1")
        expect(bench.locator("[name=projection]")).to_have_value("linear")
        assert bench.get_attribute("aria-busy") == "true"


def test_a_press_before_the_previews_have_come_is_answered_when_they_do(browser, small_site):
    with (
        hosting(small_site, faults={".wasm": "missing", "/data/": "silent"}) as host,
        visiting(browser, None, errors_allowed=True) as page,
    ):
        page.goto(f"{host.url}en/two/", wait_until="domcontentloaded")
        page.locator("html[data-runtime=failed]").wait_for(state="attached")
        widget = page.locator("#dot")
        widget.locator('[data-key="2"]').click()
        expect(widget).to_have_attribute("aria-busy", "true")
        del host.faults["/data/"]
        host.mended.set()
        expect(widget.locator("[data-sum]")).to_have_text("2.0000")
        expect(widget).not_to_have_attribute("aria-busy", "true")


def test_input_is_kept_while_a_large_spec_cannot_be_fetched(browser, site):
    with (
        hosting(site, faults={"/data/": "missing"}) as host,
        visiting(browser, f"{host.url}en/gpt2/", errors_allowed=True) as page,
    ):
        lab = page.locator("#lab")
        lab.locator("[name=example][value=journey]").press("Space")
        expect(lab.locator("[data-widget-fault]")).to_contain_text("could not load")
        host.mend()
        lab.locator("[name=ranking][value=probe]").press("Space")
        expect(lab.locator("[data-matrix=weights] tbody tr")).to_have_count(6)
        expect(lab.locator("[data-widget-fault]")).to_have_count(0)


def test_no_page_is_heavy(site):
    sizes = {page: len(gzip.compress(page.read_bytes())) for page in site.rglob("*.html")}
    assert max(sizes.values()) < 120_000, max(sizes, key=sizes.get)
