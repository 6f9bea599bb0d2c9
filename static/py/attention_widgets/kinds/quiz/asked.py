"""A question as one edition asks it in one attempt, and what an answer to it is worth today.

An answer is the text that was typed or chosen. Each option's text has a key, so that it is found
again in any edition, and after the teacher has given it to another option.
"""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from markupsafe import Markup, escape

from attention_widgets import sums
from attention_widgets.events import InputError
from attention_widgets.words import PLACEHOLDER, Words, key_of

from .question import Question

GIVEN = "given"  # a typed number, where the page has no key to hold it to
_KEY = re.compile("[0-9a-f]{12}")


def refusal_of(text: str) -> InputError | None:
    try:
        sums.read_number(text)
    except InputError as error:
        return error
    return None


@dataclass(frozen=True)
class Answer:
    option: str = ""  # none if it is no number, or no longer fits the question
    typed: str = ""
    chosen: str = ""  # the option's text, as the learner read it
    key: str = ""  # of that text, or of the numbers that were drawn. Early records have none

    @property
    def is_outdated(self) -> bool:
        return not self.option and bool(self.key) and not self.refusal

    @property
    def refusal(self) -> InputError | None:
        return refusal_of(self.typed) if self.typed else None


@dataclass(frozen=True)
class Asked:
    question: Question
    seed: int
    attempt: int
    words: Words

    @cached_property
    def _numbers(self) -> tuple[dict[str, str], dict[str, str]]:
        return self.question.written(self.seed, self.attempt)

    def word(self, name: str) -> Markup:
        return self.words(f"{self.question.id}.{name}", **self._numbers[0])

    def text(self, option: str) -> Markup:
        answers = self._numbers[1]
        return escape(answers[option]) if answers else self.word(f"{option}.text")

    @cached_property
    def key(self) -> str:
        """Only of the givens that it shows, since another could be the answer."""
        name, givens = self.question.id, self._numbers[0]
        if not self.question.sum:
            return self.words.compiled.get(f"{name}.key", "")
        shown = PLACEHOLDER.findall(self.words.compiled[f"{name}.question"])
        return key_of(sorted({(given, givens[given]) for given in shown}))

    def keys(self, option: str) -> list[str]:
        """This edition's first."""
        if self.question.sum:
            return [key_of(self.key, self._numbers[1][option])]
        word = f"{self.question.id}.{option}.keys"  # which a course's copy of this kind lacks
        return self.words.compiled.get(word, key_of(option)).split()

    def _option_with(self, *keys: str, first: str = "") -> str:
        """`first` decides between options that read alike."""
        options = sorted(self.question.options, key=lambda option: option != first)
        return next((one for key in keys for one in options if key in self.keys(one)), "")

    def choosing(self, option: str) -> Answer:
        return Answer(option, chosen=self.text(option).striptags(), key=self.keys(option)[0])

    def choice(self, value: str) -> Answer:
        """From a homework's radio button, whose value is a key; or was an id, before it had one."""
        if option := self._option_with(value):
            return replace(self.choosing(option), key=value)
        return Answer(key=value) if _KEY.fullmatch(value) else self.again(Answer(value))

    def typing(self, text: str) -> Answer:
        if refusal_of(text):
            return Answer(typed=text)
        if self.question.is_copy:
            return Answer(GIVEN, text, key=self.key)
        return Answer(self.question.option_for(text, self.seed, self.attempt), text, key=self.key)

    def again(self, answer: Answer) -> Answer:
        """What a saved answer is now. Its `option` is believed only if it has no text."""
        question, unfit = self.question, replace(answer, option="")
        if question.is_typed:
            if question.is_copy and self.key and self.attempt and answer.typed and not answer.key:
                return answer  # to the numbers of a retry, which only the gradebook can draw
            fits = answer.typed and answer.key in ("", self.key)
            return replace(self.typing(answer.typed), key=answer.key) if fits else unfit
        if answer.key:
            option = self._option_with(answer.key, key_of(answer.chosen), first=answer.option)
            return replace(answer, option=option)
        is_possible = question.is_copy or answer.option in question.options
        return answer if is_possible and not answer.typed else unfit
