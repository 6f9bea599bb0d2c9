"""Works a page by keyboard, and draws natively all that the browser's Python drew."""

import json
import re
from collections import defaultdict

import pytest

from site_builder.lessons.widgets.session import offered_events
from support.browsing import wait_until_ready
from support.sweeping import work_every_widget
from support.widgets import Driver, lesson_html, respond

# Only listens: the worker and its replies are the real ones.
RECORD_RENDERS = """{
    window.renders = []
    const post = Worker.prototype.postMessage
    Worker.prototype.postMessage = function (message, ...rest) {
        if (message.operation === "render") {
            window.renderer = this
            this.addEventListener("message", ({data}) => {
                if (data.id === message.id) renders.push([message.argument, data.value])
            })
        }
        post.call(this, message, ...rest)
    }
}"""
ERRORS_OF = """(requests) => Promise.all(requests.map((argument, i) => new Promise((resolve) => {
    const id = -1 - i
    renderer.addEventListener("message", ({data}) => data.id === id && resolve(data.error))
    renderer.postMessage({id, operation: "render", argument})
}))).then((errors) => errors.filter(Boolean))"""
NUMBER = re.compile(r"([-−]?\d+\.?\d*(?:e[-−+]?\d+)?)")


def assert_alike(built, drawn):
    """Equal text; numbers may differ in digits that are never shown."""
    built, drawn = NUMBER.split(built), NUMBER.split(drawn)
    assert built[::2] == drawn[::2]
    built, drawn = ([float(n.replace("−", "-")) for n in parts[1::2]] for parts in (built, drawn))
    assert built == pytest.approx(drawn, rel=1e-5, abs=2e-6)


def one_request_for_each_control(name):
    for root in lesson_html(name).select("[data-widget]"):
        data = Driver(name, root["id"]).data
        request = {"id": root["id"], "definition": data["definition"], "state": data["state"]}
        for event in {event.name: event for event in offered_events(str(root))}.values():
            yield json.dumps(request | {"events": [vars(event)]})


def work_and_compare(page, url, name):
    """`page` is still blank, and `url` is the English edition of the page `name`."""
    page.add_init_script(RECORD_RENDERS)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(url)
    wait_until_ready(page)
    worked = work_every_widget(page)
    renders = [tuple(map(json.loads, pair)) for pair in page.evaluate("renders")]
    assert {request["id"] for request, _ in renders} >= set(worked)
    states = defaultdict(dict)
    for request, reply in renders:
        states[request["id"]] |= request["state"]
        whole = request | {"state": states[request["id"]]}
        assert_alike(respond(Driver(name, request["id"]).widget, whole)["html"], reply["html"])
    # Such as a module that the quick start leaves out.
    assert page.evaluate(ERRORS_OF, list(one_request_for_each_control(name))) == []
    assert not [url for url in asked if "stix-two-math-latin" in url], "see math_font.py"
