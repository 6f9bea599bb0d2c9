"""An ambiguous word among different neighbours: attention moves it on a plot of two meanings."""

import math
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from attention_core import attention
from attention_core.functional import Attention
from attention_widgets.events import Event, choices
from attention_widgets.specs import Record, require

LEFT, FOOT, WIDTH, HEIGHT = 22, 228, 330, 220  # of the plane, in the drawing
HUES = (2, 5, 6, 0, 4, 3, 1)  # tints, with those that are most like the query's colour last


@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    word: str
    """The ambiguous token. Every sentence has it."""
    sentences: dict[str, list[str]]
    """Tokens by id. The words are `sentences.<id>`, `x_axis` and `y_axis`."""
    vectors: dict[str, list[float]]
    """Two numbers, neither negative, for every token. The learner can drag each."""

    def __post_init__(self) -> None:
        require(self.sentences, "sentences", "is empty; add one")
        for name, tokens in self.sentences.items():
            require(self.word in tokens, "sentences", f'lacks "{self.word}" in "{name}"; add it')
            for token in tokens:
                vector = self.vectors.get(token, [])
                fits = len(vector) == 2 and min(vector) >= 0
                require(fits, "vectors", f'needs two numbers of 0 or more for "{token}"')


@dataclass(frozen=True)
class State:
    sentence: str
    query: int
    dragged: dict[str, list[float]] = field(default_factory=dict)


class Piece(NamedTuple):
    """One token's share of the blend, as an arrow from the tip of the one before."""

    position: int
    x: float
    y: float
    degrees: float
    length: float
    label: tuple[float, float]


def words(spec: Spec) -> list[str]:
    return ["x_axis", "y_axis", *(f"sentences.{name}" for name in spec.sentences)]


def start(spec: Spec) -> State:
    return _opening(spec, next(iter(spec.sentences)))


def _opening(spec: Spec, sentence: str) -> State:
    return State(sentence, spec.sentences[sentence].index(spec.word))


def _reach(spec: Spec) -> float:
    """Where both axes end."""
    return round(1.1 * max(max(vector) for vector in spec.vectors.values()), 2) or 1


def _handles(spec: Spec, sentence: str) -> dict[str, str]:
    """Each token of the sentence, by the event that drags it."""
    tokens = spec.sentences[sentence]
    return {f"word-{i}": token for i, token in enumerate(spec.vectors) if token in tokens}


def update(spec: Spec, state: State, event: Event) -> State:
    match event.name:
        case "sentence":
            return replace(_opening(spec, event.choice(spec.sentences)), dragged=state.dragged)
        case "query":
            return replace(state, query=event.index(len(spec.sentences[state.sentence])))
        case "reset":
            return replace(state, dragged={})
    if (token := _handles(spec, state.sentence).get(event.name)) is None:
        return state
    x, y = event.point
    along = (x - LEFT) / WIDTH, (FOOT - y) / HEIGHT
    vector = [round(min(max(part, 0), 1) * _reach(spec), 2) for part in along]
    return replace(state, dragged=state.dragged | {token: vector})


def previews(spec: Spec, state: State) -> list[Event]:
    positions = range(len(spec.sentences[state.sentence]))
    return choices("sentence", spec.sentences) + choices("query", positions)


def _attend(vectors: dict[str, list[float]], tokens: list[str]) -> Attention:
    x = np.array([vectors[token] for token in tokens])
    return attention(x, x, x, scale=1)


def facts(spec: Spec) -> dict[str, Any]:
    """The word's vector `before`; for each sentence, its vector after and `<id>_weights`."""
    found: dict[str, Any] = {"before": spec.vectors[spec.word]}
    for name, tokens in spec.sentences.items():
        result, query = _attend(spec.vectors, tokens), tokens.index(spec.word)
        found |= {name: result.output[query], f"{name}_weights": result.weights[query]}
    return found


def _chain(points: list[tuple[float, float]], weights: list[float], first: int) -> list[Piece]:
    pieces, x, y = [], float(LEFT), float(FOOT)
    for at in sorted(range(len(points)), key=lambda at: at != first):
        across, down = weights[at] * (points[at][0] - LEFT), weights[at] * (points[at][1] - FOOT)
        turn = math.atan2(down, across)
        beside = x + across / 2 + 16 * math.sin(turn), y + down / 2 - 10 * math.cos(turn)
        pieces.append(Piece(at, x, y, math.degrees(turn), math.hypot(across, down), beside))
        x, y = x + across, y + down
    return pieces


def _clear_of(points: dict[str, tuple[float, float]], x: float, y: float) -> int:
    """How far above or below its dot the moved word's label covers no other word's."""

    def covers(rise: int) -> bool:
        return any(
            abs(y + rise - down) < 15 and x - 10 * min(len(token), 10) < across < x + 150
            for token, (across, down) in points.items()
        )

    rises = (rise for rise in (-11, 21, -27) if 12 < y + rise < FOOT and not covers(rise))
    return next(rises, -11)


def view(spec: Spec, state: State) -> dict[str, Any]:
    tokens, reach = spec.sentences[state.sentence], _reach(spec)
    vectors = spec.vectors | state.dragged
    result = _attend(vectors, tokens)
    weights, after = result.weights[state.query].tolist(), result.output[state.query].tolist()

    def on_plot(vector: list[float]) -> tuple[float, float]:
        return LEFT + WIDTH * vector[0] / reach, FOOT - HEIGHT * vector[1] / reach

    points = {token: on_plot(vectors[token]) for token in tokens}
    colours = {token: f"hued tint-{HUES[i % len(HUES)]}" for i, token in enumerate(tokens)}
    return {
        "tokens": tokens,
        "weights": weights,
        "vectors": vectors,
        "after": after,
        "reach": reach,
        "handles": _handles(spec, state.sentence),
        "colours": colours | {tokens[state.query]: "q"},
        "points": points,
        "pieces": _chain([points[token] for token in tokens], weights, state.query),
        "moved": on_plot(after),
        "rise": _clear_of(points, *on_plot(after)),
    }
