"""What is missing at the first build is named, and the next run carries on."""

import os
import subprocess

import pytest

from site_builder.base.tools import wheels
from support.courses import COMMAND, ENVIRONMENT, cache_with_tools

NODE_ADVICE = "install Node.js 20 or newer from nodejs.org and run the command again"
DOWNLOAD_ADVICE = (
    "check your connection, proxy or mirror settings and run the command again;"
    " finished steps are kept"
)


def run(course, *arguments, **settings):
    environment = os.environ | ENVIRONMENT | {name: str(value) for name, value in settings.items()}
    done = subprocess.run(
        [*COMMAND, *arguments], cwd=course.folder, env=environment, capture_output=True, text=True
    )
    assert "Traceback" not in done.stderr
    return done.returncode, done.stderr.splitlines()


def test_without_node_only_the_build_stops(course, own_cache, tmp_path):
    assert run(course, "check", PATH=tmp_path) == (0, [])
    code, lines = run(course, PATH=tmp_path)
    assert (code, lines[-1]) == (1, f'Node.js is needed, but "node" is not on PATH; {NODE_ADVICE}')
    assert not (course.folder / "dist").exists()


@pytest.mark.skipif(os.name == "nt", reason="the stand-in is a shell script")
def test_an_old_node(course, own_cache, tmp_path):
    (tmp_path / "node").write_text("#!/bin/sh\necho v18.19.0\n")
    (tmp_path / "node").chmod(0o755)
    code, lines = run(course, PATH=tmp_path)
    assert (code, lines[-1]) == (1, f"Node.js v18.19.0 is too old; {NODE_ADVICE}")


def test_a_failed_npm_download_leaves_nothing_behind(course, own_cache, tmp_path):
    code, lines = run(course, npm_config_offline="true", npm_config_cache=tmp_path / "empty")
    assert (code, lines[-1]) == (1, f"npm could not fetch the packages; {DOWNLOAD_ADVICE}")
    assert {entry.name.partition("-")[0] for entry in own_cache.iterdir()} == {"compiled", "prose"}


def test_after_a_failed_pip_download_the_next_run_carries_on(course, tmp_path):
    cache = cache_with_tools(tmp_path / "cache")
    for entry in cache.glob("wheels-*"):
        entry.unlink()
    offline = {"ATTENTION_COURSE_CACHE": cache, "PIP_NO_INDEX": 1}
    code, lines = run(course, **offline, PIP_FIND_LINKS=tmp_path.as_uri())
    assert (code, lines[-1]) == (1, f"pip could not fetch the packages; {DOWNLOAD_ADVICE}")
    resumed = run(course, **offline, PIP_FIND_LINKS=wheels()[0].parent.as_uri())
    assert resumed == (0, ["• Fetching NumPy and Jinja for the browser with pip (once)"])
    assert (course.folder / "dist/index.html").exists()
