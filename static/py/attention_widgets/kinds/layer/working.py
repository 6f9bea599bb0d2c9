"""How one number of the picture came about."""

import math
from typing import NamedTuple

from attention_widgets.drawing.formats import num

from .blocks import BLOCKS
from .model import Run
from .spec import Spec

LONG = ("weights", "next")  # whose arithmetic is more than a sum
COPIES = {"q_again": "q", "k_turned": "k", "v_again": "v"}


class Stretch(NamedTuple):
    """A block's row, its column, or with both its cell."""

    block: str
    row: int | None
    column: int | None


class Working(NamedTuple):
    block: str
    says: str  # the word that explains it
    row: int
    column: int
    result: float
    lit: tuple[Stretch, ...] = ()
    # Of a product: two lists to multiply and add, their hues, and what each pair stands for.
    factors: tuple[list[float], list[float]] = ([], [])
    hues: tuple[str, str] = ("plain", "plain")
    along: str = "features"
    total: float = 0

    def width(self, decimals: int) -> float:
        """About how many em its arithmetic takes, so that it can be set on one line."""
        left, right = self.factors
        letters = [len(num(value, decimals)) if value else 1 for value in (*left, *right)]
        return 0.6 * sum(letters) + 1.15 * len(letters) + (7 if self.block in LONG else 0) + 4

    def adds_up(self, decimals: int) -> bool:
        """Whether the product comes out as printed, from its factors as printed."""
        pairs = zip(*self.factors, strict=True)
        printed = sum(round(a, decimals) * round(b, decimals) for a, b in pairs)
        return math.isclose(printed, round(self.total, decimals), abs_tol=1e-9)


def working(spec: Spec, run: Run, block: str, row: int, column: int, attends: bool) -> Working:
    numbers = run.numbers
    result = float(numbers[block][row, column])
    if block in COPIES:
        row, column = (column, row) if block == "k_turned" else (row, column)
        original = working(spec, run, COPIES[block], row, column, attends)
        return original._replace(lit=(*original.lit, Stretch(COPIES[block], row, column)))
    plain = Working(block, block, row, column, result)

    def product(left: str, right: str) -> Working:
        return plain._replace(
            lit=(Stretch(left, row, None), Stretch(right, None, column)),
            factors=(numbers[left][row].tolist(), numbers[right][:, column].tolist()),
            hues=(BLOCKS[left].hue, BLOCKS[right].hue),
            along=BLOCKS[left].columns,
            total=result,
        )

    match block:
        case "q" | "k" | "v":
            return product("x", f"w_{block}")
        case "scores":
            return product("q_again", "k_turned")
        case "masked":
            says = "kept" if math.isfinite(result) else "hidden"
            score = float(numbers["scores"][row, column])
            return plain._replace(says=says, lit=(Stretch("scores", row, column),), total=score)
        case "weights":
            scaled = (numbers["masked"][row] / math.sqrt(len(spec.matches))).tolist()
            return plain._replace(
                lit=(Stretch("masked", row, None),),
                factors=([math.exp(score) for score in scaled], []),
                total=float(numbers["masked"][row, column]),
            )
        case "blend":
            return product("weights", "v_again") if attends else plain._replace(says="no_blend")
        case "next":
            word = run.guesses[row][column]
            lit = (
                Stretch("x", row, None),
                Stretch("blend", row, None),
                Stretch("w_next", word, None),
            )
            factors = numbers["mixed"][row].tolist(), numbers["w_next"][word].tolist()
            total = float(numbers["logits"][row, word])
            return plain._replace(column=word, lit=lit, factors=factors, total=total)
    return plain
