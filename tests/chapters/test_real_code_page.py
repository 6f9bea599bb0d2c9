"""The reader of `config.json` in Chromium, used carelessly."""

import pytest
from playwright.sync_api import expect

from support.browsing import visiting, wait_until_ready

pytestmark = pytest.mark.slow

OWN = "{'model_type': 'gpt2', 'n_embd': 8, 'n_head': 2, 'n_layer': 3}"


def test_a_paste_outlasts_the_start_a_preset_a_reload_and_a_huge_text(browser, site):
    url = (site / "en/real-code/index.html").as_uri()
    with visiting(browser, url, ready=False) as page:
        field, menu = page.locator("#reader [name=config]"), page.locator("#reader select")
        cached = expect(page.locator("#reader output[name=cache_per_token]"))
        field.fill("\ufeff" + OWN)
        wait_until_ready(page)
        cached.to_have_text("48")
        menu.select_option("DeepSeek-V3")
        expect(page.locator("output[name=scheme]")).to_have_attribute("data-value", "mla")
        expect(page.locator("#reader")).to_have_attribute("data-source", "python")

        page.reload()
        wait_until_ready(page)
        cached.to_have_text("35,136")
        menu.select_option("own")
        expect(field).to_have_value("\ufeff" + OWN)
        cached.to_have_text("48")

        field.evaluate("""it => {
            it.value = `${"1".repeat(255)}\\n`.repeat(2 ** 12)
            it.dispatchEvent(new Event("input", {bubbles: true}))
        }""")
        expect(page.locator("#reader [role=alert]")).to_contain_text("1,048,576 characters")
        assert field.evaluate("it => it.value.length") == 2**20
        menu.select_option("GPT-2")
        cached.to_have_text("18,432")
