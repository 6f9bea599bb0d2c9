import pytest

from site_builder.course.languages import use_own_locales
from support.courses import Course


@pytest.fixture
def course(tmp_path):
    return Course.tiny(tmp_path / "course")


@pytest.fixture(autouse=True)
def _no_course_leaves_its_strings():
    yield
    use_own_locales(None, "")


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ATTENTION_COURSE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"
