"""Footnotes, numbered in the order in which a reader meets them."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

REFERENCE = r"\[\^([\w-]+)\]"
_LABEL = "data-footnote"


def reference(label: str) -> Element:
    return Element("sup", {_LABEL: label.lower()})


def definition(label: str) -> Element:
    return Element("li", {_LABEL: label.lower()})


def gather(root: Element) -> Iterator[str]:
    """Moves the definitions to the end, and links them. Yields the labels that nothing uses."""
    notes = {note.attrib.pop(_LABEL): note for note in root.findall(f"li[@{_LABEL}]")}
    if not notes:
        return
    root.attrib.clear()  # a note that starts with "[ ]" has made a task list of it
    root[:] = [child for child in root if child.tag != "li"]
    numbers: dict[str, int] = {}
    listed, parts = Element("ol", {"class": "footnotes"}), [root]
    for part in parts:  # which grow, since a note may refer to another
        for mark in part.findall(f".//sup[@{_LABEL}]"):
            label = mark.attrib.pop(_LABEL)
            is_first = label not in numbers
            number = numbers.setdefault(label, len(numbers) + 1)
            here, there = f"footnote--{number}--mark", f"footnote--{number}"
            SubElement(mark, "a", href=f"#{there}", role="doc-noteref").text = str(number)
            if is_first:
                mark.set("id", here)
                note = notes[label]
                note.set("id", there)
                end = note[-1] if len(note) and note[-1].tag == "p" else note
                SubElement(end, "a", href=f"#{here}", role="doc-backlink").text = "↑"
                listed.append(note)
                parts.append(note)
    if numbers:
        root.append(listed)
    yield from (label for label in notes if label not in numbers)
