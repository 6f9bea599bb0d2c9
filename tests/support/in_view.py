"""Whether a control's main result is on screen with it, as docs/adding-a-kind.md asks."""

from pathlib import Path

SCREENS = {
    "phone": {"viewport": {"width": 390, "height": 720}, "has_touch": True},
    "laptop": {"viewport": {"width": 1280, "height": 800}},
}
SHARE = 1 / 3  # of a change with no name, which must fit in one window with its control
# A smooth scroll begins a frame or two after it is asked for, and is no animation.
SETTLE = """async () => {
    const isMoving = () => document.getAnimations().some(it =>
        it.playState === "running" && it.effect.getComputedTiming().endTime < Infinity)
    for (let still = 0, y = scrollY; still < 4; y = scrollY) {
        await new Promise(requestAnimationFrame)
        still = y === scrollY && !isMoving() ? still + 1 : 0
    }
}"""
MEASURE = Path(__file__).with_suffix(".js").read_text("utf-8").removesuffix(";\n")
# A fraction of a pixel is enough for an ellipsis, and too little for `scrollWidth`.
CUT_NUMBERS = """root => [...root.querySelectorAll("[data-widget] *")].filter(it => {
    if (!/[0-9]/.test(it.textContent) || !it.checkVisibility({visibilityProperty: true})) return
    const style = getComputedStyle(it), text = new Range()
    if (style.textOverflow !== "ellipsis" || it.querySelector(".visually-hidden")) return
    text.selectNodeContents(it)
    const edges = ["paddingLeft", "paddingRight", "borderLeftWidth", "borderRightWidth"]
    const room = it.getBoundingClientRect().width
        - edges.reduce((sum, edge) => sum + parseFloat(style[edge]), 0)
    return text.getBoundingClientRect().width > room + 0.05
}).map(it => `#${it.closest("[data-widget]").id} cuts off ${it.textContent.trim()}`)"""


def settle(page):
    """Waits until transitions and scrolling have ended."""
    page.evaluate(SETTLE)


def cut_numbers(scope):
    """The texts with digits in them that end in an ellipsis."""
    return scope.evaluate(CUT_NUMBERS)


def faults_of(figure):
    """Works each control of a figure. Each fault starts with the figure and the control's name."""
    faults = set()
    for found in figure.evaluate(f"root => ({MEASURE})(root, {SETTLE})"):
        least = 1 if found["isNamed"] else SHARE
        for is_fault, fault in (
            (not found["noticed"], "changes nothing that is on screen"),
            (found["moved"] > 1, f"moves by {found['moved']} px"),
            (found["cutOff"], "names a result that is cut off"),
            (found["misnames"], "names a result that it does not change"),
            (found["apart"], f"changes {found['apart']} px out of sight: {found['where']}"),
            (found["together"] < least, f"fits with {found['together']:.0%} of its result"),
        ):
            if is_fault:
                faults.add(f"{found['control']} {fault}")
    return sorted(faults)
