"""One AdamW step of a small GPT in Chromium, beside jax-js and TensorFlow.js on WebAssembly.

Ours is gpt/program.py, run in a cell. The others are gpt/peers.js, where jax-js has the whole step
under `jit`. All have one thread, since the page is not isolated. They take turns, each turn from
the same weights on the same text, and without dropout their losses must agree. A figure is the
median of all steps but the first third of each turn, in which code is compiled.
"""

import json
import math
import shutil
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Page

from site_builder.commands.build import build

from .harness import chromium, fresh_page, npm_package, print_table, serving, wait_until_ready

JAX, TENSORFLOW = "0.1.25", "4.22.0"
TURNS = 3
_SOURCES = Path(__file__).with_name("gpt")
_GPT = {"layers": 4, "width": 64, "heads": 4, "batch": 16, "tokens": 32, "symbols": 72}
# What differs from that, and the steps of a turn. TensorFlow.js takes a fifth as many.
MODELS: dict[str, tuple[dict[str, float], int]] = {
    "4 layers, width 64, 16 × 32 tokens": ({}, 30),
    "2 layers, width 32, 8 × 16 tokens": ({"layers": 2, "width": 32, "batch": 8, "tokens": 16}, 90),
    "4 layers, width 128, 8 × 128 tokens": ({"width": 128, "batch": 8, "tokens": 128}, 6),
    "The first, with a list of heads and dropout": ({"dropout": 0.1}, 18),
}
_COURSE = {
    "course.yaml": "languages: [en]\nchapters: [one]\n",
    "home/en/words.yaml": "title: A\nsubtitle: B\n",
    "one/en/words.yaml": "title: A\nsubtitle: B\nsummary: C\n",
    "one/en/lesson.md": "::: widget it\n",
    "one/widgets.yaml": "- {id: it, kind: cell, source: code.py, seconds: 120}\n",
    "one/code.py": "import torch\n",
}


def _publish(folder: Path) -> None:
    for name, text in _COURSE.items():
        (folder / "course" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "course" / name).write_text(text)
    build(folder / "course", folder / "site")
    peers = folder / "site/peers"
    shutil.copytree(npm_package("@jax-js/jax", JAX) / "dist", peers)
    backend = npm_package("@tensorflow/tfjs-backend-wasm", TENSORFLOW) / "dist"
    core = npm_package("@tensorflow/tfjs", TENSORFLOW) / "dist/tf.min.js"
    scripts = _SOURCES / "peers.js", core, backend / "tf-backend-wasm.js"
    for file in *scripts, *backend.glob("*.wasm"):
        shutil.copy(file, peers)
    (peers / "index.html").write_text(
        '<script src="tf.min.js"></script><script src="tf-backend-wasm.js"></script>'
    )


def _in_cell(page: Page, call: str) -> Any:
    page.locator("#it").get_by_role("textbox").fill((_SOURCES / "program.py").read_text() + call)
    page.click("#it [name=run]")
    page.locator("#it:not([data-result])").wait_for()
    page.locator("#it[data-result]").wait_for()
    if not (printed := page.locator("#it output[name=printed]")).count():
        raise RuntimeError(page.locator("#it").inner_text())
    return json.loads(printed.inner_text())


def _compare(cell: Page, peers: Page, sizes: dict[str, float], steps: int) -> list[str]:
    times: dict[str, list[float]] = {"ours": [], "jax": [], "tensorflow": []}
    of_peer = "async (given) => (await import('./peers.js')).turn(...given)"
    for _ in range(TURNS):
        turns = {"ours": _in_cell(cell, f"turn({sizes}, {steps})")}
        for name, count in ("jax", steps), ("tensorflow", max(steps // 5, 2)):
            turns[name] = peers.evaluate(of_peer, [name, sizes, count])
        for name, turn in turns.items():
            times[name] += turn["times"][math.ceil(len(turn["times"]) / 3) :]
            pairs = list(zip(turn["losses"][:5], turns["ours"]["losses"], strict=False))
            if not sizes["dropout"] and not all(math.isclose(*two, rel_tol=1e-3) for two in pairs):
                raise RuntimeError(f"the losses of {name} are not ours: {pairs}")
    ours, jax, tensorflow = map(median, times.values())
    return [*(f"{each:.1f} ms" for each in (ours, jax, tensorflow)), f"{ours / jax:.2f}"]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        _publish(Path(folder))
        with serving(Path(folder, "site")) as host, chromium() as browser:  # noqa: SIM117
            with fresh_page(browser) as cell, fresh_page(browser) as peers:
                peers.goto(f"{host.url}peers/index.html")
                cell.goto(f"{host.url}en/one/index.html")
                wait_until_ready(cell)
                usual = _GPT | {"dropout": 0}
                print_table(
                    ["A step", "Ours", f"jax-js {JAX}", f"TensorFlow.js {TENSORFLOW}", "To jax-js"],
                    (
                        [label, *_compare(cell, peers, usual | sizes, steps)]
                        for label, (sizes, steps) in MODELS.items()
                    ),
                )
                levels = _in_cell(cell, f"memory({usual}, [100, 1000, 2000])")
                print_table(["After steps", "Heap", "Python's objects"], levels)


if __name__ == "__main__":
    main()
