"""A sentence, and a model that is small enough to draw whole."""

from dataclasses import dataclass, field

from attention_widgets.examples.blackboard import Matrices, Rounded, position_of, require_position
from attention_widgets.specs import Example, require

MOST_TOKENS = MOST_FEATURES = 6
WIDEST_HEAD = 3
MOST_ALTERNATIVES = 2
MOST_NEXT_WORDS = 8


@dataclass(frozen=True, kw_only=True)
class Spec(Rounded, Matrices):
    example: Example
    """The sentence so far: 2 to 6 tokens, of 2 to 6 features."""
    features: list[str]
    """A short name for each column of the embeddings."""
    matches: list[str]
    """A name for each column of `w_q` and `w_k`, 1 to 3."""
    values: list[str]
    """For each column of `w_v`, 1 to 3, the feature to which its blend is added."""
    next_words: dict[str, list[float]]
    """2 to 8 words. A word's score is the dot product of its row with a token plus its blend."""
    swap: str | None = None
    """The token that the reader may change, such as `bird` or `the@3`."""
    alternatives: dict[str, list[float]] = field(default_factory=dict)
    """1 or 2 words that can take its place, with their embeddings."""
    translated: bool = False
    """Whether the chapter's words give each name of a feature or a match, as `names.<name>`."""
    decimals: int = 2
    """How many are shown, 0 to 6. Nothing is rounded on the way."""

    def __post_init__(self) -> None:
        super().__post_init__()
        count, width = self.example.x.shape
        require(count <= MOST_TOKENS, "example", f"has {count} tokens; give 2 to {MOST_TOKENS}")
        fault = f"has {width} features; give 2 to {MOST_FEATURES}"
        require(width <= MOST_FEATURES, "example", fault)
        require(self.matrices, "w_q", "is missing; give w_q, w_k and w_v")
        self.require_matrices(WIDEST_HEAD, with_values=True)
        self.require_fit(self.example)
        w_q, _, w_v = self.matrices
        _require_names(self.features, "features", width, "the embeddings")
        _require_names(self.matches, "matches", w_q.shape[1], "w_q")
        _require_names(self.values, "values", w_v.shape[1], "w_v")
        for name in self.values:
            fault = f'has "{name}", which is no feature; choose from {", ".join(self.features)}'
            require(name in self.features, "values", fault)
        _require_rows(self.next_words, "next_words", 2, MOST_NEXT_WORDS, width)
        if self.swap is None:
            require(not self.alternatives, "swap", "is missing; name the token to be changed")
            return
        require_position(self.swap, "swap", self.example.tokens)
        _require_rows(self.alternatives, "alternatives", 1, MOST_ALTERNATIVES, width)
        own = self.options[0]
        require(own not in self.alternatives, "alternatives", f'has "{own}" itself; remove it')

    @property
    def swapped(self) -> int:
        """The position of the token that can be changed."""
        return position_of(self.swap, self.example.tokens) if self.swap else 0

    @property
    def options(self) -> list[str]:
        return [self.example.tokens[self.swapped], *self.alternatives]


def _require_names(names: list[str], key: str, columns: int, matrix: str) -> None:
    fault = f"has {len(names)} names for the {columns} columns of {matrix}; give one for each"
    require(len(names) == columns, key, fault)
    require(len(set(names)) == columns, key, "has a name twice; make them differ")


def _require_rows(
    rows: dict[str, list[float]], key: str, least: int, most: int, width: int
) -> None:
    require(least <= len(rows) <= most, key, f"has {len(rows)} words; give {least} to {most}")
    for word, row in rows.items():
        fault = f'has {len(row)} numbers for "{word}"; give one for each of the {width} features'
        require(len(row) == width, key, fault)
