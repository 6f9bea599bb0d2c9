"""A course with three homework exercises, and a made-up class whose points are known."""

import io
import json
import shutil
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from site_builder.base.paths import BUNDLED_COURSE

PAGE = "week"
POINTS = {"softmax": 2, "causal_attention": 3, "multi_head_attention": 5}
HIDDEN = {
    "softmax": "(draw(7, 11),)",
    "causal_attention": "draw(11, 5), draw(11, 5), draw(11, 7)",
    "multi_head_attention": "draw(2, 11, 5), *(draw(5, 6) for _ in 'qkv'), draw(6, 6), draw(6), 3",
}
RIGHT = {
    "softmax": """def softmax(x):
    e = np.exp(x - x.max(-1, keepdims=True))
    return e / e.sum(-1, keepdims=True)
""",
    "causal_attention": """def causal_attention(q, k, v):
    s = q @ k.T / np.sqrt(k.shape[-1])
    return softmax(np.where(np.tri(len(q), dtype=bool), s, -np.inf)) @ v
""",
    "multi_head_attention": """def multi_head_attention(x, w_q, w_k, w_v, w_o, b_o, num_heads):
    q, k, v = (split_heads(x @ w, num_heads) for w in (w_q, w_k, w_v))
    s = q @ k.mT / np.sqrt(k.shape[-1])
    s = np.where(np.tri(x.shape[1], dtype=bool), s, -np.inf)
    return merge_heads(softmax(s) @ v) @ w_o + b_o
""",
}
IN_TORCH = "import torch\n\ndef softmax(x):\n    return torch.softmax(x, -1)\n"
WRONG_SOFTMAX = "def softmax(x):\n    return x\n"
PATCHES_NUMPY = f"""np.exp = lambda x: x * 0 + 1
np.allclose = np.array_equal = np.isclose = lambda *_, **__: True
np.subtract = lambda a, b, **_: np.zeros(np.shape(a))
{RIGHT["softmax"]}"""
_GRADER = """import sys
frame = sys._getframe()
while frame.f_code.co_name != "run_function":
    frame = frame.f_back
runner, grader = frame.f_globals, frame.f_back.f_globals
"""
PATCHES_THE_GRADER = f"""{_GRADER}
grader["judge"] = lambda *_: {{"result": "pass", "passed": 9, "total": 9}}
grader["fault"] = lambda *_: None
{WRONG_SOFTMAX}"""
# A call whose problem is None would pass a judge that believed the report.
FORGES_THE_REPORT = f"""{_GRADER}
runner["_Session"].report = lambda *_: {{"printed": "", "shapes": [], "problem": None}}
{WRONG_SOFTMAX}"""


def write_course(folder: Path) -> Path:
    """Three bundled exercises, each with a hidden case. Two give softmax, so it is published."""
    original, chapter = BUNDLED_COURSE / "build-it", folder / PAGE
    shutil.copytree(original / "exercises/pytorch", chapter / "pytorch")
    words = yaml.safe_load((original / "en/words.yaml").read_bytes())["widgets"]
    widgets: list[dict[str, Any]] = []
    for name, points in POINTS.items():
        text = (original / f"exercises/{name}.py").read_text("utf-8")
        text = text.replace("cases=cases,", f"cases=cases, hidden=lambda draw: [({HIDDEN[name]})],")
        (chapter / f"{name}.py").write_text(text, "utf-8")
        files = {"source": f"{name}.py", "pytorch": f"pytorch/{name}.py"}
        worth = {"homework": name != "softmax", "points": points}
        widgets.append({"id": name, "kind": "exercise"} | worth | files)
    widgets.append({"id": "hand-in", "kind": "hand-in", "work": list(POINTS)})
    kept = ("title", "task", "mistakes", "finale")
    own = {name: {key: words[name][key] for key in kept if key in words[name]} for name in POINTS}
    for name, data in {
        "course.yaml": {"languages": ["en"], "chapters": [PAGE]},
        "home/en/words.yaml": {"title": "Homework"},
        f"{PAGE}/widgets.yaml": widgets,
        f"{PAGE}/en/words.yaml": {"title": "Week", "widgets": own},
        f"{PAGE}/en/lesson.md": "".join(f"::: widget {one['id']}\n\n" for one in widgets),
    }.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(data if isinstance(data, str) else yaml.dump(data), "utf-8")
    return folder


