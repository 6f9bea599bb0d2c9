"""A question: its options, its numbers in each attempt, and which option a typed number is."""

import math
import traceback
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from attention_core import Generator
from attention_widgets import sums
from attention_widgets.events import InputError
from attention_widgets.specs import Record, SourceError, SourceFile, require

RIGHT = "right"
OTHER = "other"  # a typed number that is none of the named ones
FILENAME = "<question file>"
ATTEMPTS_BEFORE_REPEATING = 64


@dataclass(frozen=True, kw_only=True)
class Question(Record):
    id: str
    """Names the question in saved progress, so keep it when you reword the question."""
    section: str
    """Where the answer is taught: `#id` or `chapter#id`."""
    wrong: list[str] = field(default_factory=list)
    """Ids of the wrong options. The right one's id is `right`."""
    answer: str = ""
    """In place of `wrong`: the number that the learner must type, such as `0.5` or `1/3`."""
    mistakes: dict[str, str] = field(default_factory=dict)
    """With `answer`: wrong numbers that get an explanation of their own, by id."""
    sum: str = ""
    """In place of either: the function that draws a numeric question and answers it."""
    source: SourceFile | None = None
    """The course's file that defines `sum`, if it is not one of those listed below."""
    typed: bool = False
    """The answer of a `sum` is typed, and not chosen."""
    tolerance: float = 0
    """How far a typed number may be off."""
    sections: dict[str, str] = field(default_factory=dict)
    """Options whose explanation links somewhere else than `section`."""
    formerly: str = ""
    """Its id before you renamed it, under which learners have answered."""
    reworded: dict[str, list[str]] = field(default_factory=dict)
    """By option: its earlier texts, as learners read them. Who chose one has chosen that option."""
    offered: list[str] | None = None
    """Leave it out. In the site's copy of homework, it replaces all that tells the answer."""

    def __post_init__(self) -> None:
        if self.is_copy:
            return
        require(self.id not in ("retry", "restore"), "id", "is reserved; choose another")
        given = [one for one in (self.wrong, self.sum, self.answer) if one]
        require(len(given) == 1, "wrong", 'or else "sum" or "answer" must be given; give one')
        require(self.answer or not self.mistakes, "mistakes", 'needs an "answer"; add it')
        require(self.sum or not self.source, "source", 'needs a "sum"; name its function there')
        require(not (self.typed and self.wrong), "typed", 'needs an "answer" or a "sum"; add one')
        require(self.tolerance >= 0, "tolerance", "is negative; make it 0 or more")
        require(self.is_typed or not self.tolerance, "tolerance", 'needs "typed: true"; add it')
        require(not {RIGHT, OTHER} & {*self.mistakes}, "mistakes", "has a reserved id; rename it")
        known = {RIGHT, *self.wrong} if self.wrong else set()
        require(set(self.reworded) <= known, "reworded", 'needs "right" or an id of "wrong"')
        if self.answer:
            self._require_numbers()
        if self.source:
            return  # `check` runs the file, and can then name its lines
        if self.sum:
            names = sums.recipe_names()
            require(self.sum in names, "sum", f"is unknown; choose one of {', '.join(names)}")
        try:
            options = self.options
        except (InputError, ValueError):
            options = []
        require(options, "typed", "needs single numbers, further apart than the tolerance; mend it")
        require(len(set(options)) == len(options), "wrong", 'repeats an id or holds "right"')
        require(set(self.sections) <= set(options), "sections", "names an unknown option")

    def _require_numbers(self) -> None:
        for key, text in (
            ("answer", self.answer),
            *(("mistakes", x) for x in self.mistakes.values()),
        ):
            try:
                sums.read_number(text)
            except InputError:
                require(False, key, f'has "{text}"; write a number such as 0.5, 1200 or 1/3')
        apart = sums.are_apart(self._stated.answers, self.tolerance)
        require(apart, "mistakes", "has numbers that the tolerance cannot tell apart; narrow it")

    @property
    def _stated(self) -> sums.Sum:
        answers = {RIGHT: self.answer} | self.mistakes
        return sums.Sum({}, {name: sums.read_number(text) for name, text in answers.items()})

    @property
    def is_copy(self) -> bool:
        return self.offered is not None

    @property
    def is_typed(self) -> bool:
        return self.typed or bool(self.answer)

    @property
    def options(self) -> list[str]:
        """Those that have an explanation, or that a copy offers."""
        if self.offered is not None:
            return self.offered
        drawn = self.drawn(0, 0)
        return list(drawn.answers) if drawn else [RIGHT, *self.wrong]

    def drawn(self, seed: int, attempt: int) -> sums.Sum | None:
        if not self.sum:
            return self._stated if self.answer else None
        tolerance = self.tolerance if self.typed else None
        return _draw(self.sum, self.source, tolerance, seed, attempt % ATTEMPTS_BEFORE_REPEATING)

    def written(self, seed: int, attempt: int) -> tuple[dict[str, str], dict[str, str]]:
        """The givens, and the answers by option, if it has numbers."""
        drawn = self.drawn(seed, attempt) or sums.Sum({}, {})
        givens, answers = (
            {name: sums.written(value) for name, value in part.items()}
            for part in (drawn.givens, drawn.answers)
        )
        return givens, answers

    def option_for(self, typed: str, seed: int, attempt: int) -> str:
        number, drawn = sums.read_number(typed), self.drawn(seed, attempt)
        answers = drawn.answers.items() if drawn else ()
        near = (name for name, x in answers if sums.is_near(number, sums.number(x), self.tolerance))
        return next(near, OTHER)


