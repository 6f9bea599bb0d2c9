"""The widget worker's entry point. JSON comes in and JSON goes out; the page holds the state."""

import json
import re
from dataclasses import asdict, is_dataclass
from functools import cache
from typing import Any

from jinja2 import Environment, ModuleLoader

from ..events import Event
from ..links import LinkError
from ..specs import field_types, revive
from ..words import Words
from .registry import load_kind
from .templating import Rejection, make_environment
from .widget import Widget

COMPILED_TEMPLATES = "/templates"

_widgets: dict[str, tuple[Widget, dict[str, Any]]] = {}  # each with the state that it was last told


@cache
def _environment() -> Environment:
    return make_environment(ModuleLoader(COMPILED_TEMPLATES))


def handle(message: str, environment: Environment | None = None) -> str:
    """Apply a batch of events and draw the result. A widget's first message defines it.

    A state can hold a megabyte. So a message has only the fields that differ from the message
    before, and the reply only those that its events have replaced.
    """
    request = json.loads(message)
    if definition := request.get("definition"):
        kind, is_own = definition["kind"], "own" in definition
        spec = revive(load_kind(kind, is_own).Spec, definition["spec"])
        words = Words(definition["words"])
        widget = Widget(kind, request["id"], spec, words, environment or _environment(), is_own)
        _widgets[widget.id] = widget, {}
    widget, told = _widgets[request["id"]]
    state_class: type = widget.hooks.State
    types = field_types(state_class)
    told |= {name: revive(types[name], value) for name, value in request["state"].items()}
    if "trail" in request:
        return json.dumps({"state": {}, **_link_to(widget, state_class(**told), request["trail"])})
    state, reply = _react(widget, state_class(**told), request)
    now = {name: getattr(state, name) for name in types}
    reply["state"] = {name: value for name, value in now.items() if value is not told[name]}
    return json.dumps(reply, allow_nan=False, default=_as_json)


def _as_json(value: Any) -> dict[str, Any]:
    if not is_dataclass(value) or isinstance(value, type):
        raise TypeError(f"a state must survive JSON, but this one holds a {type(value).__name__}")
    return asdict(value)


def _link_to(widget: Widget, state: Any, trail: list[dict[str, Any]]) -> dict[str, Any]:
    from . import route, steps  # few readers need them, and every start would wait for them

    try:
        events = []
        for sent in trail:
            event = Event(sent["name"], sent["value"])
            events += steps.decode(event.value) if sent.get("opens") else [event]
        found, is_whole = route.route_to(widget, state, events)
        return {"link": steps.encode(found), "whole": is_whole, "opening": not found}
    except LinkError:
        return {"link": None}


def _opened(widget: Widget, link: str) -> tuple[Any, str | None]:
    """The state that a link leads to; or else the opening one, and what is wrong with the link."""
    from .steps import open_link

    try:
        return open_link(widget, link), None
    except LinkError as error:
        return widget.start(), error.key


def _accepted_text(widget: Widget, state: Any, name: str) -> str | None:
    """What the text field of that name holds when nothing is refused, if there is one."""
    field = rf"""<(?:textarea|input type="text")[^>]* name="{re.escape(name)}"[^<]*"""
    found = re.search(field, widget.render(state))
    return found and found[0]


def _react(widget: Widget, state: Any, request: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    rejection = revive(Rejection, request.get("rejection"))
    downloads, link_fault = [], None
    for sent in request["events"]:
        if sent.get("opens"):
            (state, link_fault), rejection = _opened(widget, sent["value"]), None
            continue
        job = widget.hooks.job(widget.spec, state)
        if "job" in sent and (job is None or job.id != sent["job"]):
            continue  # news of a job that has since been stopped or replaced
        event = Event(sent["name"], sent["value"])
        before, (state, refused) = state, widget.update(state, event)
        # Refused text stays, with its message, until that field is edited again or refilled.
        if refused or (rejection and rejection.name == event.name):
            rejection = refused
        elif rejection and sent.get("click"):
            old, new = (_accepted_text(widget, one, rejection.name) for one in (before, state))
            if new is None or new != old or event.name == "reset":
                rejection = None
        if download := widget.hooks.download(widget.spec, state, event, widget.words):
            downloads.append(asdict(download))
    job, standing = widget.hooks.job(widget.spec, state), widget.hooks.standing(widget.spec, state)
    return state, {
        "rejection": rejection and asdict(rejection),
        "html": widget.render(state, rejection),
        "marks": widget.hooks.marks(widget.spec, state),
        "saved": widget.hooks.saved(widget.spec, state),
        "standing": standing and asdict(standing),
        "job": job and asdict(job),
        "downloads": downloads,
        "linkFault": link_fault,
    }
