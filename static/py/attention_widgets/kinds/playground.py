"""The learner's own tokens and numbers through every step, with code, files and a link."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

import numpy as np

from ..events import Download, Event, cells, choices
from ..formats import num
from ..pasted import read_tokens
from ..pasted.readers import LIMIT
from ..specs import Example, Record, require
from ..words import Words
from ..workbench import link
from ..workbench.export import to_csv, to_svg
from ..workbench.listing import LIBRARIES
from ..workbench.outcome import Outcome, attempt
from ..workbench.settings import CHOICES, DEFAULTS, FieldError, Settings, settings_from
from ..workbench.sheets import BLOCK, MOST_SHOWN, Place, Sheet, block, window, working

CATALOGUES = ("paste",)
MAX_PREVIEWS = 600

_MOST_SAVED = 500_000  # characters; the browser's storage also holds the learner's progress


@dataclass(frozen=True, kw_only=True)
class Spec(Record):
    example: Example
    """Fills the tokens and every matrix that `settings` or a preset leaves out."""
    settings: Settings = field(default_factory=Settings)
    """The opening form, by field name, such as `causal: true` or `projection: linear`."""
    presets: dict[str, Settings] = field(default_factory=dict)
    """Other fillings of the form. Each gets a button with the word `presets.<name>`."""

    def __post_init__(self) -> None:
        named = [("settings", self.settings), *(("presets", one) for one in self.presets.values())]
        for key, settings in named:
            for name, options in CHOICES.items():
                chosen = getattr(settings, name)
                advice = f'has "{name}: {chosen}"; choose one of {", ".join(options)}'
                require(chosen in options, key, advice)
            outcome = attempt(_filled(self.example, settings), 0)
            if isinstance(outcome, FieldError):
                cause = f"{outcome.key} {outcome.values}"
                require(False, key, f'has a "{outcome.field}" that does not fit ({cause}); mend it')


@dataclass(frozen=True)
class State:
    settings: Settings
    last_good: Settings | None = None  # what is shown while the form has a fault
    replaced: Settings | None = None  # the learner's own work, before a preset or a link
    edited: bool = False
    link: str = ""
    link_fault: str = ""
    head: int = 0
    query: int = 0
    key: int = 0
    feature: int = 0
    library: str = LIBRARIES[0]
    export: str = "weights"


def start(spec: Spec) -> State:
    return State(_filled(spec.example, spec.settings))


def words(spec: Spec) -> list[str]:
    return [f"presets.{name}" for name in spec.presets]


def previews(spec: Spec, state: State) -> list[Event]:
    outcome = _outcome(state)
    queries, keys = outcome.sheets["weights"].values.shape[-2:]
    tabs = [event for name in ("source", "scale") for event in choices(name, CHOICES[name])]
    tabs += choices("library", LIBRARIES) + choices("head", range(outcome.problem.heads))
    return tabs + cells("cell", queries, keys)


def facts(spec: Spec) -> dict[str, Any]:
    """Each preset's steps, as `((id.preset_step))`."""
    return {
        f"{name}_{step}": sheet.values
        for name, preset in spec.presets.items()
        for step, sheet in _outcome(State(_filled(spec.example, preset))).sheets.items()
    }


def update(spec: Spec, state: State, event: Event) -> State:
    match event.name:
        case name if name in DEFAULTS:
            value = event.choice(CHOICES[name]) if name in CHOICES else event.value
            change: dict[str, Any] = {name: type(DEFAULTS[name])(value)}
            return _edit(state, replace(state.settings, **change))
        case "preset" | "reset":
            chosen = spec.presets[event.choice(spec.presets)] if event.value else spec.settings
            return _open(state, _filled(spec.example, chosen))
        case "undo" if state.replaced:
            other = state.settings if state.edited else None
            return replace(_edit(state, state.replaced), replaced=other)
        case "restore" if kept := settings_from(event.data):
            return _edit(state, kept)
        case "link":
            return _open_link(spec, state, event.value)
        case "share":
            return replace(state, link=link.encode(state.last_good or state.settings))
        case "cell":
            query, _, key = event.value.partition(",")
            query_at, key_at = (Event("cell", part).index(LIMIT) for part in (query, key))
            return replace(state, query=query_at, key=key_at)
        case "head" | "query" | "key" | "feature":
            position: dict[str, Any] = {event.name: event.index(LIMIT)}
            return replace(state, **position)
        case "library":
            return replace(state, library=event.choice(LIBRARIES))
        case "export":
            return replace(state, export=event.value)
    return state


def marks(spec: Spec, state: State) -> dict[str, str]:
    return {"link": state.link}


def saved(spec: Spec, state: State) -> dict[str, Any] | None:
    """Looking at a link or a preset leaves the learner's saved work as it is."""
    started_over = state.settings == start(spec).settings and not state.link_fault
    if not (state.edited or started_over):
        return None
    fields = asdict(state.settings)
    too_large = sum(len(str(value)) for value in fields.values()) > _MOST_SAVED
    return None if too_large else fields


