"""Searches every built file, however it is packed, for what a homework withholds."""

import base64
import gzip
import re
import zlib
from contextlib import suppress
from functools import cache
from html import unescape

import pytest

from support.homework import SECRETIVE, guides_course

pytestmark = pytest.mark.slow

WIDGETS, WORDS = "week-1/widgets.yaml", "week-1/en/words.yaml"


def layers(data):
    """The bytes, their text without markup, and the same of whatever is packed or encoded there."""
    yield data
    for decompress in gzip.decompress, zlib.decompress:
        with suppress(OSError, EOFError, zlib.error):
            yield from layers(decompress(data))
    with suppress(UnicodeDecodeError):
        text = re.sub(r"\\u00([0-9a-f]{2})", lambda found: chr(int(found[1], 16)), data.decode())
        yield unescape(re.sub(r"</?span[^>]*>", "", text)).encode()
        for run in re.findall(r"[A-Za-z0-9+/]{24,}+={0,2}", text):
            if len(run) % 4 == 0:
                yield from layers(base64.b64decode(run))


SECRETS = {
    "solution": "zq_solution_local",
    "pytorch": "zq_torch_local",
    "mistake": "zq_mistake_local",
    "comment": "zq_remark",
    "hidden code": "zq_hidden_local",
    "hidden input": "7331.25",
    "hidden result": "21993.75",
}


OF_THE_QUIZ = {
    "key": "86421.5",
    "wrong number": "97531.5",
    "explanation": "zq_why",
    "translated explanation": "zq_translated",
    "file of an explanation": "zq_worked",
}
OF_THE_GUIDE = {
    "distances": "positions[:, None] - positions[None, :]",
    "attend": "softmax(similarities)",
    "its hidden case": "draw(9, 6)",
    "scale": "That is the square root of 64",
    "no-root": "Take the square root.",
    "rows": "Each query shares out one whole",
    "keys": "The keys are the columns",
    "its key": '"answer":"8"',
    "the name of its key": "rows.right",
}
PUBLIC = {"visible result": "3703.5", "recorded mistake": "-3703.5"}
PACKS = {"packs": "attention_core/functional"}
GRADEBOOK = {"gradebook": "attention_gradebook", "its words": "Commonest mistakes"}
WANTED = SECRETS | OF_THE_QUIZ | OF_THE_GUIDE | PUBLIC | PACKS | GRADEBOOK


@cache
def held_by(data):
    parts = list(layers(data))
    return {key for key, text in WANTED.items() if any(text.encode() in part for part in parts)}


def found(course, *options):
    assert course.run("build", *options) == (0, [])
    files = [path for path in (course.folder / "dist").rglob("*") if path.is_file()]
    return {key for path in files for key in held_by(path.read_bytes())}


def publish_on_purpose(course):
    course.replace(WIDGETS, "homework: true", "homework: false")
    course.replace(WIDGETS, "kind: quiz", "kind: quiz\n  homework: false")


def test_the_released_guides_course_builds_unchanged_and_leaves_nothing_of_an_open_site(tmp_path):
    course = guides_course(tmp_path)
    unchanged = course.read(WIDGETS)
    publish_on_purpose(course)
    assert found(course) >= OF_THE_GUIDE.keys()
    course.write(WIDGETS, unchanged)
    assert found(course, "--strict") == PACKS.keys()


def test_no_built_file_holds_a_solution_a_key_a_hidden_case_or_the_gradebook(tmp_path):
    course = guides_course(tmp_path)
    course.write("week-1/distances.py", SECRETIVE)
    for backup in "distances.py~", "distances (copy).py", "en/answers.ipynb", "../solutions.py":
        course.write(f"week-1/{backup}", SECRETIVE)
    course.write("week-1/t.py", "import torch\ndef triple(zq_torch_local): return zq_torch_local*3")
    course.replace(WIDGETS, "points: 2", "points: 2\n  pytorch: t.py")
    course.replace(WIDGETS, "8, mistakes: {no-root: 64}", "86421.5, mistakes: {no-root: 97531.5}")
    course.write("week-1/worked.txt", "zq_worked")
    course.replace(WORDS, "That is the square root of 64.", '"zq_why, see [this](worked.txt)"')
    course.replace("course.yaml", "[en]", "[en, zh-Hans]\nfallback: true")
    course.write(
        "week-1/zh-Hans/words.yaml", "widgets: {quiz: {rows: {right: {why: zq_translated}}}}"
    )
    flagged = course.read(WIDGETS)
    course.replace(WIDGETS, "  homework: true\n", "")
    assert found(course) == {*PUBLIC, *PACKS}
    course.write(WIDGETS, flagged)
    publish_on_purpose(course)
    assert found(course) >= {*SECRETS, *OF_THE_QUIZ} - {"hidden result"}
