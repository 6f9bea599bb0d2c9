"""A knowledge check. Each answer is explained at once, unless the quiz is homework."""

from dataclasses import dataclass, field, replace
from typing import Any

from attention_widgets import sums
from attention_widgets.events import Event, Standing
from attention_widgets.examples.draws import nth_generator, shuffled
from attention_widgets.specs import Record, SourceFile, require, require_range, require_seed
from attention_widgets.words import Words

from .asked import GIVEN, Answer, Asked, refusal_of
from .attempts import Attempt, attempt_in
from .question import OTHER as OTHER
from .question import RIGHT as RIGHT
from .question import Question as Question
from .question import check_source
from .students_copy import copy_of, words_of_copies

SUBMIT = "{}.check"  # the button of a question whose answer is typed
PERSONAL = True


@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    questions: list[Question]
    """Their words are `<id>.question`, `<id>.<option>.text` (with `wrong`) and `….why`."""
    seed: int = 1
    """Orders the options and draws the numbers."""
    points: float | None = None
    """What the questions are worth together in the gradebook; by default, 1 each."""
    homework: bool | None = None
    """The site gets no key and gives no verdict. By default, if it is handed in or has `points`."""

    def __post_init__(self) -> None:
        ids = [question.id for question in self.questions]
        require(ids and len(set(ids)) == len(ids), "questions", "need an id each, all different")
        require_seed(self.seed)
        require_range(self.points or 0, "points", 0, 1000)

    def for_students(self) -> "Spec":
        return replace(self, questions=list(map(copy_of, self.questions)), seed=0)

    def words_for_students(self, words: dict[str, str]) -> dict[str, str]:
        return words_of_copies(self.questions, self.seed, words)


@dataclass(frozen=True)
class State:
    attempt: Attempt = field(default_factory=Attempt)
    earlier: list[Attempt] = field(default_factory=list)  # the last finished, and one broken off
    scores: list[int] = field(default_factory=list)  # of the earlier attempts that were finished
    fields: dict[str, str] = field(default_factory=dict)  # what stands in them now
    unread: list[str] = field(default_factory=list)  # fields that held no number when checked

    @property
    def can_undo(self) -> bool:
        return bool(self.earlier) and not self.attempt.last


def check(spec: Spec) -> None:
    for question in spec.questions:
        require(not question.is_copy, "offered", "is the builder's to write; remove it")
        if question.source:
            check_source(question, question.source, spec.seed)


def programs(spec: Spec) -> list[tuple[SourceFile, tuple[str, ...]]]:
    return [(question.source, ()) for question in spec.questions if question.source]


def words(spec: Spec) -> list[str]:
    return [
        f"{question.id}.{key}"
        for question in spec.questions
        for key in (
            "question",
            *(f"{option}.why" for option in question.options),
            *(f"{option}.text" for option in question.options if question.wrong),
        )
    ]


def links(spec: Spec) -> list[str]:
    taught = (one for one in spec.questions if not one.is_copy)
    return [to for one in taught for to in (one.section, *one.sections.values())]


def update_with_words(spec: Spec, state: State, event: Event, words: Words) -> State:
    match event.name:  # a question may be named "undo" or "join" too
        case "restore":
            return restored(spec, event.data, words)
        case "retry":
            return state if spec.homework else _retried(spec, state)
        case "undo" if state.can_undo and not event.value:
            *earlier, attempt = state.earlier
            scores = state.scores[:-1] if attempt.was_finished else state.scores
            return State(replace(attempt, was_finished=False), earlier, scores, _fields(attempt))
        case "join" if event.value.startswith("{"):
            attempt = state.attempt.joining(restored(spec, event.data, words).attempt)
            return replace(state, attempt=attempt, fields=_fields(attempt) | state.fields)
    for question in spec.questions:
        if event.name in (question.id, SUBMIT.format(question.id)):
            asked = Asked(question, spec.seed, 0 if spec.homework else state.attempt.number, words)
            answering = _in_homework if spec.homework else _in_practice
            return answering(state, asked, event)
    return state  # an answer that waited for Python may be to a question that has been removed


def _in_practice(state: State, asked: Asked, event: Event) -> State:
    """What is no number costs no first answer."""
    name = asked.question.id
    if not asked.question.is_typed:
        is_id = event.value in asked.question.options
        answer = asked.choosing(event.value) if is_id else asked.choice(event.value)
    elif event.name == name:
        unread = [other for other in state.unread if other != name]
        return replace(state, fields=state.fields | {name: event.value}, unread=unread)
    elif not (answer := asked.typing(state.fields.get(name, "").strip())).option:
        return replace(state, unread=sorted({*state.unread, name}))
    return replace(state, attempt=state.attempt.adding(name, answer)) if answer.option else state


