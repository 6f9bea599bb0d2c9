"""Checks that apply to every page, whatever widgets it has."""

from playwright.sync_api import expect

from site_builder.base.paths import BUNDLED_COURSE, STATIC
from site_builder.course.course import load_course
from support.browsing import unfold
from support.in_view import settle

COURSE = load_course(BUNDLED_COURSE)
AXE = STATIC / "node_modules/axe-core/axe.min.js"
ALL_RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# A theme changes colours and nothing else.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
RUN_AXE = """async ([within, runOnly]) => {
    const options = {runOnly, resultTypes: ["violations"], preload: false}
    return (await axe.run(within, options)).violations
}"""
CRAMPED = """[...document.querySelectorAll(".matrix table:has(.matrix-sum)")]
    .filter(it => it.tBodies[0].rows[0].cells.length <= 8)
    .filter(it => it.parentNode.scrollWidth > it.parentNode.clientWidth).map(it => it.id)"""
# The first of these that a widget has is worked, with this key.
CONTROLS = (
    ("button[name=next]", "Enter"),
    ("input[type=range]", "ArrowLeft"),
    ("input[type=radio]:not(:checked)", "Space"),
    ("input[type=checkbox]", "Space"),
    ("select", "ArrowDown"),
    ("button[name]:not([data-starts-job], [aria-disabled=true])", "Enter"),
)


def page_address(language, name):
    return f"{language}/index.html" if name == "home" else f"{language}/{name}/index.html"


def work_every_widget(page):
    """Press one key in each widget that has a control. Returns the ids of those worked."""
    worked = []
    unfold(page)
    for widget in page.locator("[data-widget]").all():
        for selector, key in CONTROLS:
            control = widget.locator(f"form {selector}:visible").first
            if control.count():
                at_left = key == "ArrowLeft" and control.evaluate("it => it.value === it.min")
                control.press("ArrowRight" if at_left else key)
                expect(widget).to_have_attribute("data-source", "python")
                expect(widget.locator(":focus")).to_have_count(1)
                worked.append(widget.get_attribute("id"))
                break
    expect(page.locator("[data-widget-fault]")).to_have_count(0)
    return worked


def faults_in_view(page, width, theme, within="html", rules=ALL_RULES):
    """What axe finds, and sideways scrolling of the page or of six columns with their sum."""
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=theme)
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    page.evaluate("""async () => {
        scrollTo(0, 0)
        await document.fonts.ready
    }""")
    settle(page)
    faults = [
        f"{width} {theme} {rule['id']}: {node['target']} {node['failureSummary']}"
        for rule in page.evaluate(RUN_AXE, [within, rules])
        for node in rule["nodes"][:3]
    ]
    if (wide := page.evaluate("document.documentElement.scrollWidth")) > width:
        faults.append(f"{width} {theme}: the page is {wide} px wide")
    return faults + [f"{width} {theme}: #{table} scrolls" for table in page.evaluate(CRAMPED)]
