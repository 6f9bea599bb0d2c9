"""One head of a puzzle, as a teacher writes it."""

from dataclasses import dataclass, field

from attention_widgets.specs import Record, require, require_range

ROLES = ("q", "k", "v")
MOST_COLUMNS = 9  # of a layer's grids together, which must fit across a phone


@dataclass(frozen=True, kw_only=True)
class Layer(Record):
    reads: list[str]
    """The rows of its grids: 1 to 8 features. A token also has its `position-1`, `position-2`…"""
    width: int
    """The columns of W_q and W_k, 1 to 4. The scores are not scaled."""
    writes: list[str]
    """The columns of W_v: 1 to 4 features, to which the output is added for the next layer."""
    solution: dict[str, dict[str, list[int]]]
    """For `q`, `k` and `v`, the rows that are not all 0, by feature."""
    start: dict[str, dict[str, list[int]]] = field(default_factory=dict)
    """The opening grids, written in the same way."""
    given: list[str] = field(default_factory=list)
    """Of `q`, `k` and `v`, those that are the solution's and are not shown."""

    def __post_init__(self) -> None:
        require_range(self.width, "width", 1, 4)
        for key, names, most in ("reads", self.reads, 8), ("writes", self.writes, 4):
            require(0 < len(set(names)) == len(names) <= most, key, f"needs 1 to {most} names")
        for key in "solution", "start", "given":
            require(set(getattr(self, key)) <= set(ROLES), key, "may name only q, k and v")
        require(self.shown, "given", "leaves no grid; take one out")
        columns = sum(map(self.columns, self.shown))
        require(columns <= MOST_COLUMNS, "width", f"makes {columns} columns; {MOST_COLUMNS} fit")
        for key, matrices in ("solution", self.solution), ("start", self.start):
            for role, rows in matrices.items():
                size = self.columns(role)
                for name, row in rows.items():
                    require(len(row) == size, key, f"needs {size} numbers in {role}.{name}")
                    is_hidden = key == "solution" and role in self.given
                    has_cells = role in self.shown and name in self.reads
                    require(is_hidden or has_cells, key, f"sets {role}.{name}, which is in no grid")

    @property
    def shown(self) -> list[str]:
        return [role for role in ROLES if role not in self.given]

    def columns(self, role: str) -> int:
        return len(self.writes) if role == "v" else self.width
