"""The formulas of one text: the ways to write them, and the numbers of its equations."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from markdown.util import HtmlStash

from ...base.problems import Place, suggest
from ...course.widget_spec import WidgetSpec
from . import dialects, formulas
from .facts import FactError, fill_facts
from .markdown_hooks import Handler
from .markdown_text import CODE
from .source import Source
from .tables import BAR

_BRACKETS = r"(?<!\\)\\\[((?:\\[^][]|[^\\\x02])+)\\\]"
_STRAY_DOLLARS = r"(?<!\\)\$\$"
_QUOTED = rf"(?<!\\)\$`(?P<latex>[^`]+)`\$|{CODE}"
_JEKYLL = r"\\\\\((?=.*?\\\\\))|\\\\\[(?=.*?\\\\\])"
_SPACED = r"(?<!\\)\$(?=[^$\x02]*[\\^_=])(?:\s[^$\x02]+|[^\d$\x02][^$\x02]*\s)\$(?!\d)"
_MATHEMATICS = re.compile(r"[\\^_=+<>{}|]")
_WORD = re.compile(r"[A-Za-z]{3}(?![A-Za-z]*\()|[\u2e80-\U0003ffff]")


class _Waiting(NamedTuple):
    """A formula that has a number or quotes one, and so is converted again with the rest."""

    latex: str
    frame: str
    place: Place
    stashed: int


class Typesetter:
    def __init__(
        self, widgets: Mapping[str, WidgetSpec | None], stash: HtmlStash, source: Source
    ) -> None:
        self.widgets, self.stash, self.source = widgets, stash, source
        self.problems = source.problems
        self._waiting: list[_Waiting] = []
        self._definitions: list[tuple[int, str, str]] = []

    def start(self) -> None:
        """Blocks are set before lines are, so a text's definitions are gathered first."""
        self._definitions = list(dialects.definitions(self.source.prose))

    def patterns(self) -> list[tuple[float, str, Handler]]:
        """With their priorities: after code, and before backslashes are taken for escapes."""
        return [
            (191, _QUOTED, lambda m: m["latex"] and self._set(m["latex"], self._at(m))),
            (189.5, formulas.TWO_DOLLARS, self._two_dollars),
            (189, formulas.DOLLARS, self._dollars),
            (188, formulas.PARENTHESES, self._parentheses),
            (187, _BRACKETS, self._brackets),
            (186, r"(?<!\\)\\eqref\{[^{}]*\}", lambda m: self._set(m[0], self._at(m), sure=False)),
            (184, _STRAY_DOLLARS, self._stray_dollars),
            (183.9, _JEKYLL, self._jekyll),
            (183.8, _SPACED, self._spaced),
        ]

    def block(self, text: str, place: Place) -> str | None:
        latex = text.strip() if text.startswith(r"\begin") else text.strip()[2:-2]
        sure = text.startswith("$$")
        if not sure and self._may_be_words(latex, place):
            return None
        return self._set(latex, place, frame="div", sure=sure)

    def _at(self, match: re.Match[str]) -> Place:
        return self.source.at(match.re.pattern, match[0].replace(BAR, "|"))

    def _dollars(self, match: re.Match[str]) -> str | None:
        return self._set(match[1], self._at(match))

    def _two_dollars(self, match: re.Match[str]) -> str | None:
        """Within a line it stays there, unless it has lines or a number of its own."""
        is_tall = re.search(r"^ *\n|\\\\|\\(?:tag|label|begin)\b", match[1])
        return self._set(match[1], self._at(match), frame="span" if is_tall else "")

    def _jekyll(self, match: re.Match[str]) -> None:
        advice = "write one backslash, or put $ around a formula"
        self.problems.warn(self._at(match), f'"{match[0]}" starts no formula here; {advice}')

    def _spaced(self, match: re.Match[str]) -> None:
        self.problems.warn(self._at(match), 'a space just inside "$" makes no formula; remove it')

    def _parentheses(self, match: re.Match[str]) -> str | None:
        place = self._at(match)
        return (
            None if self._may_be_words(match[1], place) else self._set(match[1], place, sure=False)
        )

    def _may_be_words(self, latex: str, place: Place) -> bool:
        """In Markdown, a backslash before a bracket may also just mean the bracket."""
        if _MATHEMATICS.search(latex) or not _WORD.search(latex):
            return False
        shown = " ".join(latex.split())[:40]
        advice = "put $ around a formula, or drop the backslashes"
        self.problems.warn(place, f'"{shown}" is taken for words in brackets; {advice}')
        return True

    def _brackets(self, match: re.Match[str]) -> None:
        place = self._at(match)
        if _MATHEMATICS.search(match[1]):
            advice = "put a formula on lines of its own, or else drop the backslashes"
            self.problems.warn(place, rf'"\[" within a line is a bracket; {advice}')

    def _stray_dollars(self, match: re.Match[str]) -> str:
        self.problems.add(
            self._at(match),
            r'this "$$" is never closed; close it, or write \$ for a dollar',
        )
        return ""

    def _set(self, latex: str, place: Place, *, frame: str = "", sure: bool = True) -> str | None:
        """`frame` is the tag around a displayed formula. Where it is not `sure` that a formula was
        meant, a bad one stays text."""
        try:
            latex = fill_facts(latex.replace(BAR, "|"), self.widgets, latex=True)
            latex = self._whole(latex, place, display=bool(frame))
            mathml = formulas.to_mathml(latex, display=bool(frame))
        except (FactError, formulas.FormulaError) as error:
            (self.problems.add if sure else self.problems.warn)(place, str(error))
            return self.stash.store("") if sure else None
        if formulas.depends_on_others(latex):
            self._waiting.append(_Waiting(latex, frame, place, self.stash.html_counter))
        return self.stash.store(_framed(mathml, frame) if latex.strip() else "")

    def _whole(self, latex: str, place: Place, *, display: bool) -> str:
        """Of several definitions of a command, the last one above the formula holds."""
        here = place.line - 1
        self._definitions += [(here, name, text) for _, name, text in dialects.definitions(latex)]
        ordered = sorted(self._definitions, key=lambda one: one[0] if one[0] <= here else -one[0])
        latex = dialects.as_meant(dialects.DEFINITION.sub("", latex), display=display)
        latex = formulas.numbered(latex) if display else latex
        return dialects.with_definitions(latex, {name: text for _, name, text in ordered})

    def number_equations(self) -> None:
        waiting, self._waiting = self._waiting, []
        labels: set[str] = set()
        for one in waiting:
            for label in formulas.labels(one.latex):
                if label in labels:
                    self.problems.warn(one.place, f'a second label "{label}"; rename one')
                labels.add(label)
        converted = formulas.to_mathml_together([(one.latex, bool(one.frame)) for one in waiting])
        for one, mathml in zip(waiting, converted, strict=True):
            self.stash.rawHtmlBlocks[one.stashed] = _framed(mathml, one.frame)
            for label in set(formulas.references(one.latex)) - labels:
                advice = suggest(label, labels, otherwise=rf"put \label{{{label}}} in one")
                self.problems.warn(one.place, f'no equation here has the label "{label}"; {advice}')


def _framed(mathml: str, frame: str) -> str:
    return f'<{frame} class="formula scroll">{mathml}</{frame}>' if frame else mathml
