"""The output is reproducible, and nothing of a teacher's is lost in it."""

import json
import os
import shutil
import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from site_builder.base.problems import BuildError
from site_builder.site import lock, output
from site_builder.site.output import NOT_FOUND, RECORD, signed, write_site
from support.courses import COMMAND, ENVIRONMENT, cache_with_tools, snapshot

OLD = {"index.html": b"old", "en/gone/index.html": b"old", "assets/old.js": b"old"}
NEW = {"index.html": b"new", "en/added/index.html": b"new", "assets/new.js": b"new"}


def site_in(folder):
    return {name: data for name, data in snapshot(folder).items() if name != RECORD}


def test_two_builds_are_byte_identical(course, tmp_path):
    """They differ in folder and in the order of sets, and each compiles everything anew."""
    sites = []
    for name, seed in ("a", "1"), ("其他 b", "2"):
        content, out = tmp_path / name, tmp_path / f"out-{seed}"
        assert course.run("new", content) == (0, [])
        cache = cache_with_tools(tmp_path / f"cache-{seed}")
        settings = {**ENVIRONMENT, "PYTHONHASHSEED": seed, "ATTENTION_COURSE_CACHE": str(cache)}
        command = [*COMMAND, "--content", content, "--out", out]
        subprocess.run(command, env=os.environ | settings, check=True)
        sites.append({p.relative_to(out): p.read_bytes() for p in out.rglob("*") if p.is_file()})
    assert sites[0] == sites[1]


def test_only_files_of_an_earlier_build_are_deleted(tmp_path):
    write_site(OLD, tmp_path)
    mine = {"CNAME": b"mine", "assets/notes.pdf": b"mine"}
    for name, data in mine.items():
        (tmp_path / name).write_bytes(data)
    write_site(NEW, tmp_path)
    assert site_in(tmp_path) == NEW | mine
    assert not (tmp_path / "en/gone").exists()


@pytest.mark.parametrize("name", ["index.html", "en", "index.html/inner"])
def test_a_file_that_no_build_wrote_is_never_replaced(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(BuildError, match="no build wrote this, and it is in the way"):
        write_site(NEW, tmp_path)
    assert snapshot(tmp_path) == {name: b"mine"}


def test_the_record_cannot_point_outside_the_site(tmp_path):
    write_site(OLD, tmp_path / "out")
    (tmp_path / "thesis").write_bytes(b"mine")
    (tmp_path / "out" / RECORD).write_text(json.dumps([*OLD, "../thesis", f"{tmp_path}/thesis"]))
    write_site(NEW, tmp_path / "out")
    assert (tmp_path / "thesis").exists()


@pytest.mark.parametrize("record", ["{", '"index.html"', "[1]"])
def test_a_damaged_record_deletes_nothing(tmp_path, record):
    write_site(OLD, tmp_path)
    (tmp_path / RECORD).write_text(record)
    with pytest.raises(BuildError, match="the list of built files is damaged"):
        write_site(NEW, tmp_path)
    assert site_in(tmp_path) == OLD


def test_a_damaged_copy_is_mended(tmp_path):
    (tmp_path / "source").write_bytes(b"good")
    write_site({"assets/a": tmp_path / "source"}, tmp_path / "out")
    (tmp_path / "out/assets/a").write_bytes(b"evil")
    os.utime(tmp_path / "out/assets/a", (0, 0))
    write_site({"assets/a": tmp_path / "source"}, tmp_path / "out")
    assert site_in(tmp_path / "out") == {"assets/a": b"good"}


@pytest.mark.parametrize("fault", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_an_interrupted_build_leaves_the_old_site_whole(tmp_path, monkeypatch, fault):
    def fail(*_):
        raise fault

    write_site(OLD, tmp_path)
    before = snapshot(tmp_path)
    monkeypatch.setattr(shutil, "copyfile", fail)
    with pytest.raises((KeyboardInterrupt, BuildError)):
        write_site({**NEW, "last": Path(__file__)}, tmp_path)
    assert snapshot(tmp_path) == before


def test_ctrl_c_waits_until_the_files_are_in_place(tmp_path, monkeypatch):
    def interrupted(out, address, remove=output._remove):
        signal.raise_signal(signal.SIGINT)
        remove(out, address)

    write_site(OLD, tmp_path)
    monkeypatch.setattr(output, "_remove", interrupted)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # background jobs ignore it
    try:
        with pytest.raises(KeyboardInterrupt):
            write_site(NEW, tmp_path)
    finally:
        signal.signal(signal.SIGINT, before)
    assert site_in(tmp_path) == NEW


def test_out_that_is_a_file(course):
    code, (message,) = course.run("build", "--out", "course.yaml")
    assert (code, message.split(";")[0]) == (
        1,
        "course.yaml:1: no build wrote this, and it is in the way",
    )


def test_a_second_build_waits_for_the_first(tmp_path, monkeypatch):
    """The second starts when the first has half of its files written aside."""
    waiting, second = threading.Event(), []

    def staged(path, content, real=output._staged):
        if path.name == "2" and not second:
            second.append(pool.submit(write_site, NEW, tmp_path))
            second[0].add_done_callback(lambda _: waiting.set())
            waiting.wait()
        return real(path, content)

    monkeypatch.setattr(output, "_staged", staged)
    monkeypatch.setattr(lock, "announce", lambda _: waiting.set())
    with ThreadPoolExecutor() as pool:
        write_site(OLD, tmp_path)
        second[0].result()
    assert site_in(tmp_path) == NEW


def test_our_404_page_is_renewed(tmp_path):
    for page in b"old", b"new":
        write_site({NOT_FOUND: signed(page)}, tmp_path)
    assert site_in(tmp_path)[NOT_FOUND].startswith(b"new")


@pytest.mark.parametrize("built_before", [False, True])
@pytest.mark.parametrize("mine", [b"mine", b"", signed(b"old").replace(b"old", b"edited")])
def test_a_teachers_own_404_page_stays(tmp_path, built_before, mine):
    if built_before:
        write_site(OLD | {NOT_FOUND: signed(b"old")}, tmp_path)
    (tmp_path / NOT_FOUND).write_bytes(mine)
    for _ in range(2):
        write_site(NEW | {NOT_FOUND: signed(b"new")}, tmp_path)
        assert site_in(tmp_path) == NEW | {NOT_FOUND: mine}
