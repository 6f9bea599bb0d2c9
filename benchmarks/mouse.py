"""A hover and a drag with the browser's own mouse, timed from the mouse event's time stamp.

Unlike the DOM events of `interaction`, these include the time that a move takes to reach the
page, where it may be held back until a frame begins. The baseline changes one text node in the
handler of the move, so it is the least that a page without a worker could take.
"""

from statistics import median

from playwright.sync_api import Page

from .harness import course_page, percentile, print_table

INPUTS = 100

_WATCH = """() => {
  let moved;
  window.times = [];
  const timePaint = () => requestAnimationFrame(() => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = () => { times.push(performance.now() - moved); port1.close(); };
    port2.postMessage(0);
  });
  addEventListener("pointermove", (event) => { moved = event.timeStamp; }, true);
  addEventListener("widget-drawn", timePaint);
  document.querySelector("#dot .widget-title").onpointermove = (event) => {
    event.target.textContent = event.clientX;
    timePaint();
  };
}"""


def sweep(page: Page, selector: str, stops: int, *, pressed: bool = False) -> list[str]:
    """Moves to evenly spaced places across an element, or across a row of them."""
    elements = page.locator(selector)
    elements.first.evaluate("it => it.scrollIntoView({block: 'center', behavior: 'instant'})")
    first, last = elements.first.bounding_box(), elements.last.bounding_box()
    if not (first and last):
        raise RuntimeError(f"{selector} is not on the screen")
    width, y = last["x"] + last["width"] - first["x"], first["y"] + first["height"] / 2
    page.mouse.move(first["x"] + width - 2, y)
    if pressed:
        page.mouse.down()
    page.wait_for_timeout(1000)
    page.evaluate("times.length = 0")
    for i in range(INPUTS):
        page.mouse.move(first["x"] + width * (i % stops + 0.5) / stops, y)
        page.wait_for_timeout(50 + i * 0.618034 % 1 * 17)
    times = page.evaluate("times")
    page.mouse.up()
    return [f"{milliseconds:.1f} ms" for milliseconds in (median(times), percentile(times, 95))]


def main() -> None:
    with course_page("attention") as page:
        page.evaluate(_WATCH)
        rows = [
            ["Hover: matrix cell", *sweep(page, "#all-pairs tr:last-child td[data-point]", 6)],
            ["Drag: dropout", *sweep(page, "#book-dropout [name=p]", 12, pressed=True)],
            ["Baseline: one text node", *sweep(page, "#dot .widget-title", 12)],
        ]
    print_table(["Mouse", "Painted, median", "Painted, 95th"], rows)


if __name__ == "__main__":
    main()