def download(spec: Spec, state: State, event: Event, words: Words) -> Download | None:
    if event.name not in ("csv", "svg"):
        return None
    outcome = _outcome(state)
    name = _exported(state, outcome)
    sheet, title = outcome.sheets[name], words.plain(f"sheets.{name}")
    if _is_per_head(name, outcome):
        title = words.plain("of_head", name=title, head=outcome.head)
        name += f"-head-{outcome.head}"
    if event.name == "csv":
        return Download(f"{name}.csv", "text/csv", to_csv(sheet))
    down, across = (words.plain(f"axes.{axis}") for axis in sheet.axes)
    return Download(f"{name}.svg", "image/svg+xml", to_svg(sheet, title, down, across))


def view(spec: Spec, state: State) -> dict[str, Any]:
    outcome = _outcome(state)
    problem, solution = outcome.problem, outcome.solution
    queries, keys = len(problem.tokens), len(problem.key_tokens)
    place = Place(min(state.query, queries - 1), min(state.key, keys - 1), state.feature)
    worked = working(solution, outcome.head, place.query)
    features = [str(i + 1) for i in range(worked.terms.shape[1])]
    weights = solution.weights[outcome.head, place.query].tolist()
    products = [f"{num(a)} × {key}" for a, key in zip(weights, problem.key_tokens, strict=True)]
    terms = Sheet(worked.terms, products, features, ("key", "feature"))
    widest = max(s.values.shape[1] for s in outcome.sheets.values() if s.axes[1] == "feature")
    fault = attempt(state.settings, state.head)
    return {
        "form": state.settings,
        "options": CHOICES,
        "fault": fault if isinstance(fault, FieldError) else None,
        "problem": problem,
        "head": outcome.head,
        "place": place,
        "sheets": outcome.sheets,
        "per_head": [name for name in outcome.sheets if _is_per_head(name, outcome)],
        "windows": {
            name: window(sheet, place) for name, sheet in {**outcome.sheets, "terms": terms}.items()
        },
        "overview": outcome.overview if max(queries, keys) > MOST_SHOWN else None,
        "sums": solution.weights[outcome.head].sum(axis=-1),
        "worked": worked,
        "vectors": (solution.q[outcome.head, place.query], solution.k[outcome.head, place.key]),
        "blocks": [(at, block(widest, at)) for at in range(0, widest, BLOCK)]
        if widest > MOST_SHOWN
        else [],
        "blind": 0 if solution.mask is None else int((~solution.mask.any(axis=-1)).sum()),
        "typed_tokens": len(read_tokens(state.settings.tokens)),
        "code": outcome.listing(state.library),
        "exported": _exported(state, outcome),
    }


def _filled(example: Example, settings: Settings) -> Settings:
    def lines(matrix: list[list[float]]) -> str:
        array = np.array(matrix)
        places = next((n for n in range(12) if (array.round(n) == array).all()), 12)
        return "\n".join("  ".join(f"{value:.{places}f}" for value in row) for row in matrix)

    x, identity = lines(example.embeddings), lines(np.eye(example.x.shape[1]).tolist())
    sentence = " ".join(example.tokens)
    blanks = {
        "tokens": sentence if read_tokens(sentence) == example.tokens else str(example.tokens),
        "mask": lines(np.ones((len(example.tokens),) * 2).tolist()),
        **dict.fromkeys(("embeddings", "q", "k", "v"), x),
        **dict.fromkeys(("w_q", "w_k", "w_v", "w_out"), identity),
    }
    missing: dict[str, Any] = {
        name: text for name, text in blanks.items() if not getattr(settings, name)
    }
    return replace(settings, **missing)


def _edit(state: State, settings: Settings) -> State:
    works = isinstance(attempt(settings, state.head), Outcome)
    last_good = None if works else state.last_good or state.settings
    return replace(
        state, settings=settings, last_good=last_good, edited=True, link="", link_fault=""
    )


def _open(state: State, settings: Settings) -> State:
    replaced = state.settings if state.edited else state.replaced
    return replace(_edit(state, settings), edited=False, replaced=replaced, head=0)


def _open_link(spec: Spec, state: State, text: str) -> State:
    try:
        return replace(_open(state, link.decode(text)), link=text)
    except FieldError as error:
        return replace(_open(state, start(spec).settings), link_fault=error.key)


def _outcome(state: State) -> Outcome:
    outcome = attempt(state.last_good or state.settings, state.head)
    if isinstance(outcome, FieldError):
        raise outcome
    return outcome


def _is_per_head(name: str, outcome: Outcome) -> bool:
    return outcome.problem.heads > 1 and not name.startswith(("x", "w_", "b_", "output"))


def _exported(state: State, outcome: Outcome) -> str:
    return state.export if state.export in outcome.sheets else "weights"
