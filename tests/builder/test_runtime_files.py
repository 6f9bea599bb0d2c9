"""What the quick start leaves out, no bundled widget misses."""

import re
from importlib import import_module

import pytest

from site_builder.base.paths import PYTHON_ROOT, files_under
from site_builder.site.runtime.numpy_module import MODULE
from site_builder.site.runtime.stand_ins import DEFERRED
from site_builder.site.runtime.wide_integers import widened

# These print code, run in the build, and run in a job, which has all of NumPy.
EXEMPT = ("playground/listing.py", "training/survey.py", "cell/worker.py", "models/program.py")


def deferred_names():
    modules = [import_module(name) for name in DEFERRED if name.startswith("numpy.lib.")]
    return {name for module in modules for name in getattr(module, "__all__", ())}


@pytest.mark.parametrize("package", ["attention_core", "attention_widgets"])
def test_no_widget_uses_a_deferred_part_of_numpy(package):
    deferred = deferred_names() | {"random", "fft", "ma", "polynomial", "median"}
    assert {"histogram", "nanmax", "loadtxt"} <= deferred
    for path in files_under(PYTHON_ROOT / package, "*.py"):
        if not path.as_posix().endswith(EXEMPT):
            code = re.sub("#.*", "", path.read_text("utf-8"))
            assert not deferred & set(re.findall(r"\bnp\.(\w+)", code)), path
            assert set(re.findall(r"\blinalg\.(\w+)", code)) <= {"norm"}, path


def test_a_numpy_that_the_patches_do_not_fit_stops_the_build():
    with pytest.raises(ValueError, match="does not fit this NumPy"):
        widened({MODULE: b"another release"})
