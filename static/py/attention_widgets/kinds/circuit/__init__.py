"""The learner sets a head's matrices by hand, and it is judged on sequences they have not seen."""

from dataclasses import dataclass, field, replace
from typing import Any

from attention_widgets.events import Event, Standing, choices
from attention_widgets.set_aside import after_swap, waiting

from .picture import cause, miss, picture, reading, short
from .puzzle import POSITION, Grid, Trial
from .spec import Spec as Spec

CATALOGUES = ("set_aside",)


@dataclass(frozen=True)
class State:
    grid: list[int]
    query: int = 0
    case: int = 0  # which sequence is shown; 0 is the example
    layer: int = 0
    first_off: bool = False
    shows_solution: bool = False  # in place of `grid`, which stays as it is
    hints: int = 0
    passed: list[int] | None = None  # the last grid that did
    set_aside: list[list[int]] = field(default_factory=list)  # next to return first


def words(spec: Spec) -> list[str]:
    named = (name for name in spec.features if len(name) > 1 and not name.startswith(POSITION))
    task = [] if spec.solved else ["task", *(f"hints.{n + 1}" for n in range(spec.hints))]
    return [*task, *(f"features.{name}" for name in named)]


def facts(spec: Spec) -> dict[str, Any]:
    """Of the example, the last layer's weights and output under the solution."""
    puzzle = spec.puzzle
    head = puzzle.trial(puzzle.solution).heads[-1]
    found = {
        "sequences": len(puzzle.sequences),
        "weights": head.weights[0],
        "output": head.output[0],
    }
    found["start_weights"] = puzzle.trial(puzzle.start).heads[-1].weights[0]
    if len(spec.layers) > 1:
        off = puzzle.trial(puzzle.solution, first_off=True)
        found |= {"off_right": off.right, "off_weights": off.heads[-1].weights[0]}
    return found


def start(spec: Spec) -> State:
    puzzle = spec.puzzle
    if spec.solved:
        return State(puzzle.solution, query=min(puzzle.sources[0]))
    return _at_a_fault(spec, State(puzzle.start))


def previews(spec: Spec, state: State) -> list[Event]:
    layers = choices("layer", range(len(spec.layers))) if len(spec.layers) > 1 else []
    return layers + choices("query", range(len(spec.opening)))


def _shown(spec: Spec, state: State) -> Trial:
    grid = spec.puzzle.solution if state.shows_solution else state.grid
    return spec.puzzle.trial(grid, first_off=state.first_off)


def _at_a_fault(spec: Spec, state: State) -> State:
    """The sequence stays while it has a fault, so that the learner can watch it being mended."""
    wrong = _shown(spec, state).wrong
    if not wrong.any():
        return state
    case = state.case if wrong[state.case].any() else int(wrong.any(axis=-1).argmax())
    return replace(state, case=case, query=int(wrong[case].argmax()))


def _with_grid(spec: Spec, state: State, grid: Grid) -> State:
    was_wrong = _shown(spec, state).wrong[state.case, state.query]
    passed = grid if spec.puzzle.trial(grid).passes else state.passed
    state = replace(state, grid=grid, passed=passed, shows_solution=False)
    wrong = _shown(spec, state).wrong[state.case]
    is_mended = was_wrong and not wrong[state.query]
    return _at_a_fault(spec, state) if is_mended or not wrong.any() else state


def _swapped(spec: Spec, state: State, grid: Grid, *, last: bool = False) -> State:
    """The one way in which a button replaces the learner's grid, so that none is ever lost."""
    others = after_swap(state.set_aside, state.grid, grid, given=[spec.puzzle.start], last=last)
    return _with_grid(spec, replace(state, set_aside=others), grid)


def update(spec: Spec, state: State, event: Event) -> State:
    match event.name:
        case "query":
            return replace(state, query=event.index(len(spec.opening)))
        case "layer":
            return replace(state, layer=event.index(len(spec.layers)))
        case "off":
            return replace(state, first_off=bool(event.value) and len(spec.layers) > 1)
        case "another":
            case = (state.case + 1) % len(spec.puzzle.sequences)
            wrong = _shown(spec, state).wrong[case]
            query = int(wrong.argmax()) if wrong.any() else min(spec.puzzle.sources[case])
            return replace(state, case=case, query=query)
    return state if spec.solved else _work(spec, state, event)