def _in_homework(state: State, asked: Asked, event: Event) -> State:
    """The last answer counts, and a number as soon as it is typed."""
    name = asked.question.id
    if event.name != name:
        return state
    if asked.question.is_typed:
        state = replace(state, fields=state.fields | {name: event.value})
        answer = asked.typing(event.value.strip())
    elif not (answer := asked.choice(event.value)).key and name in state.attempt.last:
        return state  # it waited on a page that gave verdicts, where the first answer counted
    return replace(state, attempt=state.attempt.setting(name, answer))


def _is_finished(spec: Spec, attempt: Attempt) -> bool:
    return attempt.answered(spec.questions) == len(spec.questions)


def _retried(spec: Spec, state: State) -> State:
    attempt, earlier = state.attempt, state.earlier
    if _is_finished(spec, attempt):
        earlier = [replace(attempt, was_finished=True)]
    elif attempt.last:
        earlier = [*(one for one in earlier if one.was_finished), attempt]
    return State(Attempt(attempt.number + 1), earlier, _finished_scores(spec, state))


def counted(spec: Spec, state: State) -> Attempt:
    """A finished attempt stands until the next one is finished too."""
    finished = [one for one in state.earlier if one.was_finished]
    return finished[-1] if finished and not _is_finished(spec, state.attempt) else state.attempt


def _finished_scores(spec: Spec, state: State) -> list[int]:
    if not _is_finished(spec, state.attempt):
        return state.scores
    return [*state.scores, state.attempt.score(spec.questions)]


def marks(spec: Spec, state: State) -> dict[str, str]:
    return {} if spec.homework else {"score": str(state.attempt.score(spec.questions))}


def standing(spec: Spec, state: State) -> Standing:
    total, answered = len(spec.questions), state.attempt.answered(spec.questions)
    if spec.homework:
        return Standing(rank=answered, finished=answered == total)
    scores = _finished_scores(spec, state)
    return Standing(
        rank=len(state.scores) * total + answered,
        score=scores[-1] if scores else state.attempt.score(spec.questions),
        out_of=total,
        finished=bool(scores),
    )


def saved(spec: Spec, state: State) -> dict[str, Any]:
    answered = _fields(state.attempt)
    extras = {
        "scores": state.scores,
        "earlier": [one.record for one in state.earlier],
        "unchecked": {q: text for q, text in state.fields.items() if text != answered.get(q, "")},
    }
    return state.attempt.record | {name: value for name, value in extras.items() if value}


def asked_for(spec: Spec, question: Question, answer: Answer, attempt: int, words: Words) -> Asked:
    """Homework has the numbers of the first attempt, but an early record may be of a retry."""
    return Asked(question, spec.seed, 0 if spec.homework and answer.key else attempt, words)


def restored(spec: Spec, record: Any, words: Words) -> State:
    """The quiz may have changed since the record was saved."""

    def part(name: str, sort: type) -> Any:
        return found if isinstance(found := record.get(name), sort) else sort()

    def judged(attempt: Attempt) -> Attempt:
        return attempt.judged(
            spec.questions, lambda one, answer: asked_for(spec, one, answer, attempt.number, words)
        )

    if not (attempt := attempt_in(record)):
        return State()
    earlier = [judged(one) for one in map(attempt_in, part("earlier", list)[-2:]) if one]
    scores = [min(one, len(spec.questions)) for one in part("scores", list) if isinstance(one, int)]
    if finished := [one.score(spec.questions) for one in earlier if one.was_finished]:
        scores[-1:] = finished[-1:]
    state = State(judged(attempt), earlier, scores)
    if spec.homework:  # of a record from when it gave verdicts, what counted then
        attempt = counted(spec, state)
        attempt = Attempt(attempt.number, {name: attempt.first(name) for name in attempt.last})
        return State(attempt, fields=_fields(attempt))
    unchecked = {name: str(text) for name, text in part("unchecked", dict).items()}
    return replace(state, fields=_fields(state.attempt) | unchecked)


def _fields(attempt: Attempt) -> dict[str, str]:
    return {name: one.typed for name, one in attempt.last.items() if not one.is_outdated}


def view(spec: Spec, state: State) -> dict[str, Any]:
    attempt = state.attempt
    rng = nth_generator(spec.seed, attempt.number + 1)
    # The right answers are dealt over the positions, so that no position is a safe guess.
    positions = shuffled(rng, len(spec.questions))
    questions = []
    for question, position in zip(spec.questions, positions, strict=True):
        order = question.options
        if not question.is_copy:
            wrong = [option for option in order if option != RIGHT]
            order = [wrong[i] for i in shuffled(rng, len(wrong))]
            order.insert(position % (len(wrong) + 1), RIGHT)
        answer = attempt.last.get(question.id, Answer())
        questions.append((question, order, *question.written(spec.seed, attempt.number), answer))
    return {
        "questions": questions,
        "draws": any(question.sum for question in spec.questions),
        "refusals": {name: refusal_of(state.fields.get(name, "")) for name in state.unread},
        "submit": SUBMIT,
        "given": GIVEN,
        "written": sums.written,
    }