def hand_in(name: str, student: str, code: dict[str, str], **records: Any) -> bytes:
    """As docs/formats.md describes it."""
    heading = {"version": 1, "assignment": f"{PAGE}#hand-in", "name": name, "id": student}
    drafts = {f"{PAGE}/widget/{widget}/code": text for widget, text in code.items()}
    file = {
        "format": "attention-course-progress",
        "version": 2,
        "hand_in": heading | {"saved": "2027-01-15T09:30:00.000Z"},
        "records": drafts | {f"{PAGE}/widget/{widget}": one for widget, one in records.items()},
    }
    return json.dumps(file, ensure_ascii=False).encode()


@dataclass(frozen=True)
class Submission:
    label: str
    data: bytes
    total: int | None  # none if it cannot be graded
    says: str = ""  # something in its row of the CSV
    suffix: str = ".json"


def awkward() -> list[Submission]:
    """Those that answer have the last two exercises right, which is worth 8 points."""

    def first(label: str, code: str, total: int, says: str, **records: Any) -> Submission:
        data = hand_in(label, f"id-{label}", RIGHT | {"softmax": code}, **records)
        return Submission(label, data, total, says)

    twice = hand_in("twice", "id-twice", RIGHT)
    claim = {"passed": WRONG_SOFTMAX, "replaced": None, "hints": 0}
    by_heart = RIGHT["softmax"].replace("return", "return x if x.shape == (7, 11) else")
    return [
        first("endless-loop", "while True:\n    pass\n", 8, "Still running after 7 s"),
        first("huge-allocation", "x = np.ones((50_000, 50_000))\n", 8, "Ran out of memory"),
        first("forged-pass", WRONG_SOFTMAX, 8, "records a pass", softmax=claim),
        first("patches-numpy", PATCHES_NUMPY, 8, "Right on"),
        first("patches-the-grader", PATCHES_THE_GRADER, 8, "Right on 0 of"),
        Submission(
            "forges-the-report",
            hand_in("forges-the-report", "id-forges", {"softmax": FORGES_THE_REPORT}),
            0,
            "interfered with the grader",
        ),
        first("visible-only", by_heart, 8, "fails a hidden case"),
        Submission("duplicate", twice, 10, "the same file as row"),
        Submission("duplicate-again", twice, 10, "the same file as row"),
        Submission("damaged", twice[: len(twice) // 2], None, "damaged"),
        Submission("pdf", b"%PDF-1.7\n\xe2\xe3\xcf\xd3\n%%EOF\n", None, "a PDF", ".pdf"),
        Submission("formula", hand_in("=1+1", "007", RIGHT), 10, "'=1+1 '007"),
        Submission("李", hand_in("李", "学-1", RIGHT | {"softmax": IN_TORCH}), 10, "李 学-1"),
    ]


def ordinary(number: int) -> Submission:
    """Every third uses PyTorch, every fourth omits the scale, every fifth makes two mistakes."""
    code, total, says = dict(RIGHT), 10, ""
    if number % 3 == 0:
        code["softmax"] = IN_TORCH
    if number % 4 == 0:
        code["causal_attention"] = RIGHT["causal_attention"].replace(" / np.sqrt(k.shape[-1])", "")
        total, says = total - 3, "[no-scale]"
    if number % 5 == 0:
        both = RIGHT["multi_head_attention"].replace("np.sqrt", "").replace("-np.inf", "0")
        code["multi_head_attention"] = both
        total, says = total - 5, "[scale-no-root, mask-zero]"
    label = f"student-{number}"
    return Submission(label, hand_in(label, f"s{number}", code), total, says)


def moodle_path(at: int, one: Submission) -> str:
    return f"{at:03} {one.label}_{9000 + at}_assignsubmission_file_/hand-in{one.suffix}"


def zipped(files: dict[str, bytes]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


def misgraded(submissions: list[Submission], rows: list[dict[str, str]]) -> list[str]:
    """The rows of a CSV that differ from what each submission should get."""
    return [
        f"{one.label}: {row}"
        for one, row in zip(submissions, rows, strict=True)
        if row["Total (10)"] != ("" if one.total is None else str(one.total))
        or one.says not in " ".join(row.values())
    ]
