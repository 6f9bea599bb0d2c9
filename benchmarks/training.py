"""How long a training run takes in Chromium, from pressing Train until its result shows.

The first run includes starting the job worker; the others are the median of five. The baseline
is the same job in this machine's own Python. Run it with `python -m benchmarks.training`.
"""

import time
from collections.abc import Callable
from functools import partial
from statistics import median
from unittest.mock import Mock

from playwright.sync_api import Page

from attention_widgets.events import Event
from attention_widgets.kinds import training
from attention_widgets.kinds.training.spec import Spec
from attention_widgets.kinds.training.trainer import train
from site_builder.base.paths import BUNDLED_COURSE
from site_builder.survey import trainer_spec

from .harness import course_page, print_table

REPEATS = 5


def seconds(work: Callable[[], object], repeats: int = REPEATS) -> str:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return f"{median(times):.2f}"


def train_in_browser(page: Page) -> None:
    page.click("#trainer [name=train]")
    page.wait_for_function("() => document.getElementById('trainer').dataset.result === 'done'")


def train_natively(spec: Spec, task: str) -> None:
    state = training.start(spec)
    for event in (Event("task", task), Event("train")):
        state = training.update(spec, state, event)
    job = training.job(spec, state)
    assert job is not None
    train(job.args, Mock())


def main() -> None:
    spec = trainer_spec(BUNDLED_COURSE / "train", "trainer")
    with course_page("train") as page:
        in_browser = partial(train_in_browser, page)
        rows = [[f"{spec.tasks[0]}, first run", seconds(in_browser, 1), ""]]
        for task in spec.tasks:
            page.select_option("#trainer [name=task]", task)
            rows.append([task, seconds(in_browser), seconds(partial(train_natively, spec, task))])
    print_table(["Run", "Chromium (s)", "Native (s)"], rows)


if __name__ == "__main__":
    main()
