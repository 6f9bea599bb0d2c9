"""What the `generate` kind saves, and what it sets aside on going back to the lesson's settings."""

from dataclasses import replace
from typing import Any

from attention_widgets.models.runs import Run, bare, is_run
from attention_widgets.set_aside import after_swap, waiting

from .state import ATTENTIONS, TYPED, Spec, State, Version, start


def version_of(state: State) -> Version:
    return _choices(state) | {name: getattr(state, name) for name in TYPED}


def _choices(state: State) -> Version:
    run = state.run and bare(state.run)
    return {"model": state.model, "attention": state.attention, "seed": state.seed, "run": run}


def to_bring_back(state: State) -> list[Version]:
    return waiting(state.set_aside, version_of(state)) if state.set_aside else []


def swapped(spec: Spec, state: State, new: Version, *, last: bool = False) -> State:
    given = [version_of(start(spec))]
    set_aside = after_swap(state.set_aside, version_of(state), new, given=given, last=last)
    is_deleting = state.request and state.request["action"] == "delete"
    state = replace(
        state, **new, set_aside=set_aside, request=state.request if is_deleting else None
    )
    return replace(state, is_saved=True, pointed=None, result=None, news={}, problem={})


def saved(spec: Spec, state: State) -> dict[str, Any] | None:
    """The typed fields are drafts."""
    if not (state.is_saved or state.run):
        return None
    return _choices(state) | ({"set_aside": state.set_aside} if state.set_aside else {})


def restored(spec: Spec, state: State, record: Any) -> State:
    if not (choices := _read_choices(spec, record)):
        return replace(state, run=None, pointed=None)
    stored = record.get("set_aside")
    set_aside = [
        found | {name: version[name] for name in TYPED}
        for version in (stored if isinstance(stored, list) else [])
        if (found := _read_choices(spec, version))
        and all(isinstance(version.get(name), str) for name in TYPED)
    ]
    return replace(state, **choices, set_aside=set_aside, is_saved=True, pointed=None)


def _read_choices(spec: Spec, record: Any) -> Version | None:
    match record:
        case {"model": str(model), "attention": str(attention), "seed": int(seed), "run": run}:
            is_known = is_run(run) and run["attention"] in ATTENTIONS
            return {
                "model": spec.model(model).name,
                "attention": attention if attention in ATTENTIONS else "course",
                "seed": seed % 2**32,
                "run": {"unfinished": _lacks_its_end(run)} | bare(run) if is_known else None,
            }
    return None


def _lacks_its_end(run: Run) -> bool:
    """For a run that was saved without the key `unfinished`."""
    if run["attention"] in ("course", "mine"):
        return run["attention"] == "mine" and "calls" not in run
    right = run["right"]["tokens"] if "right" in run else []
    has_ended = right and bytes.fromhex(right[-1]["piece"]) == b"<|endoftext|>"
    return len(right) < len(run["chosen"]["tokens"]) and not has_ended
