"""The command that trains the model tiny, and the program that a learner downloads."""

import json
import math
import subprocess
import sys

import pytest

from site_builder.models.checkpoint import Checkpoint
from support import real_models
from support.widgets import Driver
from support.writing import FUNCTIONS, solution, work

pytestmark = pytest.mark.slow


def test_training_on_any_text_gives_a_model_that_the_course_reads(tmp_path):
    (text := tmp_path / "any.txt").write_text("一 one, 二 two, 三 three.\r\n" * 400, "utf-8-sig")
    command = [sys.executable, "-m", "site_builder.models.train", text, tmp_path, "--steps=12"]
    subprocess.run(command, check=True)
    assert (
        json.loads((tmp_path / "training.json").read_bytes())["held_out_loss"] < math.log(256) - 1
    )
    assert not Checkpoint(tmp_path, "tiny").weights().missing


def test_a_download_in_both_libraries_writes_what_transformers_does(tmp_path):
    libraries = dict(zip(FUNCTIONS, ["torch", "numpy", "torch", "torch"], strict=True))
    answers = {name: {"passed": solution(name, library)} for name, library in libraries.items()}
    file = Driver("generate", "download").send("watched", json.dumps(answers)).send("download")
    (path := tmp_path / "mine.py").write_text(work(file).reply["downloads"][0]["text"], "utf-8")
    command = [sys.executable, path, "KING", "--top-k=1", "--tokens=32"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert printed == f"KING{bytes(real_models.greedy('tiny', list(b'KING'), 32)[0]).decode()}\n"
