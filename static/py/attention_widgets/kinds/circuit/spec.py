"""A puzzle as a teacher writes it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, product
from math import prod
from typing import Literal

from attention_core import Generator
from attention_widgets.examples.draws import shuffled
from attention_widgets.specs import Record, require, require_range, require_seed, require_token

from .goals import GOALS, Goal, Sources
from .layer import Layer
from .puzzle import POSITION, Puzzle

MOST_SEQUENCES = 5000
LARGEST_ENTRY = 9


@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    tokens: dict[str, list[str]]
    """Each token's features. A name longer than one character needs the word `features.<name>`."""
    opening: list[str]
    """The example that the learner sees first: 2 to 6 tokens."""
    patterns: list[list[list[str]]]
    """For each position, the tokens that may stand there. Together, at most 5,000 sequences."""
    goal: Goal
    """What a token should read. `average`: itself and all before it. `previous`: the one before it.
    `induction`: the one after its earlier copy. The rest judge only tokens that have `asker`.
    `marked`: the earlier token that has `mark`. `copy`: the earlier one that lacks `asker` and
    shares a feature with it. `copy-or-first`: that, or else the first token. A sequence with an
    ambiguous answer is left out."""
    asker: str = ""
    """A feature, for the goals `marked`, `copy` and `copy-or-first`."""
    mark: str = ""
    """A feature, for the goal `marked`."""
    layers: list[Layer]
    """One or two, of one head each. The first of two can be switched off."""
    judged: Literal["output", "weights"] = "output"
    """What of the last layer must come within 0.1. The output wanted is the mean, over the tokens
    to be read, of the features that the layer `writes`."""
    steps: list[int] = field(default_factory=lambda: [0, 1, 2, 3])
    """The values that presses take a cell through, from 0."""
    sequences: int = 60
    """How many are judged, with the example, if the patterns allow so many: 2 to 200."""
    seed: int = 0
    """Draws them."""
    causal: bool = True
    """Whether the future is masked."""
    tints: dict[str, int] = field(default_factory=dict)
    """Colours for features, 0 to 7. 0 is blue, 2 green and 3 red."""
    product: bool = False
    """Offer W_q W_kᵀ as a table."""
    hints: int = 0
    """How many there are. Their words are `hints.1`, `hints.2` and so on."""
    solved: bool = False
    """Show the solution at work, as a figure that has no task and no score."""

    def __post_init__(self) -> None:
        require(1 <= len(self.layers) <= 2, "layers", "needs one layer or two")
        require(2 <= len(self.opening) <= 6, "opening", "needs 2 to 6 tokens")
        require_range(self.sequences, "sequences", 2, 200)
        require_range(self.hints, "hints", 0, 9)
        require_seed(self.seed)
        self._check_sequences()
        self._check_features()
        self._check_entries()
        self._check_solution()

    def _check_sequences(self) -> None:
        length = len(self.opening)
        fit = self.patterns and all(len(one) == length and all(one) for one in self.patterns)
        require(fit, "patterns", f"needs {length} lists of tokens in each, as long as the opening")
        count = sum(prod(map(len, pattern)) for pattern in self.patterns)
        require(count <= MOST_SEQUENCES, "patterns", f"makes {count} sequences; offer fewer tokens")
        drawn = [token for pattern in self.patterns for slot in pattern for token in slot]
        for key, tokens in ("opening", self.opening), ("patterns", drawn):
            self._require_known(key, tokens, list(self.tokens))

    def _check_features(self) -> None:
        needed = {"marked": ["asker", "mark"], "copy": ["asker"], "copy-or-first": ["asker"]}
        for key in needed.get(self.goal, []):
            require_token(getattr(self, key), key, self.features)
        own = [name for names in self.tokens.values() for name in names]
        for key, names in ("tokens", own), *(("layers", layer.writes) for layer in self.layers):
            for name in names:
                is_free = not name.startswith(POSITION)
                require(is_free, key, f'names "{name}", but positions are added for you; rename it')
        for layer in self.layers:
            names = layer.reads + [name for rows in layer.solution.values() for name in rows]
            self._require_known("layers", names, self.features)
        self._require_known("tints", self.tints, self.features)
        for tint in self.tints.values():
            require_range(tint, "tints", 0, 7)

    def _check_entries(self) -> None:
        steps = self.steps
        require(
            len(set(steps)) == len(steps) > 1 and steps[0] == 0,
            "steps",
            "needs 0, and then other numbers, each once",
        )
        for step in steps:
            require_range(step, "steps", -LARGEST_ENTRY, LARGEST_ENTRY)
        for layer in self.layers:
            for role, rows in (*layer.solution.items(), *layer.start.items()):
                for entry in (entry for row in rows.values() for entry in row):
                    require_range(entry, "layers", -LARGEST_ENTRY, LARGEST_ENTRY)
                    is_reached = role in layer.given or entry in steps
                    require(is_reached, "layers", f'holds {entry}; add that to "steps"')

    def _check_solution(self) -> None:
        require(self.sources(self.opening), "opening", "has no token that this goal can judge")
        puzzle = self.puzzle
        require(len(puzzle.sequences) > 1, "patterns", "gives this goal only the opening")
        wrong = puzzle.trial(puzzle.solution).wrong.any(axis=-1)
        broken = " ".join(puzzle.sequences[int(wrong.argmax())])
        require(not wrong.any(), "layers", f'has a solution that fails on "{broken}"')
        is_open = self.solved or not puzzle.trial(puzzle.start).passes
        require(is_open, "layers", 'is solved from the start; change its "start"')

    @staticmethod
    def _require_known(key: str, names: Iterable[str], known: list[str]) -> None:
        for name in names:
            require(name in known, key, f'names "{name}"; choose one of {", ".join(known)}')

    @cached_property
    def features(self) -> list[str]:
        own = [name for names in self.tokens.values() for name in names]
        positions = [f"{POSITION}{i + 1}" for i in range(len(self.opening))]
        written = [name for layer in self.layers for name in layer.writes]
        return list(dict.fromkeys(own + positions + written))

    def sources(self, sequence: Sequence[str]) -> Sources:
        tokens = [set(self.tokens[token]) for token in sequence]
        return GOALS[self.goal](tokens, self.asker, self.mark)

    @cached_property
    def puzzle(self) -> Puzzle:
        pool = list(dict.fromkeys(one for slots in self.patterns for one in product(*slots)))
        drawn = (list(pool[i]) for i in shuffled(Generator(self.seed), len(pool)))
        unseen = (one for one in drawn if one != self.opening and self.sources(one))
        sequences = [self.opening, *islice(unseen, self.sequences - 1)]
        sources = [self.sources(one) for one in sequences]
        return Puzzle(
            self.layers, self.tokens, self.features, sequences, sources, self.causal, self.judged
        )
