import pytest

from support.courses import Course


@pytest.fixture
def course(tmp_path):
    return Course.tiny(tmp_path / "course")


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ATTENTION_COURSE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"
