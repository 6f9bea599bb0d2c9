"""The students' copy of a quiz. It is the same whichever option or number is the right one."""

import re
from dataclasses import replace

from attention_widgets.kinds import quiz
from attention_widgets.kinds.quiz.asked import Asked
from attention_widgets.words import Words

_FACT = re.compile(r'<span class="fact"[^>]*>(.*?)</span>')  # it would mark the computed option
_VERDICTS = ("right", "wrong", "other")  # a teacher may have put an explanation in their place


def quiz_for_students(spec: quiz.Spec) -> quiz.Spec:
    def copy(question: quiz.Question) -> quiz.Question:
        count = 0 if question.is_typed else len(question.options)
        return quiz.Question(
            id=question.id,
            formerly=question.formerly,
            section="",
            typed=question.is_typed,
            tolerance=question.tolerance,
            offered=[str(number + 1) for number in range(count)],
        )

    return replace(spec, questions=list(map(copy, spec.questions)), seed=0)


def quiz_words_for_students(spec: quiz.Spec, words: dict[str, str]) -> dict[str, str]:
    """Drawn numbers are filled in, and options are numbered in the order of their texts' keys."""
    secret = ("href.", *(f"{question.id}." for question in spec.questions))
    kept = {key: words[key] for key in words if not key.startswith(secret) and key not in _VERDICTS}
    for question in spec.questions:
        asked, name = Asked(question, spec.seed, 0, Words(words)), question.id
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
