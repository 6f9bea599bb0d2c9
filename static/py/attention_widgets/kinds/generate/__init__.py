"""A language model writes, with the course's attention, the learner's own, or a classic bug."""

from dataclasses import replace
from typing import Any

from attention_widgets.events import Event, InputError, Job
from attention_widgets.grading.exercise import load
from attention_widgets.grading.passes import passed_answers
from attention_widgets.models.news import problem_of, word
from attention_widgets.models.offer import model_job
from attention_widgets.models.runs import LONGEST, Run, Text
from attention_widgets.specs import SourceError
from attention_widgets.typed import within

from .drawing import view
from .keeping import restored, saved, swapped, to_bring_back, version_of
from .state import ATTENTIONS, FUNCTIONS, TYPED, Spec, State, shown, start

__all__ = ["Spec", "State", "check", "job", "links", "marks", "saved", "start", "update", "view"]

CATALOGUES = ("bugs", "models", "running", "set_aside")
COLDEST, HOTTEST = 0.01, 5
MOST_CANDIDATES = 100_000
LONGEST_PROMPT = 20_000  # characters: beyond any context, and still quick to count in tokens


def check(spec: Spec) -> None:
    from attention_widgets.grading.audit import check_file  # the page never needs the grader

    for widget_id, source in spec.exercises.items():
        check_file(source)
        if (name := spec.function_of(widget_id)) not in FUNCTIONS:
            message = f'a model has no use for "{name}"; it calls {", ".join(FUNCTIONS)}'
            raise SourceError(source.path, 1, message)


def links(spec: Spec) -> list[str]:
    return [f"#{widget_id}" for widget_id in spec.exercises]


def marks(spec: Spec, state: State) -> dict[str, str | None]:
    return {"result": state.result}


def job(spec: Spec, state: State) -> Job | None:
    if not (request := state.request):
        return None
    packs = {pack for text, code in request["answers"] for pack in load(text).packs_for(code)}
    return model_job(state.jobs, spec.model(request["model"]), request, tuple(sorted(packs)))


def update(spec: Spec, state: State, event: Event) -> State:
    if event.name.startswith(("job-", "download-")):
        return _hear(spec, replace(state, stock=state.stock.after(event)), event)
    match event.name:
        case name if name in TYPED:
            is_mended = state.problem.get("field") == event.name
            typed: dict[str, Any] = {event.name: event.value}
            return replace(state, **typed, problem={} if is_mended else state.problem)
        case "model":
            model = event.choice([one.name for one in spec.live])
            return replace(state, model=model, is_saved=True, news={})
        case "attention":
            return replace(state, attention=event.choice(ATTENTIONS), is_saved=True)
        case "token":
            return replace(state, pointed=event.whole(1, LONGEST) - 1)
        case "generate":
            return _generate(spec, state)
        case "redraw":
            return _generate(spec, replace(state, seed=(state.seed + 1) % 2**32, is_saved=True))
        case "stop" if state.request and state.request["action"] == "generate":
            news = word(state.stock.word_on_stop(spec.model(state.request["model"]), state.problem))
            return replace(state, request=None, result="stopped", news=news)
        case "delete" if spec.model(state.model).manifest:
            request = {"action": "delete", "model": state.model, "answers": []}
            return _ask(replace(state, stock=state.stock.unloaded()), request)
        case "reset":
            return swapped(spec, state, version_of(start(spec)))
        case "undo" if versions := to_bring_back(state):
            return swapped(spec, state, versions[0], last=True)
        case "discard":
            return replace(state, set_aside=[])
        case "worker-waiting":
            return replace(state, waiting=event.data)
        case "watched":
            answers, edited = passed_answers(event.data)
            return replace(state, answers=answers, edited=edited)
        case "restore" if not state.request:
            return restored(spec, state, event.data)
    return state


def _generate(spec: Spec, state: State) -> State:
    try:
        settings = _settings(state)
    except InputError as error:
        problem = word(error.key, **error.values) | {"field": error.values["field"]}
        return replace(state, request=None, result="failed", news={}, problem=problem)
    mine = spec.exercises.keys() & state.answers.keys() if state.attention == "mine" else set()
    answers = [[spec.exercises[one].text, state.answers[one]] for one in sorted(mine)]
    choices = {"model": state.model, "attention": state.attention, "seed": state.seed}
    request = {"action": "generate", "answers": answers, **choices, **settings}
    return state if request == state.request else _ask(state, request)


def _settings(state: State) -> dict[str, Any]:
    if not state.prompt:
        raise InputError("empty", field="prompt")
    if len(state.prompt) > LONGEST_PROMPT:
        raise InputError("far_too_long", field="prompt", count=len(state.prompt))
    temperature = within(state.temperature, 0, HOTTEST)
    if temperature is None or 0 < temperature < COLDEST:
        raise InputError("needs.temperature", field="temperature", low=COLDEST, high=HOTTEST)
    settings: dict[str, Any] = {"prompt": state.prompt, "temperature": temperature}
    for name, high in ("tokens", LONGEST), ("top_k", MOST_CANDIDATES):
        if (number := within(getattr(state, name), 1, high, whole=True)) is None:
            raise InputError(f"needs.{name}", field=name, high=high)
        settings[name] = int(number)
    return settings


def _ask(state: State, request: dict[str, Any]) -> State:
    state = replace(state, jobs=state.jobs + 1, request=request, waiting="")
    return replace(state, result=None, news={}, problem={})


def _hear(spec: Spec, state: State, event: Event) -> State:
    if event.name == "download-not-kept":
        return replace(state, problem=word("not_kept"))
    if event.name.startswith("download-") or not (request := state.request):
        return state
    news, model = event.data, spec.model(request["model"])
    if event.name == "job-progress":
        if "tokens" not in news:
            return state
        return _extend(replace(state, stock=state.stock.holding(model)), request, news)
    ended = replace(state, request=None, result="done")
    if problem := problem_of(event):
        field = {"field": "prompt"} if problem["key"] in ("empty", "too_long") else {}
        stock = state.stock.after_problem(problem)
        return replace(ended, result="failed", problem=problem | field, stock=stock)
    if request["action"] == "delete":
        said = word("deleted" if news["deleted"] else "nothing_stored")
        return replace(ended, news=said, stock=state.stock.without(model.manifest))
    run = shown(spec, state) | {"unfinished": False}
    if "calls" in news:
        run = run | {"calls": news["calls"], "gap": news["gap"], "printed": news["printed"]}
    values = {"count": news["count"], "seconds": f"{news['seconds']:.1f}"}
    said = word(f"endings.{news['ending']}", **values, most=model.sizes.context)
    return replace(ended, run=run, news=said, showings=state.showings + 1)


def _extend(state: State, request: dict[str, Any], news: dict[str, Any]) -> State:
    """The earlier text stays until the first token of the new one has been written."""
    is_first, run = "prompt" in news, state.run
    text = Text(loss=news.get("loss"), tokens=news["tokens"])
    if run is None or (is_first and news["side"] == "chosen"):
        about = {name: request[name] for name in ("model", "attention", "temperature")}
        run = Run(prompt=news["prompt"], chosen=text, unfinished=True, **about)  # type: ignore[typeddict-item]
        return replace(state, run=run, pointed=None, showings=state.showings + 1)
    if not is_first:
        before = run["chosen"] if news["side"] == "chosen" else run["right"]
        text = Text(loss=before["loss"], tokens=before["tokens"] + text["tokens"])
    return replace(
        state, run=run | {"chosen": text} if news["side"] == "chosen" else run | {"right": text}
    )
