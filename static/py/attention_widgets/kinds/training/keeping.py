"""A run as it is saved: its curve, and of its frames only the last, since all would take 60 kB."""

import json
import zlib
from typing import Any

import numpy as np

from attention_widgets.specs import LARGEST_SEED

from .history import Attempt, Setup
from .spec import Spec
from .trainer import Frame

_ENDINGS = ("done", "diverged", "stopped")


def record_of(spec: Spec, run: Attempt, frame: str) -> dict[str, Any]:
    """A run that is under way ends with its page."""
    status = run.status if run.finished else "stopped"
    recipe = _recipe(spec, run.setup.task)
    return vars(run) | {
        "setup": vars(run.setup),
        "status": status,
        "frame": frame,
        "recipe": recipe,
    }


def read_run(spec: Spec, record: Any) -> tuple[Attempt, str] | None:
    """None if it is damaged, or of a task that has since changed."""
    try:
        setup, status = read_setup(spec, record["setup"]), record["status"]
        if not setup or status not in _ENDINGS or record["recipe"] != _recipe(spec, setup.task):
            return None
        curve = [(int(step), float(loss)) for step, loss in record["curve"]]
        legal = float(record["legal"]) if status == "done" else None
        run = Attempt(int(record["number"]), setup, int(record["dashes"]), status, curve, legal)
        frame = Frame(**json.loads(record["frame"]))
        return (run, record["frame"]) if _can_be_drawn(spec, run, frame) else None
    except (LookupError, TypeError, ValueError, OverflowError):
        return None


def read_setup(spec: Spec, record: Any) -> Setup | None:
    match record:
        case {"task": task, "seed": int(seed), "rate": rate, "causal": causal, "uniform": uniform}:
            if task in spec.tasks and rate in spec.rates and 0 <= seed <= LARGEST_SEED:
                return Setup(task, seed, rate, bool(causal), bool(uniform))
    return None


def _can_be_drawn(spec: Spec, run: Attempt, frame: Frame) -> bool:
    tokens = spec.prepared(run.setup.task).task.length
    numbers = [np.array(part) for part in (run.curve, frame.losses, frame.weights)]
    return (
        [part.shape for part in numbers[1:]] == [(tokens,), (2, tokens, tokens)]
        and all(np.isfinite(part).all() and (part >= 0).all() for part in numbers)
        and (frame.step, frame.loss) == run.curve[-1]
        and len(frame.samples) == len(frame.legal)
    )


def _recipe(spec: Spec, task: str) -> int:
    """A checksum of all in the spec that decides a run."""
    sizes = spec.steps, spec.width, spec.batch, spec.samples
    return zlib.crc32(f"{spec.recipe(task)} {sizes}".encode())
