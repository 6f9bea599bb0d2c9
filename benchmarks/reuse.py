"""What `once` saves each hover and slider, in native processor time for Python's part.

Each control of an opening view is worked back and forth, with the kept parts and without, in turns.
The browser's Python takes up to three times as long. A kind keeps `once` only where it saves about
a third of the time, or more than a millisecond.
"""

import asyncio
import json
import re
import time
from collections import defaultdict
from dataclasses import asdict
from functools import partial
from itertools import cycle, islice
from statistics import median
from typing import Any

from attention_widgets import jobs
from attention_widgets.engine.registry import load_kind
from attention_widgets.engine.widget import Widget
from attention_widgets.events import Event
from attention_widgets.specs import revive
from attention_widgets.words import Words
from site_builder.base.paths import BUNDLED_COURSE
from site_builder.commands.build import check
from site_builder.course.templating import environment
from site_builder.development.transcript import sessions
from site_builder.lessons.widgets.session import offered_events

from .harness import print_table

INPUTS = 60
FIRST = {"lookup": Event("hint", "on"), "training": Event("train")}  # for their fullest views


def hovers_and_sliders(html: str) -> dict[str, list[Event]]:
    found = defaultdict(list)
    for event in offered_events(html):
        slider = rf'type="range"[^>]* name="{re.escape(event.name)}"'
        if f'data-point="{event.name}=' in html or re.search(slider, html):
            found[event.name].append(event)
    return found


def prepared(widget: Widget) -> Any:
    state = widget.start()

    def hear(name: str, value: str) -> None:
        nonlocal state
        state, _ = widget.update(state, Event(name, value))

    if first := FIRST.get(widget.kind):
        hear(first.name, first.value)
    if job := widget.hooks.job(widget.spec, state):
        report = partial(hear, "job-progress")
        reply = asyncio.run(jobs.run(json.dumps(asdict(job)), report, lambda *_: asyncio.sleep(0)))
        hear("job-done", json.loads(reply)["result"])
    return state


def milliseconds(widget: Widget, state: Any) -> float:
    start = time.thread_time()
    widget.render(state)
    return (time.thread_time() - start) * 1000


def main() -> None:
    rows = []
    for lesson in check(BUNDLED_COURSE)[1]["en"].values():
        for session in sessions(lesson):
            kind, spec, words = (session.definition[key] for key in ("kind", "spec", "words"))
            spec = revive(load_kind(kind).Spec, spec)
            kept, fresh = (
                Widget(kind, session.id, spec, Words(words), environment()) for _ in "12"
            )
            for name, events in hovers_and_sliders(session.reply["html"]).items():
                state, times = prepared(kept), []
                for event in islice(cycle(events), INPUTS):
                    state, _ = kept.update(state, event)
                    fresh._parts.clear()
                    times.append((milliseconds(kept, state), milliseconds(fresh, state)))
                if kept._parts:
                    with_once, without = map(median, zip(*times, strict=True))
                    figures = (f"{ms:.2f} ms" for ms in (with_once, without, without - with_once))
                    rows.append([kind, f"{session.id}, {name}", *figures])
    print_table(["Kind", "Input", "With once", "Without", "Saved"], rows)


if __name__ == "__main__":
    main()
