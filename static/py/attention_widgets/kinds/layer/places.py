"""Where everything lies, in em: across a page, and down a phone.

A product lies to the right of its first factor and under its second, so a row and a column meet
at the number that they make.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .blocks import BLOCKS

ROW = 1.8  # a cell's height
LABEL = 4.2  # the room for a row's name
HEADER = 1.5  # for a column's
TITLE = 3.1  # for a title and its gloss
SEAM = 0.6  # between a factor and its product
ARROW = 2.2  # between two steps
TITLES = 11  # between the middles of two that stand side by side
MARGIN = 0.3  # where the tokens' own wire runs
DOWNWARDS = "m-.45 -.45l.45 .45l.45 -.45"  # an arrow's head
WIDEST = 82  # beyond this, the type would be too small to go across
ROLES = ("q", "k", "v")


class Box(NamedTuple):
    x: float
    y: float
    width: float = 0
    height: float = 0

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> float:
        return self.x + self.width / 2

    @property
    def middle(self) -> float:
        return self.y + self.height / 2

    def less(self, other: "Box") -> tuple[float, float]:
        return self.x - other.x, self.y - other.y


@dataclass
class Plan:
    sizes: dict[str, tuple[float, float]]
    width: float = 0
    height: float = 0
    blocks: dict[str, Box] = field(default_factory=dict)
    titles: dict[str, Box] = field(default_factory=dict)  # the middle of the upper edge
    # Each outline or line under the block that it leads to.
    ribbons: dict[str, str] = field(default_factory=dict)
    arrows: dict[str, str] = field(default_factory=dict)
    wire: str = ""
    plus: Box = field(init=False)

    def put(self, name: str, x: float, y: float) -> Box:
        self.blocks[name] = Box(x, y, *self.sizes[name])
        return self.blocks[name]

    def title(self, name: str, y: float) -> None:
        self.titles[name] = Box(self.blocks[name].centre, y)

    def gap(self, name: str) -> float:
        """Between a square block and this one: room for an arrow, and for both titles."""
        return max(ARROW, TITLES - (self.sizes["scores"][0] + self.sizes[name][0]) / 2)

    def pour(self, source: str, target: str, straight: float = 0) -> None:
        """A ribbon down from one block to another. Its last stretch may be `straight`."""
        a, b = self.blocks[source], self.blocks[target]
        end = b.y - straight
        half = (a.bottom + end) / 2
        self.ribbons[target] = _path(
            *("M", a.x, a.bottom, "C", a.x, half, b.x, half, b.x, end, "V", b.y, "H", b.right),
            *("V", end, "C", b.right, half, a.right, half, a.right, a.bottom, "Z"),
        )

    def point_right(self, target: str, x: float) -> None:
        y = self.blocks[target].middle
        self.arrows[target] = _path("M", x - 1.2, y, "H", x, "m-.45 -.45l.45 .45l-.45 .45")

    def point_down(self, target: str, y: float) -> None:
        x = self.blocks[target].centre
        self.arrows[target] = _path("M", x, y - 1.6, "V", y, DOWNWARDS)

    def project(self, left: float, pitch: float, y: float) -> Box:
        """Puts the three matrices side by side, each above what it makes."""
        for i, role in enumerate(ROLES):
            matrix = self.put(f"w_{role}", left + i * pitch, y)
            made = self.put(role, matrix.x, matrix.bottom + TITLE + HEADER + 0.2)
            self.title(f"w_{role}", y - 2 * HEADER)
            self.title(role, made.y - TITLE - HEADER + 0.2)
        return made

    def score(self, y: float) -> Box:
        """Puts the queries beside the scores, and the keys above them."""
        keys = self.put("k_turned", LABEL + self.sizes["q"][0] + SEAM, y)
        self.put("q_again", LABEL, keys.bottom + SEAM)
        return self.put("scores", keys.x, keys.bottom + SEAM)

    def around(self, names: tuple[str, ...]) -> Box:
        """The stretch of the picture that holds these blocks and their titles."""
        boxes = [self.blocks[name] for name in names]
        top = min(box.y for box in boxes) - 2 * HEADER
        return Box(0, top, self.width, max(box.bottom for box in boxes) + TITLE - top)


def _path(*parts: str | float) -> str:
    return " ".join(part if isinstance(part, str) else f"{part:.2f}" for part in parts)


def across(sizes: dict[str, tuple[float, float]]) -> Plan:
    plan = Plan(sizes)
    head = max(sizes[role][0] for role in ROLES)
    v = plan.project(LABEL + sizes["x"][0] + 6.5, head + 7.5, 2 * HEADER)
    x = plan.put("x", LABEL, v.y)
    plan.title("x", x.y - HEADER - TITLE + 0.2)
    for role in ROLES:
        matrix = plan.blocks[f"w_{role}"]
        plan.titles[f"w_{role}"] = Box(matrix.centre + 1.7, -0.1)
        plan.arrows[f"w_{role}"] = _path(
            *("M", x.centre, plan.titles["x"].y - 0.4, "V", 0.4, "q0 -1 1 -1H", matrix.centre - 1),
            *("q1 0 1 1V", HEADER - 0.3, DOWNWARDS),
        )

    plan.titles["bus"] = Box(x.centre, 2.2)

    last = plan.score(v.bottom + max(5.6, v.height + 2.8 - sizes["k_turned"][1]))
    plan.pour("q", "q_again", straight=sizes["k_turned"][1] + SEAM + HEADER)
    plan.pour("k", "k_turned", straight=HEADER)
    for name in ("masked", "weights", "blend"):
        gap = plan.gap(name)
        last = plan.put(name, last.right + gap, last.y)
        plan.point_right(name, last.x - gap / 2 + 0.6)
    plan.put("v_again", last.x, last.y - HEADER - 0.3 - v.height)
    plan.pour("v", "v_again")

    left = max(last.right + 3, last.x + 9, v.right + LABEL + 1.5)
    words = plan.put("w_next", left, max(v.bottom - sizes["w_next"][1], TITLE + HEADER))
    plan.title("w_next", words.y - HEADER - TITLE + 0.2)
    guesses = plan.put("next", left, last.y)
    plan.arrows["next"] = _path(
        "M", words.centre, words.bottom + SEAM, "V", last.y - SEAM, DOWNWARDS
    )
    for name in ("scores", "masked", "weights", "blend", "next"):
        plan.title(name, last.bottom + 0.4)

    plan.plus = Box((last.right + left) / 2, last.middle)
    floor = last.bottom + TITLE + 1.3
    plan.wire = _path(
        *_leaving(("M", x.x + 1.5, x.bottom, "q0 1 -1 1"), floor),
        *("H", plan.plus.x - 1, "q1 0 1 -1V", last.middle, "M", last.right, last.middle, "H", left),
    )
    plan.titles["wire"] = Box(plan.plus.x / 2, floor - 0.75)
    plan.width, plan.height = max(words.right, guesses.right), floor + 0.8
    return plan


def down(sizes: dict[str, tuple[float, float]]) -> Plan:
    plan = Plan(sizes)
    head, scores, values = (sizes[name][0] for name in ("q", "scores", "v"))
    gap = plan.gap("blend")
    right = max(head + SEAM + scores + gap + values, 3 * max(head, values, 6) + 8.4)
    plan.width = LABEL + right + max(0.8, 3.8 - values / 2)
    pitch = (right - values) / 2
    x = plan.put("x", LABEL + max(0, right - sizes["x"][0]) / 2, TITLE + HEADER)
    plan.title("x", 0)
    v = plan.project(LABEL, pitch, x.bottom + 6.8)
    for role in ROLES:
        plan.pour("x", f"w_{role}", straight=2 * HEADER)

    plan.titles["bus"] = Box(x.centre, x.bottom + 1.9)

    last = plan.score(v.bottom + 4)
    plan.pour("q", "q_again")
    plan.pour("k", "k_turned", straight=HEADER)
    for name in ("masked", "weights"):
        last = plan.put(name, last.x, last.bottom + 6.8)
        plan.point_down(name, last.y - HEADER - 0.2)
    blend = plan.put("blend", v.x, last.y)
    plan.point_right("blend", blend.x - 0.5)
    plan.put("v_again", v.x, plan.blocks["masked"].y)
    plan.pour("v", "v_again")
    plan.pour("v_again", "blend")

    words = plan.put("w_next", LABEL + 2, blend.bottom + 2 * TITLE + HEADER + 1.6)
    plan.title("w_next", words.y - HEADER - TITLE)
    guesses = plan.put("next", words.x, words.bottom + 2.6)
    plan.point_down("next", guesses.y - 0.5)
    for name in ("scores", "masked", "weights", "blend", "next"):
        plan.title(name, plan.blocks[name].bottom + 0.3)

    side = max(blend.centre, words.right + ARROW)
    plan.plus = Box(side, guesses.middle)
    floor = guesses.bottom + TITLE + 1.5
    plan.wire = _path(
        *_leaving(("M", x.x - LABEL, x.middle), floor),
        *("H", side - 1, "q1 0 1 -1V", blend.bottom + TITLE + 0.6, "M", side, guesses.middle),
        *("H", guesses.right + 0.4, "m.45 -.45l-.45 .45l.45 .45"),
    )
    plan.titles["wire"] = Box(side / 2, floor - 0.75)
    plan.width, plan.height = max(plan.width, side + 1), floor + 0.8
    return plan


def _leaving(start: tuple[str | float, ...], floor: float) -> tuple[str | float, ...]:
    """The wire that carries the tokens past attention, as far as the picture's lower left."""
    return (*start, "H", MARGIN + 1, "q-1 0 -1 1V", floor - 1, "q0 1 1 1")


