"""Makes and opens links without a browser, and writes them as docs/formats.md describes."""

import base64
import json
import zlib

from attention_widgets.engine.browser import handle
from site_builder.course.templating import environment


def written(data, version=1):
    packed = zlib.compress(json.dumps(data).encode())
    return f"v{version}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def of_steps(*steps):
    return written({"steps": steps})


def steps_in(link):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(link[3:] + "==")))["steps"]


def link_to(session, trail=()):
    """The worker's answer to a press on `link`."""
    request = {"id": session.id, "definition": session.definition, "state": session.reply["state"]}
    request["trail"] = [vars(event) for event in trail]
    session._last.pop(session.id, None)
    return json.loads(handle(json.dumps(request), environment()))


def opened(session, link):
    return session.exchange([{"name": "link", "value": link, "opens": True}])
