"""An editable batch of token ids: its masks, its weights, and a test for leaks."""

import re
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from attention_widgets.drawing.grids import mask_styles
from attention_widgets.events import Event, InputError, cells, choices
from attention_widgets.padded_batch import (
    MOST_SAMPLES,
    MOST_TOKENS,
    Batch,
    Layer,
    Pass,
    embed,
    embedding,
    forward,
    require_batch,
)
from attention_widgets.pasted import Note, PasteError, noted_ids
from attention_widgets.reuse import once
from attention_widgets.set_aside import after_swap, stored_texts, waiting
from attention_widgets.specs import Record, require_range, require_token

CATALOGUES = ("batches", "paste", "set_aside")
VIEWS = ["masks", "weights", "leak"]
SIDES = ["left", "right"]
# The figures write "pad", so readers type it; it would otherwise pass for a heading or a label.
_PAD_WORD = re.compile(r"(?:<pad>|\[pad\]|\bpad\b)(?! *[=:(])", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    token_ids: list[list[int]]
    """The opening batch, padded: up to 4 rows of up to 8 ids."""
    layer: Layer = field(default_factory=Layer)
    view: str = "masks"
    """The opening view: `masks`, `weights` or `leak`."""
    sample: int = 0
    """The opening sample, counted from 0."""
    position: int = 0
    """The opening key, which is also the token that the leak test changes."""

    def __post_init__(self) -> None:
        require_batch(self.token_ids)
        require_token(self.view, "view", VIEWS)
        require_range(self.sample, "sample", 0, len(self.token_ids) - 1)
        require_range(self.position, "position", 0, len(self.token_ids[0]) - 1)


@dataclass(frozen=True)
class State:
    text: str
    ids: list[list[int]]
    side: str
    view: str
    sample: int
    query: int
    key: int
    changed: int  # the position that the leak test changes
    head: int = 0
    causal: bool = True
    padding: bool = True
    notes: list[Note] = field(default_factory=list)  # what the reader left out of the text
    set_aside: list[str] = field(default_factory=list)  # texts that buttons replaced
    has_swapped: bool = False  # so there is a record to keep up, even if it is empty now


class Outcome(NamedTuple):
    moved: float  # the largest change in any feature of this position's output
    verdict: str


def start(spec: Spec) -> State:
    ids = spec.token_ids
    side = _side_of(ids, spec.layer.pad_id) or "right"
    query, key = _opening_cell(spec, len(ids[0]))
    return State(_written(ids), ids, side, spec.view, spec.sample, query, key, spec.position)


def _opening_cell(spec: Spec, tokens: int) -> tuple[int, int]:
    return tokens - 1, min(spec.position, tokens - 1)


def update(spec: Spec, state: State, event: Event) -> State:
    tokens = len(state.ids[0])
    match event.name.split("-"):
        case ["ids"]:
            return _read(state, event.value, spec.layer.pad_id)
        case ["reset"]:
            return _swapped(spec, state, _written(spec.token_ids))
        case ["undo"] if texts := waiting(state.set_aside, state.text):
            return _swapped(spec, state, texts[0], last=True)
        case ["discard"]:
            return replace(state, set_aside=[])
        case ["restore"]:
            stored = event.data.get("set_aside") if isinstance(event.data, dict) else None
            return replace(state, set_aside=stored_texts(stored), has_swapped=bool(stored))
        case ["side"]:
            side, pad_id = event.choice(SIDES), spec.layer.pad_id
            ids = _padded(_real(state.ids, pad_id), tokens, side, pad_id)
            return replace(state, side=side, ids=ids, text=_written(ids), notes=[])
        case ["causal"]:
            return replace(state, causal=bool(event.value))
        case ["padding"]:
            return replace(state, padding=bool(event.value))
        case ["view"]:
            # Forgetting the pointer keeps previews few: only one view has a state for each cell.
            query, key = _opening_cell(spec, tokens)
            return replace(state, view=event.choice(VIEWS), query=query, key=key)
        case ["head"]:
            return replace(state, head=event.index(spec.layer.heads))
        case ["sample"]:
            return replace(state, sample=event.index(len(state.ids)))
        case ["change"]:
            return replace(state, changed=event.index(tokens))
        case ["cell", sample] if int(sample) < len(state.ids):
            query, key = event.cell(tokens, tokens)
            return replace(state, sample=int(sample), query=query, key=key)
    return state  # a pointer was still over a sample that has just been deleted


def _is_own(spec: Spec, state: State) -> bool:
    return _real(state.ids, spec.layer.pad_id) != _real(spec.token_ids, spec.layer.pad_id)


def _swapped(spec: Spec, state: State, text: str, *, last: bool = False) -> State:
    given = [] if _is_own(spec, state) else [state.text]
    set_aside = after_swap(state.set_aside, state.text, text, given=given, last=last)
    state = replace(state, set_aside=set_aside, has_swapped=state.has_swapped or bool(set_aside))
    return _read(state, text, spec.layer.pad_id)


def saved(spec: Spec, state: State) -> dict[str, list[str]] | None:
    return {"set_aside": state.set_aside} if state.has_swapped else None


def previews(spec: Spec, state: State) -> list[Event]:
    samples, tokens = range(len(state.ids)), len(state.ids[0])
    events = choices("view", VIEWS) + choices("side", SIDES)
    if state.view == "masks":
        return events + [one for n in samples for one in cells(f"cell-{n}", tokens, tokens)]
    events += choices("sample", samples)
    if state.view == "weights":
        return events + choices("head", range(spec.layer.heads))
    # These buttons multiply the states of every view, so only the leak test's own figure has them.
    return events + (choices("change", range(tokens)) if spec.view == "leak" else [])


def appearance(spec: Spec, state: State) -> State:
    """Each view hides what was chosen in the others."""
    head = state.head if state.view == "weights" else 0
    return replace(state, head=head, changed=state.changed if state.view == "leak" else 0)


def _written(ids: Batch) -> str:
    return "\n".join(" ".join(map(str, row)) for row in ids)


def _real(rows: Batch, pad_id: int) -> Batch:
    return [[token for token in row if token != pad_id] for row in rows]


def _padded(rows: Batch, length: int, side: str, pad_id: int) -> Batch:
    fills = [[pad_id] * (length - len(row)) for row in rows]
    return [f + row if side == "left" else row + f for f, row in zip(fills, rows, strict=True)]


def _side_of(rows: Batch, pad_id: int) -> str | None:
    """The side that is already padded, if it is only one."""
    used = [row for row in rows if set(row) != {pad_id}]
    left, right = (any(row[end] == pad_id for row in used) for end in (0, -1))
    return None if left == right else "left" if left else "right"


def _read(state: State, text: str, pad_id: int) -> State:
    numbers = _PAD_WORD.sub(str(pad_id), text)
    try:
        rows, notes = noted_ids(
            numbers, ragged=True, max_rows=MOST_SAMPLES, max_columns=MOST_TOKENS
        )
    except PasteError as error:
        raise InputError(error.key, **error.values) from None
    side, length = _side_of(rows, pad_id) or state.side, max(map(len, rows))
    return replace(
        state,
        text=text,
        notes=notes,
        ids=_padded(rows, length, side, pad_id),
        side=side,
        sample=min(state.sample, len(rows) - 1),
        query=min(state.query, length - 1),
        key=min(state.key, length - 1),
        changed=min(state.changed, length - 1),
    )


def _run(layer: Layer, state: State, *, changed: bool = False) -> Pass:
    x = embed(layer, state.ids)
    if changed:
        # Only the vector is swapped: a new id would turn padding into a real token.
        x[state.sample, state.changed] = embedding(layer, max(map(max, state.ids)) + 1)
    return forward(layer, x, state.ids, causal=state.causal, padding=state.padding)


def _leak_test(layer: Layer, state: State, before: Pass) -> list[Outcome]:
    after = _run(layer, state, changed=True)
    moves = np.abs(after.output - before.output)[state.sample].max(axis=-1).tolist()
    real = [token != layer.pad_id for token in state.ids[state.sample]]
    outcomes = []
    for position, moved in enumerate(moves):
        forbidden = real[position] and (position < state.changed or not real[state.changed])
        outcomes.append(Outcome(moved, "same" if moved == 0 else "leak" if forbidden else "moved"))
    return outcomes


def _labels(row: list[int], pad_id: int) -> list[int | None]:
    """The next token, wherever both it and the token that predicts it are real."""
    pairs = zip(row, [*row[1:], pad_id], strict=True)
    return [None if pad_id in (token, label) else label for token, label in pairs]


def facts(spec: Spec) -> dict[str, Any]:
    run = _run(spec.layer, start(spec))
    return {"stored": run.causal.size + run.padding.size, "scores": run.weights.size}


def view(spec: Spec, state: State) -> dict[str, Any]:
    batch = state.ids, state.causal, state.padding
    run = once("run", batch, caller=lambda: _run(spec.layer, state))
    values: dict[str, Any] = {
        "views": VIEWS,
        "sides": SIDES,
        "run": run,
        "batch": batch,
        "is_own": _is_own(spec, state),
        "waiting": len(waiting(state.set_aside, state.text)),
        "blind": [np.flatnonzero(~one.any(axis=-1)).tolist() for one in run.mask[:, 0]],
    }
    if state.view == "masks":
        parts = run.padding, run.causal
        return values | {"stretched": [np.broadcast_to(part, run.mask.shape) for part in parts]}
    if state.view == "leak":
        return values | {"outcomes": _leak_test(spec.layer, state, run)}
    return values | {
        "weights": run.weights[state.sample, state.head],
        "hidden": mask_styles(run.mask[state.sample, 0]),
        "lengths": np.linalg.norm(run.output[state.sample], axis=-1).tolist(),
        "labels": _labels(state.ids[state.sample], spec.layer.pad_id),
    }
