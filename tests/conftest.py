import json
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from site_builder.base.paths import BUNDLED_COURSE
from site_builder.commands.build import build
from support.courses import Course

pytest_plugins = ["support.browsing", "support.hosting"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_ignore_collect(collection_path, config):
    """Slow files import packages that only `test --slow` installs, so they must not be opened."""
    if config.option.markexpr == "not slow" and collection_path.match("test_*.py"):
        return b"\npytestmark = pytest.mark.slow\n" in collection_path.read_bytes() or None
    return None


@pytest.fixture(scope="session")
def book():
    """The values that the book prints; the file names its source and author."""
    return json.loads((Path(__file__).parent / "data/book_outputs.json").read_text())


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The bundled course, built two folders below what `site_url` serves. Don't change it."""
    out = tmp_path_factory.mktemp("www") / "some" / "course"
    build(BUNDLED_COURSE, out)
    return out


@pytest.fixture
def course(tmp_path):
    return Course.tiny(tmp_path / "course")


@pytest.fixture
def course_copy(tmp_path):
    return Path(shutil.copytree(BUNDLED_COURSE, tmp_path / "content"))
