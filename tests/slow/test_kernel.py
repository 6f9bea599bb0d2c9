"""The SIMD kernel in Chromium's own Python, against NumPy's product."""

from playwright.sync_api import expect

from site_builder.commands.build import build
from support.browsing import visiting

KIND = """
from dataclasses import dataclass
import numpy as np
from attention_core.models.products import with_kernel, with_numpy
from attention_widgets.events import Job
from attention_widgets.specs import Record

@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    pass

@dataclass(frozen=True)
class State:
    asked: bool = False
    answer: str = ""

def update(spec, state, event):
    return State(True) if event.name == "go" else State(False, event.value)

def job(spec, state):
    return Job(1, f"{__name__}:compare", None) if state.asked else None

def compare(_, host):
    rng, count = np.random.default_rng(0), 0
    sizes = [(1, 1, 1), (1, 4, 8), (2, 5, 9), (3, 7, 768), (64, 130, 96), (1, 1027, 577)]
    for tokens, rows, width in sizes + rng.integers(1, 40, (150, 3)).tolist():
        x = rng.normal(size=(width, tokens)).T
        values = rng.normal(size=(rows, width)) * 10.0 ** rng.integers(-7, 4, (rows, 1))
        for matrix in values.astype("f2"), (values.astype("f4").view("u4") >> 16).astype("u2"):
            size = with_numpy(abs(x), (matrix.view("u2") & 0x7FFF).view(matrix.dtype))
            gap = abs(with_kernel(x, matrix, host.kernel) - with_numpy(x, matrix))
            count += bool((gap <= 1e-5 * size).all())
    return count
"""
FILES = {
    "course.yaml": "languages: [en]\nchapters: [one]\n",
    "home/en/words.yaml": "title: A\nsubtitle: B\n",
    "one/en/words.yaml": "title: A\nsubtitle: B\nsummary: C\n",
    "one/en/lesson.md": "::: widget it\n",
    "one/widgets.yaml": "- {id: it, kind: compare}\n",
    "kinds/compare/__init__.py": KIND,
    "kinds/compare/view.html": '<button name="go">Go</button><output>{{ state.answer }}</output>',
    "kinds/compare/words/en.yaml": "go: Go\n",
}


def test_it_agrees_at_any_size_in_both_formats(browser, tmp_path):
    for name, text in FILES.items():
        (tmp_path / "course" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "course" / name).write_text(text)
    build(tmp_path / "course", tmp_path / "site")
    with visiting(browser, (tmp_path / "site/en/one/index.html").as_uri()) as page:
        page.click("[name=go]")
        expect(page.locator("#it output")).to_have_text("312")
