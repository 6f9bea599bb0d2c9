"""An attempt's answers, and the record in which they are saved."""

from collections.abc import Callable
from dataclasses import astuple, dataclass, field, replace
from typing import Any

from .asked import Answer, Asked
from .question import RIGHT, Question

# A record has a table for each field of `Answer`, by question.
_LAST = ("answers", "typed", "chosen", "keys")
_FIRST = ("corrected", "first_typed", "first_chosen", "first_keys")


@dataclass(frozen=True)
class Attempt:
    number: int = 0
    last: dict[str, Answer] = field(default_factory=dict)  # also to questions that have gone
    corrected: dict[str, Answer] = field(default_factory=dict)  # first answers that were changed
    was_finished: bool = False  # when Retry put it away

    def first(self, name: str) -> Answer:
        return self.corrected.get(name) or self.last.get(name) or Answer()

    def answered(self, questions: list[Question]) -> int:
        return sum(bool(self.first(one.id).option) for one in questions)

    def score(self, questions: list[Question]) -> int:
        return sum(self.first(one.id).option == RIGHT for one in questions)

    def adding(self, name: str, answer: Answer) -> "Attempt":
        """The first answer stays on record."""
        first = self.first(name)
        is_changed = first.option and (first.option, first.typed) != (answer.option, answer.typed)
        corrected = self.corrected | ({name: first} if is_changed else {})
        return replace(self, last=self.last | {name: answer}, corrected=corrected)

    def setting(self, name: str, answer: Answer) -> "Attempt":
        """In place of all earlier ones."""
        corrected = {other: one for other, one in self.corrected.items() if other != name}
        return replace(self, last=self.last | {name: answer}, corrected=corrected)

    def joining(self, other: "Attempt") -> "Attempt":
        """Takes its answers to the questions that are open here."""
        if other.number != self.number:
            return self
        last = {name: one for name, one in other.last.items() if not self.first(name).option}
        corrected = {name: one for name, one in other.corrected.items() if name in last}
        return replace(self, last=self.last | last, corrected=self.corrected | corrected)

    def judged(
        self, questions: list[Question], asked: Callable[[Question, Answer], Asked]
    ) -> "Attempt":
        """By the questions as they are now. A correction that no longer fits is forgotten."""
        last, corrected = dict(self.last), dict(self.corrected)
        for question in questions:
            name = question.id if question.id in last else question.formerly
            if name not in last:
                continue
            saved = [one.pop(name) for one in (corrected, last) if name in one]
            first, *later = (asked(question, one).again(one) for one in saved)
            last[question.id] = first
            if later and first.option and later[0].option:
                corrected[question.id], last[question.id] = first, later[0]
        return replace(self, last=last, corrected=corrected)

    @property
    def record(self) -> dict[str, Any]:
        record: dict[str, Any] = {"attempt": self.number, "answers": {}}
        for tables, answers in (_LAST, self.last), (_FIRST, self.corrected):
            for name, answer in answers.items():
                for table, text in zip(tables, astuple(answer), strict=True):
                    if text:
                        record.setdefault(table, {})[name] = text
        return record | ({"finished": True} if self.was_finished else {})


def attempt_in(record: Any) -> Attempt | None:
    match record:
        case {"attempt": int(number), "answers": dict()}:
            last, corrected = _answers_in(record, _LAST), _answers_in(record, _FIRST)
            return Attempt(number, last, corrected, record.get("finished") is True)
    return None


def _answers_in(record: dict[str, Any], names: tuple[str, ...]) -> dict[str, Answer]:
    tables = [table if isinstance(table := record.get(name), dict) else {} for name in names]
    asked = dict.fromkeys(name for table in tables for name in table)
    return {name: Answer(*(str(table.get(name, "")) for table in tables)) for name in asked}
