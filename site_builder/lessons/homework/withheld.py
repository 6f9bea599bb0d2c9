"""What homework withholds, as patterns that find it in any text: code, prose or a notebook."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ...course.roles import is_exercise, is_homework
from ..lesson import Lesson
from .assignments import Placed

_Definition = ast.FunctionDef | ast.ClassDef

# What differs between two copies of the same code: layout, quoting, and the prompts of a session.
_NOISE = r"""\s()'"`>,;\\"""
_TOKEN = re.compile(rf"(?a:\w+)|[^{_NOISE}]")
_NUMBER = re.compile(r"(?ai)(?<![\w.])(?:\d++(?:_\d++)*+(?:\.\d*+)?|\.\d++)(?:e[-+]?\d++)?(?!\w)")
# A comment lies between two steps, or else the steps themselves are commented out.
_GAPS = (rf"(?:[{_NOISE}]|#[^\r\n]*)*+", rf"[{_NOISE}#]*+")
_HEADER = r'\bdef\s[^)]*+\)[^:\r\n]*+:(?:\s*+"""(?s:.*?)""")?'
_END = r"(?!\w|\.\w|[ \t()]*+[-+*/@\[<=%&|^])"  # the expression does not go on
_BYTECODE = r"\A.[\r\x0e\x0f]\r\n"  # how a .pyc begins
_SHORTEST_EXPLANATION = 20  # bytes of letters; a shorter one, such as "That is it", tells nothing


@dataclass(frozen=True)
class Secret:
    owner: str  # the homework's target
    what: str
    pattern: str
    words: frozenset[str] = frozenset()  # that a text must hold, which is quicker to tell
    advice: str = ""  # one more way out

    def line_in(self, text: str) -> int | None:
        if not all(word in text for word in self.words if word[0].isalpha()):
            return None
        found = re.search(self.pattern, text := _plain(text))
        return text.count("\n", 0, found.start()) + 1 if found else None


def _plain(text: str) -> str:
    """Code in a notebook or a string gets its line ends back, and a number has one spelling."""
    text = text.replace("\\n", " \r")
    return _NUMBER.sub(lambda found: repr(float(found[0])).removesuffix(".0"), text)


def withheld(widgets: list[Placed], lessons: list[Lesson]) -> list[Secret]:
    found: list[Secret] = []
    for one in widgets:
        if is_homework(spec := one.widget.spec):
            found += _of_exercise(one) if is_exercise(spec) else _of_quiz(one, lessons)
    return found


def named(what: str, homework: Placed) -> str:
    return f'the {what} of the homework "{homework.widget.id}"'


def _of_exercise(one: Placed) -> Iterator[Secret]:
    spec = one.widget.spec
    for file in filter(None, (spec.source, spec.pytorch)):
        names = {spec.exercise.name, spec.exercise.solution.__name__}
        yield from _of_definitions(one, "solution", file.text, names)
    compiled = frozenset(["EXERCISE", spec.exercise.solution.__name__])
    yield Secret(one.target, named("solution", one), _BYTECODE, compiled)
    # Only under their own name, since ordinary cases often look alike.
    hidden = getattr(spec.exercise.hidden, "__name__", "")
    for node in ast.walk(ast.parse(text := spec.source.text)):
        if (isinstance(node, ast.FunctionDef) and node.name == hidden) or (
            isinstance(node, ast.keyword) and node.arg == "hidden" and hidden == "<lambda>"
        ):
            tokens = _tokens(ast.get_source_segment(text, node) or "")
            for gap in _GAPS:
                yield _code(one, "hidden cases", gap.join(map(re.escape, tokens)), set(tokens))


def _of_definitions(one: Placed, what: str, text: str, names: set[str]) -> Iterator[Secret]:
    """The same steps, whatever their variables are called."""
    for node in ast.walk(ast.parse(text)):
        if not isinstance(node, _Definition) or node.name not in names:
            continue
        body = node.body[ast.get_docstring(node) is not None :]
        tokens = [token for step in body for token in _tokens(ast.get_source_segment(text, step))]
        own, fixed = _names_in(node)
        for gap in _GAPS:
            steps = gap.join(_renamable(tokens, own, fixed))
            if len(body) == 1:  # many a function ends in `return weights @ v`
                quoted = gap.join(map(re.escape, tokens))
                steps = rf"(?:{_HEADER}{gap}{steps}|(?<!  )(?<!\t){quoted})"
            yield _code(one, what, steps, set(tokens) - own)


def _code(one: Placed, what: str, pattern: str, words: set[str]) -> Secret:
    return Secret(one.target, named(what, one), f"(?a){pattern}{_END}", frozenset(words))


def _tokens(code: str | None) -> list[str]:
    return _TOKEN.findall(re.sub(r"#[^\r\n]*", "", _plain(code or "")))


def _names_in(definition: _Definition) -> tuple[set[str], set[str]]:
    """Those of its variables, and those that a copy cannot change, as `axis` in `axis=axis`."""
    own, fixed = set(), set()
    for node in ast.walk(definition):
        match node:
            case ast.arg(name) | ast.Name(name, ast.Store()):
                own.add(name)
            case ast.keyword(str(name)) | ast.Attribute(_, name):
                fixed.add(name)
    return own, fixed


def _renamable(tokens: list[str], own: set[str], fixed: set[str]) -> Iterator[str]:
    for at, token in enumerate(tokens):
        if token not in own or not token.isascii():
            yield re.escape(token)
        elif token in fixed:
            yield r"\b\w++"
        else:
            yield rf"(?P={token})\b" if token in tokens[:at] else rf"\b(?P<{token}>[A-Za-z_]\w*+)"


def _of_quiz(one: Placed, lessons: list[Lesson]) -> Iterator[Secret]:
    editions = [lesson for lesson in lessons if lesson.name == one.chapter.name]
    for at, question in enumerate(one.widget.spec.questions):
        key = f'key to "{question.id}"'
        if question.source:
            yield from _of_definitions(one, key, question.source.text, {question.sum})
        if question.answer:  # as it stands in widgets.yaml
            yield _phrase(one, key, _flat(one.widget.source.part("questions", at).data))
        for lesson in editions:
            text, why = (
                question_word(lesson, one, question, f"right.{x}") for x in ("text", "why")
            )
            if text:  # as it stands in words.yaml
                yield _phrase(one, key, f"right text {text}")
            if len(re.sub(r"\W", "", why).encode()) >= _SHORTEST_EXPLANATION and not question.sum:
                what = f'explanation of "{question.id}"'
                yield _phrase(one, what, why, ", or reword that explanation")


def question_word(lesson: Lesson, quiz: Placed, question: Any, key: str) -> str:
    return lesson.leaves.get(f"widgets.{quiz.widget.id}.{question.id}.{key}", ("",))[0]


def _flat(data: Any) -> str:
    if isinstance(data, dict):
        return " ".join(f"{key} {_flat(value)}" for key, value in data.items())
    return str(data)


def _phrase(one: Placed, what: str, text: str, advice: str = "") -> Secret:
    """The same letters, whatever marks stand between them."""
    tokens = re.findall(r"[A-Za-z0-9]+|[^\W_]", _plain(text))
    pattern = r"[\W_]*+".join(tokens) + r"(?![A-Za-z0-9])"
    words = frozenset(tokens[1:])  # the first may have lost its capital
    return Secret(one.target, named(what, one), f"(?i){pattern}", words, advice)
