"""A course with every sort of work that a learner can lose, on one page."""

import json
from functools import cache

import yaml

from site_builder.base.paths import ROOT
from site_builder.commands.build import build
from support.courses import Course
from support.hosting import EXAMPLE, OPTION

QUESTIONS = ["q1", "q2", "q3"]
WIDGETS = [
    {"id": "softmax", "kind": "exercise", "source": "softmax.py", "hints": 1},
    {
        "id": "quiz",
        "kind": "quiz",
        "homework": False,
        "questions": [{"id": q, "section": "#work", "wrong": ["no"]} for q in QUESTIONS],
    },
    {"id": "hand-in", "kind": "hand-in", "work": ["softmax", "quiz"]},
    {"id": "cell", "kind": "cell", "source": "first.py", "examples": {"second": "second.py"}},
    {"id": "lab", "kind": "mask-lab", "token_ids": [[5, 6, 7], [8, 0, 0]]},
    {"id": "shift", "kind": "label-shift", "text": "cats"},
    {"id": "play", "kind": "playground", "example": EXAMPLE},
]


@cache
def working_site(folder):
    course, starter = Course(folder / "working"), ROOT / "starter/first-steps"
    exercise = yaml.safe_load((starter / "en/words.yaml").read_bytes())["widgets"]["softmax"]
    question = {"question": "Well?", "right": OPTION, "no": OPTION | {"text": "Another."}}
    words = {
        "softmax": exercise | {"title": "Write a softmax"},
        "quiz": dict.fromkeys(QUESTIONS, question),
        "cell": {"examples": {"second": "Second"}},
    }
    figures = "".join(f"::: widget {widget['id']}\n\n" for widget in WIDGETS)
    for name, data in {
        "course.yaml": {"languages": ["en"], "chapters": ["one"]},
        "home/en/words.yaml": {"title": "Working"},
        "one/widgets.yaml": WIDGETS,
        "one/en/words.yaml": {"title": "One", "widgets": words},
        "one/en/lesson.md": f"## Some work {{#work}}\n\n{figures}",
        "one/softmax.py": (starter / "softmax.py").read_text(),
        "one/first.py": "first = 1\n",
        "one/second.py": "second = 2\n",
    }.items():
        course.write(name, data if isinstance(data, str) else json.dumps(data))
    build(course.folder, folder / "working-site")
    return folder / "working-site"
