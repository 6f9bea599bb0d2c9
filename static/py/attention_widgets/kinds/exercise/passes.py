"""The answers that have passed: one for each library, each on one version of the exercise."""

from dataclasses import dataclass, field, replace
from typing import Any

from attention_widgets.grading.exercise import Exercise

UNKNOWN = ""  # the version of a pass that was saved without one
EARLIER = "earlier"  # and of such a pass, once its code has failed


@dataclass(frozen=True)
class Pass:
    code: str
    version: str


@dataclass(frozen=True)
class Passes:
    version: str  # that the exercise has now
    kept: list[Pass] = field(default_factory=list)  # newest first
    doubted: list[str] = field(default_factory=list)  # code that is yet to be tried on this version

    def counts(self, one: Pass) -> bool:
        return one.version in (self.version, UNKNOWN)

    def has(self, code: str) -> bool:
        return any(one.code == code and self.counts(one) for one in self.kept)

    def ranked(self, code: str) -> list[Pass]:
        """First the one that stands for the exercise while the editor holds this code."""
        return sorted(self.kept, key=lambda one: (not self.counts(one), one.code != code))

    def with_new(self, code: str, exercise: Exercise) -> "Passes":
        in_torch = exercise.takes_tensors(code)
        others = [one for one in self.kept if exercise.takes_tensors(one.code) != in_torch]
        doubted = [one.code for one in others if one.code in self.doubted]
        return Passes(self.version, [Pass(code, self.version), *others], doubted)

    def after(self, code: str, result: str) -> "Passes":
        """Once this code has been run again. One that was stopped proves nothing."""

        def renewed(one: Pass) -> Pass:
            if one.code != code or result == "stopped":
                return one
            return Pass(code, self.version if result == "pass" else one.version or EARLIER)

        by_luck = Pass(code, self.version) if result == "fail" else None
        kept = [renewed(one) for one in self.kept if one != by_luck]
        return Passes(self.version, kept, [other for other in self.doubted if other != code])

    def saved(self, code: str) -> dict[str, Any]:
        if not self.kept:
            return {"passed": None}
        first, *others = self.ranked(code)
        record = _entry(first)
        if others:
            record["other"] = _entry(others[0])
        if first.code != code:
            record["edited"] = True
        if not self.counts(first):
            record["outdated"] = True
        return record

    def restored(self, record: dict[str, Any]) -> "Passes":
        found = [
            Pass(entry["passed"], str(entry.get("version", UNKNOWN)))
            for entry in (record, record.get("other"))
            if isinstance(entry, dict) and isinstance(entry.get("passed"), str)
        ]
        # Or two tabs, open from before and after a correction, would take turns for ever.
        proven = {one.code: one for one in self.kept if one.version == self.version}
        kept = [proven.get(one.code, one) for one in found]
        return replace(
            self, kept=kept, doubted=[one.code for one in kept if one.version != self.version]
        )


def _entry(one: Pass) -> dict[str, Any]:
    return {"passed": one.code} | ({"version": one.version} if one.version else {})
