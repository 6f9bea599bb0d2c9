"""The sentences that explain a verdict, for the page and for the terminal."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from ..running.reports import LACKS


class Sentence(NamedTuple):
    word: str
    values: Mapping[str, Any]
    role: str = ""  # "mistake", "cause" or "problem"
    name: str = ""


def spelled(word: str, in_torch: bool, has: Callable[[str], bool]) -> str:
    """A word that shows code may have a twin, `torch.<word>`."""
    return f"torch.{word}" if in_torch and has(f"torch.{word}") else word


def headline(verdict: Mapping[str, Any]) -> list[Sentence]:
    problem = verdict.get("problem")
    if problem and problem["key"] in LACKS:
        return [Sentence("result.unknown", {})]
    found = [Sentence(f"result.{verdict['result']}", {})]
    if "inputs" in verdict or not problem:
        found.append(Sentence("count", {"passed": verdict["passed"], "total": verdict["total"]}))
    return found


def sentences(verdict: Mapping[str, Any], has: Callable[[str], bool]) -> Iterator[Sentence]:
    def sentence(role: str, name: str, values: Mapping[str, Any]) -> Sentence:
        word = f"{'mistakes' if role == 'mistake' else 'problems'}.{name}"
        return Sentence(spelled(word, verdict.get("in_torch", False), has), values, role, name)

    mistakes, problem = verdict.get("mistake", "").split(), verdict.get("problem")
    if len(mistakes) > 1:
        yield Sentence("two_mistakes" if len(mistakes) == 2 else "several_mistakes", {})
    yield from (sentence("mistake", name, {}) for name in mistakes)
    yield from (sentence("cause", one["key"], one["values"]) for one in verdict.get("causes", ()))
    if problem and not (mistakes and problem["key"] in ("values", "not-finite", "finding")):
        yield sentence("problem", problem["key"], problem["values"])
