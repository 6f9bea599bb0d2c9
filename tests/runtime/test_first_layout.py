"""What waits for Python's download, and that no reader can tell."""

import json

from playwright.sync_api import expect

from support.browsing import visiting, wait_until_ready
from support.hosting import hosting

NOTE_SHORTENING = """new MutationObserver(() => {
  window.wasShortened ||= document.documentElement.matches(".is-top-only");
}).observe(document, {subtree: true, attributeFilter: ["class"]})"""
JUMP_AT_ONCE = """addEventListener("DOMContentLoaded", () =>
  document.querySelector("[data-section=end]").click())"""
TOP = "document.getElementById('end').getBoundingClientRect().top"


def test_the_earliest_jump_lands_where_a_link_does(browser, small_site):
    with hosting(small_site) as host, visiting(browser, f"{host.url}en/index.html") as page:
        page.add_init_script(NOTE_SHORTENING)
        page.goto(f"{host.url}en/one/index.html#end")
        wait_until_ready(page)
        assert not page.evaluate("wasShortened")
        top = page.evaluate(TOP)

        page.add_init_script(JUMP_AT_ONCE)
        page.goto(f"{host.url}en/one/index.html?anew")
        wait_until_ready(page)
        assert page.evaluate("wasShortened")
        expect(page.locator("[data-part=end]")).to_have_css("content-visibility", "visible")
        page.wait_for_function(f"() => Math.abs({TOP} - {top}) < 2")


def test_a_recording_leaves_the_line_to_python(browser, site):
    with (
        hosting(site, faults={".wasm": "missing"}) as host,
        visiting(browser, None, errors_allowed=True) as page,
    ):
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(f"{host.url}en/gpt2/")
        data = json.loads(page.locator("#lab [data-widget-data]").text_content())
        recording = page.url + data["definition"]["spec"]
        page.wait_for_function(
            "url => performance.getEntriesByName(url).length", arg=page.url + data["previews"]
        )
        assert recording not in asked
        host.mend()
        with page.expect_request(recording):
            page.click("[data-runtime-retry]")
