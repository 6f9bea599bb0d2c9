"""The live models in Chromium, over loopback.

"The pass" is the job's own clock around the forward pass. "On screen" runs from the press until
the page has painted all heads. The baseline is timed in the same browser, turn and turn about,
and must choose the same next token. Each is the median of seven texts. The heap is the job
worker's WebAssembly memory, which never shrinks. A hover is timed as in `interaction`.
"""

import statistics
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Worker

from attention_widgets.grading.exercise import source_of
from site_builder.base.paths import BUNDLED_COURSE
from site_builder.commands.build import build
from site_builder.models.sources import LARGE, download

from . import onnx_gpt2
from .harness import Host, chromium, fresh_page, print_table, serving, wait_until_ready
from .interaction import latency

WORDS = "one two three four five six seven eight nine ten".split()  # noqa: SIM905
RUNS = 7
EXERCISES = BUNDLED_COURSE / "generate/exercises"
_POINTED = {"token": "#lab button[data-point]", "cell": "#lab td[data-point]"}
# The job's result is in the event that the page sends to the widget.
_KEEP_RESULT = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.operation === "render") window.lastRender = message.argument;
    return post.call(this, message, ...rest);
  };
}"""
_PRESS = """async ([id, name]) => {
  const root = document.getElementById(id);
  const started = performance.now();
  root.querySelector(`[name=${name}]`).click();
  while (!root.dataset.result) {
    await new Promise((drawn) => root.addEventListener("widget-drawn", drawn, { once: true }));
  }
  if (root.dataset.result !== "done") throw new Error(root.querySelector(".alert").textContent);
  const done = JSON.parse(lastRender).events.find((event) => event.name === "job-done");
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const shown = (performance.now() - started) / 1000;
  const { seconds, count, trace } = JSON.parse(done.value);
  return { shown, seconds, count, ids: trace?.ids, best: trace?.next[0].id };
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


def _press(page: Page, widget: str, button: str) -> dict[str, Any]:
    page.wait_for_timeout(500)  # as a learner pauses; lets the typing be drawn
    return dict(page.evaluate(_PRESS, [widget, button]))


def _open(page: Page, host: Host, chapter: str) -> None:
    page.add_init_script(_KEEP_RESULT)
    page.goto(f"{host.url}en/{chapter}/index.html")
    wait_until_ready(page)
    page.on("worker", _watch_heap)


def _watch_heap(worker: Worker) -> None:
    if not worker.url.endswith("postMessage(0)"):  # the empty one that goes first ends too soon
        worker.evaluate(_WATCH_HEAP)


def _heap(page: Page) -> str:
    return f"{page.workers[-1].evaluate('heap.buffer.byteLength') / 1e6:.0f} MB"


def _explore(page: Page, baseline: Page, host: Host) -> None:
    def run(text: str) -> dict[str, Any]:
        page.fill("#lab [name=text]", text)
        return _press(page, "lab", "run")

    def beside(ours: dict[str, Any], is_cached: bool = False) -> list[float]:
        ids = ours["ids"][-1:] if is_cached else ours["ids"]
        seconds, best = baseline.evaluate("([ids, cached]) => pass(ids, cached)", [ids, is_cached])
        if best != ours["best"]:
            raise RuntimeError(f"the baseline chose token {best}, and the course {ours['best']}")
        return [ours["seconds"], seconds, ours["shown"]]

    def row(label: str, timings: list[list[float]]) -> list[str]:
        ours, theirs, shown = map(statistics.median, zip(*timings, strict=True))
        return [
            label,
            *(f"{1000 * s:.0f} ms" for s in (ours, theirs)),
            f"{ours / theirs:.2f}",
            f"{shown:.2f} s",
        ]

    others = [["First run, with the download", f"{run(_text(16, 9))['shown']:.1f} s"]]
    shards = [(path, size) for path, size in host.sent if "/downloads/" in path]
    first = next(i for i, (path, _) in enumerate(shards) if "/update.0." in path)
    for label, files in (("Until layer 0 is shown", shards[:first]), ("In all", shards)):
        others.append([label, f"{sum(size for _, size in files) / 1e6:.1f} MB"])
    rows = [
        row(f"{tokens} tokens", [beside(run(_text(tokens, shift))) for shift in range(RUNS)])
        for tokens in (16, 64)
    ]
    others += [[f"Hover over a {n} of 64", latency(page, s)[1]] for n, s in _POINTED.items()]
    beside(run(_text(56, 0)))
    steps = [beside(_press(page, "lab", "add"), is_cached=True) for _ in range(RUNS)]
    rows.append(row("One more token after 60", steps))
    header = ["GPT-2", "The pass", f"ONNX Runtime Web {onnx_gpt2.VERSION}", "Ratio", "On screen"]
    print_table(header, rows)
    print_table(["GPT-2", ""], [*others, ["WebAssembly heap", _heap(page)]])


def _write(page: Page) -> None:
    def speed(model: str, attention: str, tokens: int) -> list[str]:
        page.select_option("#writer [name=model]", model)
        page.select_option("#writer [name=attention]", attention)
        page.fill("#writer [name=tokens]", str(tokens))
        runs = [_press(page, "writer", "generate") for _ in range(3)]
        rate = statistics.median(run["count"] / run["seconds"] for run in runs)
        return [f"{model}, {attention}", f"{rate:.1f}", _heap(page)]

    for path in sorted(EXERCISES.glob("*.py")):
        field = page.locator(f"#{path.stem}").get_by_role("textbox")
        field.scroll_into_view_if_needed()
        field.fill(source_of(path.stem, path.read_text("utf-8")))
        page.click(f"#{path.stem} [name=check]")
        page.locator(f"#{path.stem}[data-result=pass]").wait_for()
    rows = [speed("tiny", attention, 180) for attention in ("course", "mine")]
    rows += [speed(model, attention, 48) for model in LARGE for attention in ("course", "mine")]
    print_table(["Writing, with the prompt's pass", "Tokens a second", "Heap so far"], rows)


def main() -> None:
    sources = {name: download(name) for name in LARGE}
    with tempfile.TemporaryDirectory() as folder:
        build(BUNDLED_COURSE, Path(folder), models=sources)
        onnx_gpt2.publish(sources["gpt2"], Path(folder))
        with serving(Path(folder)) as host, chromium() as browser:
            with fresh_page(browser) as page, fresh_page(browser) as baseline:
                baseline.goto(f"{host.url}third-party-notices.txt")
                baseline.evaluate(onnx_gpt2.START)
                _open(page, host, "gpt2")
                _explore(page, baseline, host)
            with fresh_page(browser) as page:
                _open(page, host, "generate")
                _write(page)


if __name__ == "__main__":
    main()
