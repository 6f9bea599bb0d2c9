"""The picture's blocks, and the steps that lead through them."""

from typing import NamedTuple


class Block(NamedTuple):
    rows: str  # what they stand for
    columns: str
    hue: str
    source: str | None = None  # the block from which its numbers arrive


BLOCKS = {
    "x": Block("tokens", "features", "plain"),
    "w_q": Block("features", "matches", "q"),
    "q": Block("tokens", "matches", "q", "x"),
    "w_k": Block("features", "matches", "k"),
    "k": Block("tokens", "matches", "k", "x"),
    "w_v": Block("features", "values", "v"),
    "v": Block("tokens", "values", "v", "x"),
    "q_again": Block("tokens", "matches", "q", "q"),
    "k_turned": Block("matches", "tokens", "k", "k"),
    "scores": Block("tokens", "tokens", "heat"),
    "masked": Block("tokens", "tokens", "heat", "scores"),
    "weights": Block("tokens", "tokens", "heat", "masked"),
    "v_again": Block("tokens", "values", "v", "v"),
    "blend": Block("tokens", "values", "v", "v_again"),
    "w_next": Block("words", "features", "plain"),
    "next": Block("tokens", "guesses", "heat", "blend"),
}
WITHOUT_ATTENTION = ("x", "w_next", "next")


class Step(NamedTuple):
    name: str
    makes: tuple[str, ...]
    uses: tuple[str, ...]
    nearby: tuple[str, ...] = ()  # those that a phone has room to show with what it makes


STEPS = (
    Step("tokens", ("x",), tuple(BLOCKS), ("w_q",)),
    Step("roles", ("q", "k", "v"), ("x", "w_q", "w_k", "w_v"), ("w_q",)),
    Step("scores", ("scores", "q_again", "k_turned"), ("q", "k"), ("k",)),
    Step("mask", ("masked",), ("scores",), ("scores",)),
    Step("softmax", ("weights",), ("masked",), ("masked",)),
    Step("blend", ("blend", "v_again"), ("weights", "v")),
    Step("next", ("next",), ("x", "blend", "w_next"), ("w_next",)),
)