def plans(shapes: dict[str, tuple[int, int]], cell: float) -> dict[str, Any]:
    """Both plans, and as styles: each block's and title's place, and the way that a block comes."""
    sizes = {
        name: (columns * cell * (2 if name == "next" else 1), rows * ROW)
        for name, (rows, columns) in shapes.items()
    }
    both = {"a": across(sizes), "d": down(sizes)}

    def style(key: str, lengths: Callable[[Plan], Iterable[float]]) -> str:
        return ";".join(
            f"--{letter}{key}{axis}:{round(length, 2):g}em"
            for letter, plan in both.items()
            for axis, length in zip("xy", lengths(plan), strict=False)
        )

    def place(name: str) -> str:
        rows, columns = shapes[name]
        corner = style("", lambda plan: plan.blocks[name])
        return f"{corner};--rows:{rows};--columns:{columns}" + (";--span:2" * (name == "next"))

    def journey(name: str, source: str) -> str:
        return style("-from-", lambda plan: plan.blocks[source].less(plan.blocks[name]))

    def title(name: str) -> str:
        return style("", lambda plan: plan.titles[name])

    extents = ";".join(
        f"--{letter}-width:{plan.width:.1f};--{letter}-height:{plan.height:.1f}"
        for letter, plan in both.items()
    )
    return {
        "across": both["a"],
        "down": both["d"],
        "is_long": both["a"].width > WIDEST,
        "frame": f"--cell:{cell:g}em;--row:{ROW}em;{extents}",
        "places": {name: place(name) for name in BLOCKS},
        "journeys": {name: journey(name, block.source or name) for name, block in BLOCKS.items()},
        "titles": {name: title(name) for name in both["a"].titles},
    }
