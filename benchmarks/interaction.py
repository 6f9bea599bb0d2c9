"""From a hover, a drag or a slider to the paint that shows it, and memory over 2,000 inputs.

Every hover and slider that a chapter opens with is measured, the trainer's after a run, and the
first handle of each drawing, which is taken round a circle while the mouse's button is down. Inputs
are DOM events, each sent once the one before has been painted, at moments spread evenly over a
frame. "Drawn" ends when Python's HTML is in the page and laid out; "painted" ends after the next
frame. The baseline changes one text node, so it shows what waiting for a 60 Hz frame costs by
itself. Memory is measured in the first chapter: the page's is read after a garbage collection, and
Python's is the highest address that it has written to.
"""

import re
from statistics import median

from playwright.sync_api import Page

from site_builder.base.paths import BUNDLED_COURSE
from site_builder.course.course import load_course

from .harness import (
    built_site,
    chromium,
    fresh_page,
    percentile,
    print_table,
    serving,
    wait_until_ready,
)

INPUTS = 100
ROUNDS, INPUTS_A_ROUND = 4, 500

# A selector for each slider, and for each set of things that send one event when pointed at.
_CONTROLS = """() => {
  const controls = document.querySelectorAll("[data-point]:not(th), [data-widget] [type=range]");
  const selectors = [...controls]
    .filter((it) => it.checkVisibility() && !it.closest("[data-no-hover]"))
    .map((it) => [
      `#${it.closest("[data-widget]").id}`,
      it.dataset.point ? `[data-point^='${it.dataset.point.split("=")[0]}=']:not(th)`
        : `[name=${it.name}]`,
    ].join(" "));
  const handles = [...document.querySelectorAll("[data-widget]:has(svg [data-drag])")].map((it) =>
    `#${it.id} [data-drag='${it.querySelector("svg [data-drag]").dataset.drag}']`);
  return [...new Set(selectors), ...handles];
}"""

_WORK = """async ([selector, count, paced]) => {
  const targets = [...document.querySelectorAll(selector)], times = [];
  const widget = targets[0].closest("[data-widget]");
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = () => { port1.close(); resolve(); };
    port2.postMessage(0);
  }));
  widget.scrollIntoView({block: "center"});
  await painted();
  const move = "pointerrawupdate", {x, y, width, height} = targets[0].getBoundingClientRect();
  for (let i = 0; i < count; i++) {
    const target = targets[i % targets.length];
    const phase = (i * 0.618034) % 1; // the golden ratio leaves no gaps
    if (paced) await new Promise((resolve) => setTimeout(resolve, phase * 17));
    const isControl = target.matches("input, [data-point], [data-drag]");
    const drawn = isControl && new Promise((resolve) =>
      widget.addEventListener("widget-drawn", resolve, {once: true}));
    const start = performance.now();
    if (!isControl) target.textContent = String(i);
    else if (target.matches("[data-drag]")) target.dispatchEvent(new PointerEvent(move, {
      bubbles: true, pointerId: 1,
      clientX: x + width / 2 + 40 * Math.cos(i), clientY: y + height / 2 + 40 * Math.sin(i),
    }));
    else if (target.type !== "range") target.dispatchEvent(new Event("click", {bubbles: true}));
    else {
      if (+target.value >= +target.max) target.value = target.min;
      else target.stepUp();
      target.dispatchEvent(new Event("input", {bubbles: true}));
    }
    await drawn;
    widget.offsetHeight;
    const laidOut = performance.now();
    if (paced) await painted();
    times.push([laidOut - start, performance.now() - start]);
  }
  return times;
}"""

# The worker keeps its interpreter to itself, but reads its memory through this getter.
_FIND_MEMORY = """() => {
  const {prototype} = WebAssembly.Memory;
  const original = Object.getOwnPropertyDescriptor(prototype, "buffer");
  Object.defineProperty(prototype, "buffer", {get() {
    self.memory = this;
    Object.defineProperty(prototype, "buffer", original);
    return this.buffer;
  }});
}"""


def latency(page: Page, selector: str) -> list[str]:
    if "data-drag" in selector:
        page.locator(f"{selector} .halo").hover(force=True)
        page.mouse.down()
    drawn, painted = zip(*page.evaluate(_WORK, [selector, INPUTS, True]), strict=True)
    page.mouse.up()
    figures = (median(drawn), median(painted), percentile(painted, 95))
    return [f"{milliseconds:.1f} ms" for milliseconds in figures]


def memory(page: Page) -> list[str]:
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    used = page.workers[0].evaluate("new Uint8Array(memory.buffer).findLastIndex(Boolean)")
    return [
        f"{session.send('Runtime.getHeapUsage')['usedSize'] / 1e6:.1f} MB",
        str(session.send("Memory.getDOMCounters")["nodes"]),
        f"{used / 1e6:.2f} MB",
    ]


def memory_rows(page: Page, selectors: list[str]) -> list[list[str]]:
    rows = [["0", *memory(page)]]
    selectors = [one for one in selectors if "data-drag" not in one]
    for done in range(1, ROUNDS + 1):
        for selector in selectors:
            page.evaluate(_WORK, [selector, INPUTS_A_ROUND // len(selectors), False])
        rows.append([str(done * INPUTS_A_ROUND), *memory(page)])
    return rows


def name_of(selector: str) -> str:
    widget, event = re.findall(r"(?:#|='?)([\w-]+)", selector)
    sort = "Hover" if "data-point" in selector else "Drag" if "data-drag" in selector else "Slider"
    return f"{sort}: {widget}, {event}"


def main() -> None:
    times: list[list[str]] = []
    growth: list[list[str]] = []
    with built_site() as site, serving(site) as host, chromium() as browser:
        for chapter in load_course(BUNDLED_COURSE).settings.chapters:
            with fresh_page(browser) as page:
                page.goto(f"{host.url}en/{chapter}/index.html")
                wait_until_ready(page)
                page.workers[0].evaluate(_FIND_MEMORY)
                for trainer in page.locator("[data-widget=training]").all():
                    trainer.locator("[name=train]").click()
                    trainer.and_(page.locator("[data-result=done]")).wait_for()
                if not (selectors := page.evaluate(_CONTROLS)):
                    continue
                times += [[chapter, name_of(one), *latency(page, one)] for one in selectors]
                times.append(
                    [
                        chapter,
                        "Baseline",
                        *latency(page, f"{selectors[0].split()[0]} .widget-title"),
                    ]
                )
                growth = growth or memory_rows(page, selectors)
    print_table(["Chapter", "Input", "Drawn, median", "Painted, median", "Painted, 95th"], times)
    print_table(
        ["Further inputs", "Page's heap", "DOM nodes", "Python's memory, at its peak"], growth
    )


if __name__ == "__main__":
    main()