@lru_cache(maxsize=16)
def _defined(source: SourceFile) -> dict[str, Any]:
    namespace: dict[str, Any] = {"__name__": "questions"}
    exec(compile(source.text, FILENAME, "exec"), namespace)
    return namespace


@lru_cache(maxsize=64)
def _draw(
    name: str, source: SourceFile | None, tolerance: float | None, seed: int, attempt: int
) -> sums.Sum:
    """Each attempt goes on drawing until its numbers differ from the last one's."""
    recipe, rng = _defined(source)[name] if source else name, Generator(seed)
    drawn = sums.draw(recipe, rng, None, tolerance)
    for _ in range(attempt):
        drawn = sums.draw(recipe, rng, drawn, tolerance)
    return drawn


def check_source(question: Question, source: SourceFile, seed: int) -> None:
    """Draws every question that a learner can get, and blames the file for what goes wrong."""
    line = source.text.partition(f"def {question.sum}(")[0].count("\n") + 1
    try:
        if not callable(recipe := _defined(source).get(question.sum)):
            line = 1
            raise ValueError(f'define it as "def {question.sum}(rng):"')
        _try_recipe(question, recipe, seed)
    except SyntaxError as error:
        raise SourceError(source.path, error.lineno or 1, f"{error.msg}; mend the Python") from None
    except (Exception, SystemExit) as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [at for frame, at in frames if frame.f_code.co_filename == FILENAME]
        message = f'"{question.sum}" cannot make a question; {error}'
        if lines or not isinstance(error, ValueError):
            message = f"{type(error).__name__}: {error}; mend the Python"
        raise SourceError(source.path, lines[-1] if lines else line, message) from None


def _try_recipe(question: Question, recipe: sums.Recipe, seed: int) -> None:
    options: set[frozenset[str]] = set()

    def checked(rng: Generator) -> sums.Sum:
        drawn = recipe(rng)
        if not isinstance(drawn, sums.Sum) or RIGHT not in drawn.answers:
            raise ValueError('return Sum(givens, answers), with an answer named "right"')
        options.add(frozenset(drawn.answers))
        if len(options) > 1 or (question.typed and OTHER in drawn.answers):
            raise ValueError(f'name the same answers each time, and none of them "{OTHER}"')
        if not all(_is_answer(one, typed=question.typed) for one in drawn.answers.values()):
            raise ValueError("give each answer as one finite number")
        return drawn

    rng, drawn = Generator(seed), None
    for _ in range(ATTEMPTS_BEFORE_REPEATING):
        drawn = sums.draw(checked, rng, drawn, question.tolerance if question.typed else None)
    if any(recipe(Generator(i)) != recipe(Generator(i)) for i in range(8)):
        raise ValueError("draw from rng alone, or the page and its marking would disagree")
    if not set(question.sections) <= set(question.options):
        raise ValueError('give an answer for each option that "sections" names')


def _is_answer(value: Any, *, typed: bool) -> bool:
    try:
        return (isinstance(value, str) and not typed) or math.isfinite(sums.number(value))
    except (InputError, TypeError):
        return False
