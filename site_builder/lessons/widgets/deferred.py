"""A widget's large data, as a file beside its page that loads after the first paint."""

import json
import re
from typing import Any

from ...base.cache import fingerprint

# A classic script, which a page opened from disk can load too. The byte order mark tells the
# encoding to servers that name none or a wrong one.
_OPENING = "\ufeffdocument.currentScript.exported="
_WIDGET = re.compile(r'<figure class="widget" id="([^"]+)".*?data-widget-data>([^<]*)', re.DOTALL)


def as_script(data: object) -> str:
    return _OPENING + json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def defer(data: object, files: dict[str, str]) -> str:
    """Adds the file to `files`, and returns its address from the page."""
    script = as_script(data)
    address = f"data/{fingerprint([script])}.js"
    files[address] = script
    return address


def read_deferred(script: str) -> Any:
    return json.loads(script.removeprefix(_OPENING))


def widget_data(html: str, files: dict[str, str]) -> dict[str, dict[str, Any]]:
    """What each widget is given, by its id, with the files that it names read in."""
    found = {widget_id: json.loads(text) for widget_id, text in _WIDGET.findall(html)}
    for data in found.values():
        for holder, key in (data, "previews"), (data["definition"], "spec"):
            if isinstance(holder[key], str):
                holder[key] = read_deferred(files[holder[key]])
        if address := data["definition"].pop("common_words", None):
            data["definition"]["words"] = (
                read_deferred(files[address]) | data["definition"]["words"]
            )
    return found
