"""A widget's large data, as a file beside its page that loads after the first paint."""

import json

from ...base.cache import fingerprint

# A classic script, which a page opened from disk can load too. The byte order mark tells the
# encoding to servers that name none or a wrong one.
OPENING = "\ufeffdocument.currentScript.exported="


def as_script(data: object) -> str:
    return OPENING + json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def defer(data: object, files: dict[str, str]) -> str:
    """Adds the file to `files`, and returns its address from the page."""
    script = as_script(data)
    address = f"data/{fingerprint([script])}.js"
    files[address] = script
    return address
