"""The live GPT-2 in Chromium, over loopback.

Times run from the press of Run until the page has drawn the result, and are the median of five
texts. The baseline is the same model code in native NumPy. The heap is the job worker's
WebAssembly memory after the last run, which never shrinks. A hover is timed to its paint, as in
`interaction`.
"""

import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page

from attention_core.gpt2.model import forward
from site_builder.build import build
from site_builder.gpt2.checkpoint import Checkpoint, download
from site_builder.paths import BUNDLED_COURSE

from .harness import chromium, fresh_page, print_table, serving, wait_until_ready
from .interaction import latency

WORDS = "one two three four five six seven eight nine ten".split()  # noqa: SIM905
RUNS = 5
_POINTED = {"token": "#lab button[data-point]", "cell": "#lab td[data-point]"}
_PRESS = """async (selector) => {
  const root = document.querySelector("[data-widget=gpt2]");
  const started = performance.now();
  root.querySelector(selector).click();
  while (!root.dataset.result) {
    await new Promise((drawn) => root.addEventListener("widget-drawn", drawn, { once: true }));
  }
  if (root.dataset.result !== "done") throw new Error(root.querySelector(".alert").textContent);
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return (performance.now() - started) / 1000;
}"""
_WATCH_HEAP = """() => {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    self.heap = this;
    return grow.call(this, pages);
  };
}"""


def _text(tokens: int, shift: int) -> str:
    return "".join(f" {WORDS[(i + shift) % len(WORDS)]}" for i in range(tokens))


def _run(page: Page, text: str) -> float:
    page.fill("[data-widget=gpt2] [name=text]", text)
    page.wait_for_timeout(1000)  # as a learner pauses; lets the typing be drawn
    return float(page.evaluate(_PRESS, "[name=run]"))


def main() -> None:
    source = download()
    checkpoint = Checkpoint(source)
    weights = checkpoint.weights()

    def native(text: str) -> float:
        started = time.perf_counter()
        forward(checkpoint.tokeniser.encode(text), weights)
        return time.perf_counter() - started

    with tempfile.TemporaryDirectory() as folder:
        build(BUNDLED_COURSE, Path(folder), gpt2=source)
        with serving(Path(folder)) as host, chromium() as browser, fresh_page(browser) as page:
            page.goto(f"{host.url}en/gpt2/index.html")
            wait_until_ready(page)
            page.on("worker", lambda worker: worker.evaluate(_WATCH_HEAP))
            rows = [("First run, with the download", f"{_run(page, _text(16, 9)):.1f} s", "")]
            shards = [(path, size) for path, size in host.sent if "/downloads/" in path]
            first = next(i for i, (path, _) in enumerate(shards) if "/update.0." in path)
            for label, files in (("Until layer 0 is shown", shards[:first]), ("In all", shards)):
                rows.append((label, f"{sum(size for _, size in files) / 1e6:.1f} MB", ""))
            for tokens in (16, 64):
                texts = [_text(tokens, shift) for shift in range(RUNS)]
                ours = statistics.median(_run(page, text) for text in texts)
                baseline = statistics.median(map(native, texts))
                rows.append((f"{tokens} tokens", f"{ours:.2f} s", f"{baseline:.2f} s"))
                for name, selector in _POINTED.items():
                    rows.append((f"Hover over a {name} of those", latency(page, selector)[1], ""))
            _run(page, _text(58, 0))
            cached = statistics.median(page.evaluate(_PRESS, "[name=add]") for _ in range(RUNS))
            rows.append(("One more token after 60, with the KV cache", f"{cached:.2f} s", ""))
            heap = page.workers[-1].evaluate("heap.buffer.byteLength")
            rows.append(("WebAssembly heap", f"{heap / 1e6:.0f} MB", ""))
    print_table(["GPT-2", "Chromium", "Native NumPy"], rows)


if __name__ == "__main__":
    main()
