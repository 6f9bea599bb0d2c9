"""How long the gradebook takes for a class.

A Moodle zip holds 120 hand-ins of three exercises, among them every awkward one of
homework_class.py. The time runs in Chromium, from choosing the zip until the CSV can be saved, and
every row of that is then compared with the points that it should have. The baseline is a class of
the same size whose every answer is `pass`: a new worker for each student, with nothing to grade.
"""

import csv
import tempfile
import threading
import time
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Browser

from site_builder.commands.gradebook import gradebook_site
from site_builder.commands.gradebook_server import listen

from . import homework_class as made
from .harness import chromium, fresh_page, print_table

STUDENTS = 120
NOTE_PROGRESS = """() => {
    const bar = document.querySelector("progress"), times = (window.steps = new Map());
    new MutationObserver(() => times.has(bar.value) || times.set(bar.value, performance.now()))
        .observe(bar, { attributes: true });
}"""


def grade(browser: Browser, url: str, submissions: list[made.Submission]) -> list[object]:
    data = made.zipped({made.moodle_path(at, one): one.data for at, one in enumerate(submissions)})
    with fresh_page(browser) as page:
        page.goto(url)
        page.evaluate(NOTE_PROGRESS)
        started = time.monotonic()
        page.set_input_files("[name=files]", {"name": "class.zip", "mimeType": "", "buffer": data})
        page.locator("[data-gradebook=done]").wait_for(timeout=0)
        seconds = time.monotonic() - started
        steps = page.evaluate("[...steps.values()]")
        with page.expect_download() as download:
            page.click("[name=csv]")
        with Path(download.value.path()).open(encoding="utf-8-sig", newline="") as file:
            if wrong := made.misgraded(submissions, list(csv.DictReader(file))):
                raise RuntimeError("\n".join(wrong))
    pause = max(later - earlier for earlier, later in pairwise(steps)) / 1000
    return [len(submissions), f"{seconds:.0f}", len(steps) - 1, f"{pause:.1f}"]


def main() -> None:
    awkward = made.awkward()
    mixed = [made.ordinary(number + 1) for number in range(STUDENTS - len(awkward))]
    for at, one in enumerate(awkward):
        mixed.insert(9 * at, one)
    nothing = dict.fromkeys(made.POINTS, "pass")
    idle = [
        made.Submission("idle", made.hand_in("idle", f"s{n}", nothing), 0) for n in range(STUDENTS)
    ]
    with tempfile.TemporaryDirectory() as folder:
        site = gradebook_site(made.write_course(Path(folder)))
    with listen(site, 0) as server, chromium() as browser:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        rows = [
            [label, *grade(browser, server.url, submissions)]
            for label, submissions in (("A class", mixed), ("Baseline: nothing to grade", idle))
        ]
        server.shutdown()
    print_table(["Zip", "Files", "Seconds", "Steps of the progress bar", "Longest pause (s)"], rows)


if __name__ == "__main__":
    main()
