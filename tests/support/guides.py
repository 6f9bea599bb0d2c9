"""Follows a guide's steps to the letter."""

import re

from site_builder.base.paths import ROOT

_STEP = re.compile(r"^(Save as|Add to) `([^`]+)`[^\n]*:\n\n```\w+\n(.*?)^```$", re.M | re.S)


def follow(guide, course):
    """A page of docs/, or a full path. Returns how many steps it had."""
    steps = _STEP.findall((ROOT / "docs" / guide).read_text("utf-8"))
    for verb, name, text in steps:
        course.write(name, f"{course.read(name)}\n{text}" if verb == "Add to" else text)
    return len(steps)
