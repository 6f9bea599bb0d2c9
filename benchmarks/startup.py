"""A first visit until Python is ready, beside stock Pyodide and earlier releases.

The page is the first chapter. The baseline is an empty page whose worker loads the same Pyodide
and the whole NumPy wheel (side by side, through `packages`) and imports NumPy. Times come from the
page's own clock, counted from the navigation, each in an empty profile; all take turns. The line is
throttled in the server, and the processor by pausing the browser's processes for three quarters of
the time, because DevTools' throttles leave workers alone. `--loopback` leaves both of those out.
"""

import argparse
import json
import math
import os
import shutil
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from site_builder.base.tools import node_modules, wheels

from .harness import Host, built_site, chromium, fresh_page, print_table, serving
from .releases import released_sites

CHAPTER, OTHER_CHAPTER, STOCK = "en/attention/index.html", "en/masks/index.html", "stock/index.html"
# Megabits a second, how many times slower the processor is, and runs.
CONDITIONS = {
    "Loopback": (math.inf, 1, 7),
    "10 Mbit/s": (10, 1, 3),
    "4× slower CPU": (math.inf, 4, 3),
}
SLICE_SECONDS = 0.01

_STOCK_PAGE = """<!doctype html><script>
new Worker("worker.mjs", {type: "module"}).onmessage = () =>
  document.dispatchEvent(new Event("runtime-ready"));
</script>"""
_STOCK_WORKER = """import {loadPyodide} from "./pyodide.mjs";
const pyodide = await loadPyodide({packages: [new URL(%s, location).href]});
pyodide.runPython("import numpy");
postMessage("ready");"""
_WATCH = """
window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => window.shift += entry.value))
  .observe({type: "layout-shift", buffered: true});
window.ready = new Promise((resolve, reject) => {
  document.addEventListener("runtime-ready", () => resolve(performance.now()));
  document.addEventListener("runtime-failed", () => reject(new Error("Python did not start")));
});"""


def add_stock_pyodide(folder: Path) -> None:
    shutil.copytree(node_modules() / "pyodide", folder)
    numpy = next(wheel for wheel in wheels() if wheel.name.startswith("numpy"))
    shutil.copy(numpy, folder)
    (folder / "index.html").write_text(_STOCK_PAGE)
    (folder / "worker.mjs").write_text(_STOCK_WORKER % json.dumps(numpy.name))


@contextmanager
def slowed(browser: Browser, times: int) -> Iterator[None]:
    """Slows the processes that the browser has now, so open the page's site first."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    done = threading.Event()

    def send(what: int) -> None:
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process["id"], what)

    def throttle() -> None:
        while times > 1 and not done.wait(SLICE_SECONDS):
            send(signal.SIGSTOP)
            time.sleep(SLICE_SECONDS * (times - 1))
            send(signal.SIGCONT)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def visit(page: Page, host: Host, path: str) -> tuple[float, int]:
    """Seconds until ready, and the bytes sent by then."""
    host.sent.clear()
    page.goto(host.url + path, wait_until="commit")
    seconds: float = page.evaluate("window.ready") / 1000
    return seconds, sum(size for _, size in host.sent)


@contextmanager
def watched_page(browser: Browser, host: Host, *, service_workers: bool = False) -> Iterator[Page]:
    with fresh_page(browser, service_workers=service_workers) as page:
        page.add_init_script(_WATCH)
        page.goto(f"{host.url}stock/package.json")  # so that the site's process exists
        page.wait_for_timeout(700)  # a new window keeps the browser busy for a while
        yield page


def first_visit(browser: Browser, host: Host, path: str, slower: int) -> tuple[float, ...]:
    """Seconds until ready, megabytes, seconds until the first paint, and layout shift."""
    with watched_page(browser, host) as page, slowed(browser, slower):
        seconds, size = visit(page, host, path)
        paint = page.evaluate("performance.getEntriesByType('paint').at(-1)?.startTime ?? NaN")
        return seconds, size / 1e6, paint / 1000, page.evaluate("window.shift")


def compare(
    browser: Browser, host: Host, paths: dict[str, str], slower: int, runs: int
) -> Iterator[list[str]]:
    """The first of `paths` is the baseline."""
    rounds = [
        [first_visit(browser, host, path, slower) for path in paths.values()] for _ in range(runs)
    ]
    baseline = median(visits[0][0] for visits in rounds)
    for name, visits in zip(paths, zip(*rounds, strict=True), strict=True):
        seconds, sizes, paints, shifts = zip(*visits, strict=True)
        yield [
            name,
            f"{median(seconds):.2f} s",
            f"{min(seconds):.2f} to {max(seconds):.2f} s",
            f"{median(seconds) / baseline:.2f}",
            f"{median(sizes):.2f} MB",
            "" if math.isnan(paints[0]) else f"{median(paints):.2f} s",
            f"{max(shifts):.4f}",
        ]


def later_visits(browser: Browser, host: Host) -> Iterator[list[str]]:
    with watched_page(browser, host, service_workers=True) as page:
        visit(page, host, CHAPTER)
        for name, path in (("Another chapter", OTHER_CHAPTER), ("A return visit", CHAPTER)):
            page.locator("html[data-offline=ready]").wait_for(state="attached")
            seconds, _ = visit(page, host, path)
            again = sum(size for file, size in host.sent if file.endswith((".wasm", ".pack")))
            yield [name, f"{seconds:.2f} s", str(again)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--loopback", action="store_true", help="leave out the throttled visits")
    names = ["Loopback"] if parser.parse_args().loopback else list(CONDITIONS)
    releases = released_sites()
    paths = {"Stock Pyodide": STOCK} | {commit: f"{commit}/{CHAPTER}" for commit in releases}
    paths["This version"] = CHAPTER
    columns = ["Ready", "Range", "Ratio", "Bytes", "First paint", "Layout shift"]
    with built_site() as site:
        add_stock_pyodide(site / "stock")
        for commit, folder in releases.items():
            shutil.copytree(folder, site / commit)
        with serving(site) as host, chromium() as browser:
            print(f"Chromium {browser.version}, {os.cpu_count()} cores; medians\n")
            later = list(later_visits(browser, host))  # first, since it also warms the browser
            for name in names:
                host.megabits, slower, runs = CONDITIONS[name]
                if slower == 1 or hasattr(signal, "SIGSTOP"):  # Windows cannot pause a process
                    print_table([name, *columns], compare(browser, host, paths, slower, runs))
    print_table(["Later, over loopback", "Ready", "Runtime bytes downloaded"], later)


if __name__ == "__main__":
    main()
