"""LaTeX to MathML."""

import re
from functools import cache

from math_core import LatexError, LatexToMathML

MAX_FORMULA = 2000  # characters; the converter's stack bounds how deeply it can nest

# \x02 is in the parser's stand-in for code, which no formula spans.
DOLLARS = r"(?<![\\$])\$(?![\s$])((?:\\.|[^\\$\x02])+?)(?<!\s)\$(?!\d)"
PARENTHESES = r"(?<!\\)\\\(((?:\\[^()]|[^\\\x02])+)\\\)"
INLINE_FORMULAS = f"{DOLLARS}|{PARENTHESES}"

_LABEL = re.compile(r"\\label\s*\{([^{}]*)\}")
_REFERENCE = re.compile(r"\\eqref\s*\{([^{}]*)\}")
_NUMBERED = re.compile(r"\\begin\{(?:equation|align|alignat|gather|multline)\}")

# The converter knows only fixed colours. These three stand in for the theme's, and are swapped
# for class names afterwards.
_ROLES = {"query": ("q", 1), "key": ("k", 2), "value": ("v", 3)}

_converter = LatexToMathML(
    macros={name: rf"{{\color[RGB]{{1,1,{blue}}}#1}}" for name, (_, blue) in _ROLES.items()},
    fancy_error=False,
    id_prefix="equation--",
)


class FormulaError(ValueError):
    pass


@cache
def to_mathml(latex: str, *, display: bool) -> str:
    shown = " ".join(latex.split())[:60]
    if len(latex) > MAX_FORMULA:
        raise FormulaError(f'the formula "{shown}…" has over {MAX_FORMULA:,} characters; split it')
    try:
        mathml = _converter.convert_with_local_state(latex, displaystyle=display)
    except LatexError as error:
        cause = str(error).split(": ", 1)[-1].rstrip(".")
        raise FormulaError(
            rf'bad formula "{shown}" ({cause}); mend the LaTeX, or write \$ for a dollar sign'
        ) from None
    return _with_roles(mathml)


def _with_roles(mathml: str) -> str:
    for role, blue in _ROLES.values():
        mathml = mathml.replace(f'style="color:#01010{blue};"', f'class="{role}"')
    return mathml


def numbered(latex: str) -> str:
    """A displayed formula with a label or a tag is an equation, even if it does not say so."""
    if re.search(r"\\(label|tag)\b", latex) and not _NUMBERED.search(latex):
        return rf"\begin{{equation}}{latex}\end{{equation}}"
    return latex


def depends_on_others(latex: str) -> bool:
    return bool(_NUMBERED.search(latex) or _REFERENCE.search(latex))


def labels(latex: str) -> list[str]:
    return _LABEL.findall(latex)


def references(latex: str) -> list[str]:
    return _REFERENCE.findall(latex)


def to_mathml_together(formulas: list[tuple[str, bool]]) -> list[str]:
    """Those of one page, each with whether it is displayed: their numbers run on."""
    return [_links_outside(_with_roles(mathml)) for mathml in _converter.convert_all(formulas)]


def _links_outside(mathml: str) -> str:
    """Screen readers cannot reach a link within a formula, so only a lone reference keeps one."""
    lone = re.fullmatch(r"<math><mtext>(<a [^<]*</a>)</mtext></math>", mathml)
    return lone[1] if lone else re.sub(r"<a [^>]*>|</a>", "", mathml)
