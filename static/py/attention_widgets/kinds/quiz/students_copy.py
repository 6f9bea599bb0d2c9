"""What the site gets of homework. It is the same whichever option or number is the right one."""

import re

from attention_widgets.words import Words

from .asked import Asked
from .question import Question

_FACT = re.compile(r'<span class="fact"[^>]*>(.*?)</span>')  # it would mark the computed option
_VERDICTS = ("right", "wrong", "other")  # a teacher may have put an explanation in their place


def copy_of(question: Question) -> Question:
    count = 0 if question.is_typed else len(question.options)
    return Question(
        id=question.id,
        formerly=question.formerly,
        section="",
        typed=question.is_typed,
        tolerance=question.tolerance,
        offered=[str(number + 1) for number in range(count)],
    )


def words_of_copies(questions: list[Question], seed: int, words: dict[str, str]) -> dict[str, str]:
    """Drawn numbers are filled in, and options are numbered in the order of their texts' keys."""
    secret = ("href.", *(f"{question.id}." for question in questions))
    kept = {key: words[key] for key in words if not key.startswith(secret) and key not in _VERDICTS}
    for question in questions:
        asked, name = Asked(question, seed, 0, Words(words)), question.id
        kept[f"{name}.question"] = str(asked.word("question"))
        for option in question.options:
            asked.word(f"{option}.why")  # a fault in it must not wait for the gradebook
        if question.is_typed:
            kept[f"{name}.key"] = asked.key
            continue
        order = sorted(question.options, key=lambda option: min(asked.keys(option)))
        for number, option in enumerate(order, 1):
            kept[f"{name}.{number}.text"] = _FACT.sub(r"\1", asked.text(option))
            kept[f"{name}.{number}.keys"] = " ".join(asked.keys(option))
    return kept
