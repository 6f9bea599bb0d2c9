"""The learner's own tokens and numbers through every step, with code, files and a link."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from attention_widgets.drawing.formats import num
from attention_widgets.events import Download, Event, cells, choices
from attention_widgets.links import LinkError
from attention_widgets.pasted import read_tokens
from attention_widgets.pasted.readers import LIMIT
from attention_widgets.set_aside import after_swap, waiting
from attention_widgets.specs import Example, Record, require
from attention_widgets.words import Words

from . import history, link
from .examples import filled
from .export import to_csv, to_svg
from .history import Entry
from .listing import LIBRARIES
from .outcome import Outcome, attempt
from .problem import notes_on
from .settings import CHOICES, DEFAULTS, TEXTS, FieldError, Settings
from .sheets import BLOCK, MOST_SHOWN, Place, Sheet, block, window, working

CATALOGUES = ("paste", "set_aside")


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
            outcome = attempt(filled(self.example, settings), 0)
            if isinstance(outcome, FieldError):
                cause = f"{outcome.key} {outcome.values}"
                require(False, key, f'has a "{outcome.field}" that does not fit ({cause}); mend it')


@dataclass(frozen=True)
class State:
    settings: Settings
    last_good: Settings | None = None  # what is shown while the form has a fault
    stand_in: bool = False  # nothing of this form has worked, so that is the opening example
    own: bool = False  # as in `Entry`
    is_work: bool = False  # and not an example or a link as it came
    earlier: list[Entry] = field(default_factory=list)  # what is set aside
    elsewhere: list[Entry] | None = None  # saved by another tab since this one last changed
    link: str = ""
    link_fault: str = ""
    unshared: bool = False  # Share was pressed, but the form is too large for a link
    head: int = 0
    query: int = 0
    key: int = 0
    feature: int = 0
    library: str = LIBRARIES[0]
    export: str = "weights"


def start(spec: Spec) -> State:
    return State(filled(spec.example, spec.settings))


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
        for step, sheet in _outcome(State(filled(spec.example, preset))).sheets.items()
    }


def update(spec: Spec, state: State, event: Event) -> State:
    match event.name:
        case name if name in DEFAULTS:
            value = event.choice(CHOICES[name]) if name in CHOICES else event.value
            return _edit(spec, _caught_up(state), name, type(DEFAULTS[name])(value))
        case "preset" | "reset":
            chosen = spec.presets[event.choice(spec.presets)] if event.value else spec.settings
            return _open(spec, state, Entry(filled(spec.example, chosen)))
        case "undo" if entry := history.way_back(_waiting(state)):
            return _open(spec, state, entry, brought_back=True)
        case "earlier" if entry := {one.key: one for one in state.earlier}.get(event.value):
            return _open(spec, state, entry, brought_back=True)
        case "discard":
            return replace(state, earlier=[], elsewhere=None)
        case "restore" if entries := history.from_record(event.data):
            return _open(spec, _joined(state, _work_in(spec, entries)), entries[0])
        case "elsewhere":
            return replace(state, elsewhere=_work_in(spec, history.from_record(event.data)))
        case "join":
            return _joined(_caught_up(state), _work_in(spec, history.from_record(event.data)))
        case "link":
            return _open_link(spec, state, event.value)
        case "share":
            return _shared(state)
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
    return {"link": state.link, "linkFault": state.link_fault}


def saved(spec: Spec, state: State) -> dict[str, Any] | None:
    """A reload returns to the learner's work, and not to a link or preset that was looked at."""
    if state.elsewhere is not None:
        return None
    entries = _entries(state)
    started_over = state.settings == start(spec).settings and not state.link_fault
    if started_over:
        entries = [_entry(state), *_waiting(state)]
    fitting = history.storable(entries)
    return history.to_record(fitting) if fitting else None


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
    entries = _entries(state)
    return {
        "form": state.settings,
        "notes_on": notes_on,
        "way_back": history.way_back(_waiting(state)),
        "waiting": _waiting(state),
        "unsaved": history.storable(entries) != entries,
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


def _examples(spec: Spec) -> list[Settings]:
    return [filled(spec.example, one) for one in (spec.settings, *spec.presets.values())]


def _work_in(spec: Spec, entries: list[Entry]) -> list[Entry]:
    """An example as it comes has its own button."""
    examples = _examples(spec)
    return [entry for entry in entries if entry.settings not in examples]


def _entry(state: State) -> Entry:
    return Entry(state.settings, None if state.stand_in else state.last_good, state.own)


def _waiting(state: State) -> list[Entry]:
    return waiting(state.earlier, _entry(state))


def _entries(state: State) -> list[Entry]:
    """All of the learner's work."""
    return [_entry(state), *_waiting(state)] if state.is_work else state.earlier


def _joined(state: State, others: list[Entry]) -> State:
    return replace(state, earlier=[*dict.fromkeys(others + state.earlier)])


def _caught_up(state: State) -> State:
    """This tab is about to save, and so must carry what another tab has saved."""
    return replace(_joined(state, state.elsewhere or []), elsewhere=None)


def _works(settings: Settings, head: int = 0) -> bool:
    return isinstance(attempt(settings, head), Outcome)


def _edit(spec: Spec, state: State, name: str, value: Any) -> State:
    before, earlier = getattr(state.settings, name), _waiting(state)
    if (
        name in TEXTS
        and state.own
        and history.overwrites(before, value)
        and all(before != getattr(example, name) for example in _examples(spec))
    ):
        earlier = [_entry(state), *earlier]  # past the limit too: typing is never refused
    settings = replace(state.settings, **{name: value})
    works = _works(settings, state.head)
    return replace(
        state,
        settings=settings,
        last_good=None if works else state.last_good or state.settings,
        stand_in=state.stand_in and not works,
        own=state.own or name in TEXTS,
        is_work=True,
        earlier=earlier,
        link="",
        link_fault="",
        unshared=False,
    )


def _open(spec: Spec, state: State, entry: Entry, *, brought_back: bool = False) -> State:
    """The one way in which a form is replaced. What it held is set aside."""
    state, present = _caught_up(state), _entry(state)
    known = next((one for one in _entries(state) if one == entry), None)
    given = [] if state.is_work or present in state.earlier else [present]
    earlier = after_swap(
        state.earlier, present, entry, given=given, last=brought_back, most=history.MOST_IN_ALL
    )
    entry = known or Entry(entry.settings)
    works = _works(entry.settings)
    stand_in = not (works or (entry.last_good and _works(entry.last_good)))
    return replace(
        state,
        settings=entry.settings,
        last_good=start(spec).settings if stand_in else None if works else entry.last_good,
        stand_in=stand_in,
        own=entry.own,
        is_work=known is not None,
        earlier=earlier,
        link="",
        link_fault="",
        unshared=False,
        head=0,
    )


def _shared(state: State) -> State:
    pointers = {name: getattr(state, name) for name in link.POINTERS}
    with suppress(LinkError):
        if history.size(state.settings) <= history.MOST_SAVED:
            return replace(state, link=link.encode(state.settings, **pointers))
    return replace(state, unshared=True)


def _open_link(spec: Spec, state: State, text: str) -> State:
    try:
        settings, pointers = link.read(text)
        shown: dict[str, Any] = {**pointers, "link": text}
        return replace(_open(spec, state, Entry(settings)), **shown)
    except FieldError as error:
        return replace(_open(spec, state, Entry(start(spec).settings)), link_fault=error.key)


def _outcome(state: State) -> Outcome:
    outcome = attempt(state.last_good or state.settings, state.head)
    if isinstance(outcome, FieldError):
        raise outcome
    return outcome


def _is_per_head(name: str, outcome: Outcome) -> bool:
    return outcome.problem.heads > 1 and not name.startswith(("x", "w_", "b_", "output"))


def _exported(state: State, outcome: Outcome) -> str:
    return state.export if state.export in outcome.sheets else "weights"
