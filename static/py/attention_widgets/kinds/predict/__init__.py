"""Asks for one prediction, which is final, then reveals the answer and why."""

from dataclasses import dataclass

from attention_widgets.events import Event, choices
from attention_widgets.specs import Record, require, require_token

PERSONAL = True


@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    options: list[str]
    """Ids in the order shown. The words are `question`, `options.<id>` and `why`."""
    answer: str
    """The id of the right option."""

    def __post_init__(self) -> None:
        require(len(set(self.options)) == len(self.options) > 1, "options", "needs 2 or more ids")
        require_token(self.answer, "answer", self.options)


@dataclass(frozen=True)
class State:
    guess: str | None = None


def words(spec: Spec) -> list[str]:
    return ["question", "why", *(f"options.{option}" for option in spec.options)]


def update(spec: Spec, state: State, event: Event) -> State:
    if event.name != "restore":
        return state if state.guess else State(event.choice(spec.options))
    guess = event.data.get("guess") if isinstance(event.data, dict) else None
    return State(guess if guess in spec.options else None)  # the option may have been removed


def saved(spec: Spec, state: State) -> dict[str, str] | None:
    return None if state.guess is None else {"guess": state.guess}


def previews(spec: Spec, state: State) -> list[Event]:
    return [] if state.guess else choices("guess", spec.options)
