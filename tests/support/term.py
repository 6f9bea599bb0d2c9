"""A week's homework in two languages, which a teacher corrects during term."""

import json
from pathlib import Path

from attention_gradebook import student
from attention_gradebook.judge import Judge
from attention_widgets.jobs import Host
from attention_widgets.words import Words
from site_builder.commands.gradebook import courses
from site_builder.course.templating import environment
from support.courses import PIXEL, Course

DATA = Path(__file__).parents[1] / "data"
WIDGETS, EN, ZH = "one/widgets.yaml", "one/en/words.yaml", "one/zh-Hans/words.yaml"
CODE = "def double(x):\n    return x + x\n"
_WORDS = """\
title: Week one
widgets:
  double: {title: Doubling, task: Double it.}
  quiz:
    title: Four *questions*
    other: zq-other
    rows:
      question: What does a row belong to?
      right: {text: A qeury, why: "zq-why ![zq](zq-picture.png)"}
      zq-keys: {text: A key, why: zq-columns}
      zq-heads: {text: A head, why: zq-never}
    scale:
      question: What are the scores divided by?
      right: {why: zq-root}
      zq-no-root: {why: zq-take}
    share:
      question: What is {n} times 1111?
      right: {why: "It is {product}."}
      zq-sum: {why: zq-adds}
    pick:
      question: And {n} times 1111 again?
      right: {why: "It is {product}."}
      zq-sum: {why: zq-adds}
"""
_LESSON = """\
## Work {#work}

::: widget double

::: widget quiz

::: widget hand-in
"""
FILES = {
    "course.yaml": "languages: [en, zh-Hans]\nchapters: [one]\n",
    "home/en/words.yaml": "title: Term",
    "home/zh-Hans/words.yaml": "title: 学期",
    WIDGETS: """\
- {id: double, kind: exercise, source: double.py, homework: true}
- id: quiz
  kind: quiz
  questions:
    - {id: rows, section: "#work", wrong: [zq-keys, zq-heads], sections: {zq-keys: "#double"}}
    - {id: scale, section: "#work", answer: 8.125, mistakes: {zq-no-root: 64.125}}
    - {id: share, section: "#work", source: zq_sums.py, sum: zq_times, typed: true}
    - {id: pick, section: "#work", source: zq_sums.py, sum: zq_times}
- {id: hand-in, kind: hand-in, work: [double, quiz]}
""",
    "one/double.py": """\
import numpy as np
from attention_widgets.grading import Exercise
def double(x):
    return np.multiply(x, 2)
EXERCISE = Exercise(
    solution=double, starter="def double(x): ...", example=(np.ones(2),),
    cases=lambda draw: [(draw(3),)],
)
""",
    "one/zq_sums.py": """\
from attention_widgets.sums import Sum, integer
def zq_times(rng):
    n = integer(rng, 2, 9)
    return Sum({"n": n, "product": n * 1111}, {"right": n * 1111, "zq-sum": n + 1111})
""",
    "one/zq-picture.png": PIXEL,
    EN: _WORDS,
    ZH: _WORDS.replace("A qeury", "一个查询")
    .replace("A key", "一个键")
    .replace("A head", "一个头")
    .replace("Doubling", "加倍"),
    "one/en/lesson.md": _LESSON,
    "one/zh-Hans/lesson.md": _LESSON,
}


def term_course(folder):
    course = Course(folder)
    for name, content in FILES.items():
        course.write(name, content)
    return course


def swap(course, name, one, other):
    for old, new in (one, "\0"), (other, one), ("\0", other):
        course.replace(name, old, new)


def rename(course, old, new):
    """A widget."""
    course.replace(WIDGETS, f"id: {old}", f"id: {new}")
    work = course.read(WIDGETS).rpartition("work: ")[2]
    course.replace(WIDGETS, work, work.replace(old, new))
    course.write(WIDGETS, course.read(WIDGETS).replace(f'"#{old}"', f'"#{new}"'))
    for words in EN, ZH:
        course.replace(words, f"  {old}:", f"  {new}:")
        course.replace(words.replace("words.yaml", "lesson.md"), f"widget {old}", f"widget {new}")


def hand_in(records):
    file = json.loads((DATA / "hand_in_v2.json").read_bytes())
    return json.dumps(file | {"records": records}).encode()


def marks(course, data):
    """By the widget's id, with the notes in words."""
    told = courses(course.folder)[0]["en"]
    judge, found = Judge(told, environment()), {}
    for target, work in judge.read("a.json", data)["work"].items():
        report = ""
        if "code" in work:
            args = {"inputs": told["exercises"][target]["inputs"], "code": work["code"]}
            report = json.dumps(student.run(args, Host(print, None)))
        mark = judge.mark(target, work, report)["mark"]
        notes = (Words(told["words"]).plain(one["word"], **one["values"]) for one in mark["notes"])
        found[target.partition("#")[2]] = mark["points"], mark["result"], " ".join(notes)
    return found
