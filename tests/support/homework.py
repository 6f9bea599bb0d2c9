"""The course of docs/homework.md, answers to it, and the gradebook as a teacher uses it."""

import csv
import io
from pathlib import Path

from playwright.sync_api import expect

from support.courses import Course, running_server
from support.guides import follow

SAMPLE = Path(__file__).parents[1] / "data/hand_in_v1.json"
RELEASED_GUIDE = SAMPLE.with_name("homework_guide_v1.md")
DISTANCES = "def distances(n):\n    return [[i - j for j in range(n)] for i in range(n)]\n"
FLIPPED = DISTANCES.replace("i - j", "j - i")
ATTEND = """import torch
def attend(q, k, v):
    return torch.softmax(q @ k.T / k.shape[-1] ** 0.5, -1) @ v
"""
UNSCALED = ATTEND.replace(" / k.shape[-1] ** 0.5", "")
SECRETIVE = """\
import numpy as np
from attention_widgets.grading import Exercise
# zq_remark
def twice(x):
    return np.multiply(x, 2)
def triple(x):
    zq_solution_local = twice(x)
    return zq_solution_local + x
np.testing.assert_equal(triple(1), 3)
def hidden(draw):
    zq_hidden_local = np.array([7331.25])
    yield (zq_hidden_local,)
EXERCISE = Exercise(
    solution=triple, starter="def triple(x): ...", example=(np.array([1234.5]),), given=[twice],
    cases=lambda draw: [(draw(3),)], hidden=hidden,
    mistakes={"sign": [lambda zq_mistake_local: -3 * zq_mistake_local]},
)
"""


def guides_course(folder, guide=RELEASED_GUIDE):
    """By default as first released, which is the course that SAMPLE was made in."""
    assert Course(folder).run("new", "my-course") == (0, [])
    course = Course(folder / "my-course")
    assert follow(guide, course) == 6
    return course


def running_gradebook(folder):
    return running_server("gradebook", "gradebook", cwd=folder)


def drop(page, files):
    """Waits until they are graded."""
    chosen = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    page.set_input_files("[name=files]", chosen)
    expect(page.locator("main")).to_have_attribute("data-gradebook", "done", timeout=180_000)


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return Path(download.value.path()).read_bytes()


def csv_rows(text):
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:], newline="")))


def saved_rows(page):
    return csv_rows(downloaded(page, page.locator("[name=csv]")).decode())
