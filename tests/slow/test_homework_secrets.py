"""Searches every built file, however it is packed, for what a homework withholds."""

import base64
import gzip
import re
import zlib
from contextlib import suppress
from html import unescape

from support.homework import SECRETIVE, guides_course

WIDGETS = "week-1/widgets.yaml"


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


def test_no_built_file_holds_a_solution_a_mistake_a_hidden_case_or_the_gradebook(
    tmp_path,
):
    course = guides_course(tmp_path)
    course.write("week-1/distances.py", SECRETIVE)
    course.write("week-1/t.py", "import torch\ndef triple(zq_torch_local): return zq_torch_local*3")
    course.replace(WIDGETS, "points: 2", "points: 2\n  pytorch: t.py")
    wanted = SECRETS | {"visible result": "3703.5", "recorded mistake": "-3703.5"}
    wanted |= {"packs": "attention_core/functional", "gradebook": "attention_gradebook"}
    wanted |= {"its words": "Commonest mistakes"}
    searched = {}

    def found():
        assert course.run("build")[0] == 0
        files = [path for path in (course.folder / "dist").rglob("*") if path.is_file()]
        for path in files:
            if (data := path.read_bytes()) not in searched:
                parts = list(layers(data))
                searched[data] = {k for k in wanted if any(wanted[k].encode() in p for p in parts)}
        return {key for path in files for key in searched[path.read_bytes()]}

    assert found() == {"visible result", "recorded mistake", "packs"}
    course.replace(WIDGETS, "homework: true", "homework: false")
    assert found() >= SECRETS.keys() - {"hidden result"}
