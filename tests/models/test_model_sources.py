"""A large model is fetched at its pinned commit."""

import pytest
from huggingface_hub import constants

from site_builder.models.sources import LARGE, SOURCES, download

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", LARGE)
def test_a_newer_main_branch_in_the_cache_is_not_taken(name, tmp_path, monkeypatch):
    source, newer = SOURCES[name], "f" * 40
    monkeypatch.setitem(SOURCES, name, source._replace(files=("config.json",)))
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    kept = tmp_path / f"models--{source.repository.replace('/', '--')}"
    for path, text in {"refs/main": newer, f"snapshots/{newer}/config.json": "{}"}.items():
        (kept / path).parent.mkdir(parents=True)
        (kept / path).write_text(text)
    folder = download(name)
    assert folder == kept / "snapshots" / source.revision
    assert f'"model_type": "{source.architecture}"' in (folder / "config.json").read_text()