def _work(spec: Spec, state: State, event: Event) -> State:
    match event.name:
        case "cell" if not state.shows_solution:
            grid, at = list(state.grid), event.index(len(state.grid))
            grid[at] = spec.steps[(spec.steps.index(grid[at]) + 1) % len(spec.steps)]
            return _with_grid(spec, state, grid)
        case "reset":
            return _swapped(spec, replace(state, case=0), spec.puzzle.start)
        case "undo" if grids := waiting(state.set_aside, state.grid):
            return _swapped(spec, state, grids[0], last=True)
        case "discard":
            return replace(state, set_aside=[])
        case "recall" if state.passed is not None:
            return _swapped(spec, state, state.passed)
        case "load":
            return _swapped(spec, state, spec.puzzle.solution)
        case "hint":
            return replace(state, hints=min(state.hints + 1, spec.hints))
        case "solution":
            return replace(state, shows_solution=not state.shows_solution)
        case "restore":
            return _restored(spec, state, event.data)
        case "join":
            return _joined(state, _restored(spec, state, event.data))
    return state


def _joined(state: State, other: State) -> State:
    """A puzzle that either version has solved is solved. The other's grid stays a spare."""
    return replace(state, passed=state.passed or other.passed, hints=max(state.hints, other.hints))


def _restored(spec: Spec, state: State, record: Any) -> State:
    """The record may be of an older puzzle, so only grids that fit this one are taken."""

    def fits(grid: Any) -> bool:
        is_whole = isinstance(grid, list) and len(grid) == len(spec.puzzle.cells)
        return is_whole and all(type(entry) is int and entry in spec.steps for entry in grid)

    match record:
        case {"grid": grid, "passed": passed, "set_aside": list(others), "hints": int(hints)}:
            state = replace(
                state,
                passed=passed if fits(passed) and spec.puzzle.trial(passed).passes else None,
                set_aside=list(filter(fits, others)),
                hints=min(max(hints, 0), spec.hints),
            )
            return _with_grid(spec, state, grid if fits(grid) else spec.puzzle.start)
    return start(spec)


def marks(spec: Spec, state: State) -> dict[str, str | None]:
    """About the learner's own grid, even while the solution is shown."""
    if spec.solved:
        return {}
    passes = spec.puzzle.trial(state.grid, first_off=state.first_off).passes
    return {"result": "pass" if passes else "fail"}


def saved(spec: Spec, state: State) -> dict[str, Any] | None:
    if spec.solved:
        return None
    return {key: getattr(state, key) for key in ("grid", "passed", "set_aside", "hints")}


def standing(spec: Spec, state: State) -> Standing | None:
    if spec.solved:
        return None
    if state.passed is None:
        return Standing(rank=0, score=0, out_of=1)
    return Standing(rank=1, score=1, out_of=1, finished=True)


def view(spec: Spec, state: State) -> dict[str, Any]:
    puzzle, trial, layer = spec.puzzle, _shown(spec, state), spec.layers[state.layer]
    case, query, head = state.case, state.query, trial.heads[state.layer]
    if layer is spec.layers[-1] and trial.wrong[case, query]:
        sentences = [miss(spec, trial, case, query), cause(spec, trial, case, query)]
    else:
        sentences = [reading(spec, head, case, query)]
    grids: dict[str, dict[str, list[tuple[int, int]]]] = {}
    entries = puzzle.solution if state.shows_solution else state.grid
    for at, cell in enumerate(puzzle.cells):
        if cell.layer == state.layer:
            grids.setdefault(cell.role, {}).setdefault(cell.feature, []).append((at, entries[at]))
    rows = puzzle.rows(layer.reads)
    return {
        "layer": layer,
        "short": short,
        "sequence": puzzle.sequences[case],
        "judged": [] if spec.solved else list(puzzle.sources[case]),
        "wrong": trial.wrong[case].tolist(),
        "right": trial.right,
        "total": len(puzzle.sequences),
        "example_works": not trial.wrong[0].any(),
        "picture": picture(spec, trial, state.layer, case, query),
        "sentences": sentences,
        "grids": grids,
        "columns_in_all": sum(map(layer.columns, layer.shown)),
        "product": head.w["q"][rows] @ head.w["k"][rows].T,
        "is_untouched": state.grid == puzzle.start,
        "waiting": len(waiting(state.set_aside, state.grid)),
        "can_recall": state.passed is not None and not puzzle.trial(state.grid).passes,
    }
