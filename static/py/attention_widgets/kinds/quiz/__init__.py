"""A knowledge check. Each choice is graded at once, with its own explanation."""

from dataclasses import dataclass, field, replace
from typing import Any

from attention_widgets import sums
from attention_widgets.events import Event, InputError, Standing
from attention_widgets.examples.draws import nth_generator, shuffled
from attention_widgets.specs import Record, SourceFile, require, require_range, require_seed

from .question import OTHER as OTHER
from .question import RIGHT as RIGHT
from .question import Question as Question
from .question import check_source

SUBMIT = "{}.check"  # the button of a question whose answer is typed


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


@dataclass(frozen=True)
class State:
    attempt: int = 0
    answers: dict[str, str] = field(default_factory=dict)
    corrected: dict[str, str] = field(default_factory=dict)  # first answers that were changed
    scores: list[int] = field(default_factory=list)  # of the earlier attempts that were finished
    fields: dict[str, str] = field(default_factory=dict)  # what stands in them now
    typed: dict[str, str] = field(default_factory=dict)  # what the answers were read from
    first_typed: dict[str, str] = field(default_factory=dict)  # and those that were `corrected`
    unread: list[str] = field(default_factory=list)  # fields that held no number when checked

    @property
    def score(self) -> int:
        return list((self.answers | self.corrected).values()).count(RIGHT)


def check(spec: Spec) -> None:
    for question in spec.questions:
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
    return [to for one in spec.questions for to in (one.section, *one.sections.values())]


def update(spec: Spec, state: State, event: Event) -> State:
    if event.name == "retry":
        return State(state.attempt + 1, scores=_finished_scores(spec, state))
    if event.name == "restore":
        return _restored(spec, event.data)
    for question in spec.questions:
        if not question.is_typed:
            if event.name == question.id and event.value in question.options:
                return _answered(state, question.id, event.value)
        elif event.name == question.id:
            unread = [name for name in state.unread if name != question.id]
            return replace(state, fields=state.fields | {question.id: event.value}, unread=unread)
        elif event.name == SUBMIT.format(question.id):
            return _submitted(spec, state, question)
    return state  # an answer that waited for Python may be to a question that has been removed


def _answered(state: State, name: str, option: str) -> State:
    first = (state.answers | state.corrected).get(name, option)
    corrected = state.corrected | ({name: first} if first != option else {})
    return replace(state, answers=state.answers | {name: option}, corrected=corrected)


def _submitted(spec: Spec, state: State, question: Question) -> State:
    """What is no number costs no first answer."""
    text = state.fields.get(question.id, "")
    try:
        option = question.option_for(text, spec.seed, state.attempt)
    except InputError:
        return replace(state, unread=sorted({*state.unread, question.id}))
    name, after = question.id, _answered(state, question.id, option)
    if name in after.corrected.keys() - state.corrected.keys() and name in state.typed:
        after = replace(after, first_typed=state.first_typed | {name: state.typed[name]})
    return replace(after, typed=state.typed | {name: text.strip()})


def _finished_scores(spec: Spec, state: State) -> list[int]:
    is_finished = len(state.answers) == len(spec.questions)
    return [*state.scores, state.score] if is_finished else state.scores


def marks(spec: Spec, state: State) -> dict[str, str]:
    return {"score": str(state.score)}


def standing(spec: Spec, state: State) -> Standing:
    """A finished attempt stands until the next one is finished too."""
    total, scores = len(spec.questions), _finished_scores(spec, state)
    return Standing(
        rank=len(state.scores) * total + len(state.answers),
        score=scores[-1] if scores else state.score,
        out_of=total,
        finished=bool(scores),
    )


def saved(spec: Spec, state: State) -> dict[str, Any]:
    extras = {"corrected": state.corrected, "scores": state.scores, "typed": state.typed}
    extras["first_typed"] = state.first_typed
    record = {"attempt": state.attempt, "answers": state.answers}
    return record | {name: value for name, value in extras.items() if value}


def _restored(spec: Spec, record: Any) -> State:
    """The quiz may have changed since the record was saved."""
    blank: dict[str, Any] = {"corrected": {}, "scores": [], "typed": {}, "first_typed": {}}
    match (blank | record) if isinstance(record, dict) else None:
        case {
            "attempt": int(attempt),
            "answers": dict(answers),
            "corrected": dict(corrected),
            "scores": list(scores),
            "typed": dict(typed),
            "first_typed": dict(first_typed),
        }:
            kept = [one.id for one in spec.questions if _is_outcome(one, answers.get(one.id))]
            texts = {name: str(typed[name]) for name in kept if name in typed}
            return State(
                attempt,
                {name: answers[name] for name in kept},
                {name: str(corrected[name]) for name in kept if name in corrected},
                [min(score, len(spec.questions)) for score in scores if isinstance(score, int)],
                fields=texts,
                typed=texts,
                first_typed={name: str(first_typed[name]) for name in kept if name in first_typed},
            )
    return State()


def _is_outcome(question: Question, option: object) -> bool:
    return option in question.options or (question.is_typed and option == OTHER)


def _refusal(text: str) -> InputError | None:
    try:
        sums.read_number(text)
    except InputError as error:
        return error
    return None


def view(spec: Spec, state: State) -> dict[str, Any]:
    rng = nth_generator(spec.seed, state.attempt + 1)
    # The right answers are dealt over the positions, so that no position is a safe guess.
    positions = shuffled(rng, len(spec.questions))
    questions = []
    for question, position in zip(spec.questions, positions, strict=True):
        drawn = question.drawn(spec.seed, state.attempt) or sums.Sum({}, {})
        wrong = question.wrong or [option for option in drawn.answers if option != RIGHT]
        order = [wrong[i] for i in shuffled(rng, len(wrong))]
        order.insert(position % (len(wrong) + 1), RIGHT)
        givens, numbers = (
            {name: sums.written(value) for name, value in part.items()}
            for part in (drawn.givens, drawn.answers)
        )
        questions.append((question, order, givens, numbers, state.answers.get(question.id)))
    return {
        "questions": questions,
        "draws": any(question.sum for question in spec.questions),
        "refusals": {name: _refusal(state.fields.get(name, "")) for name in state.unread},
        "submit": SUBMIT,
        "written": sums.written,
    }
