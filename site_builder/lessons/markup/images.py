"""The size that is asked for after an image: `![…](a.png){width=300}`."""

import re
from xml.etree.ElementTree import Element

BRACES = r"\{:?[^{}\n]*=[^{}\n]*\}"
_SIDE = r"""(width|height) *= *(["']?)(\d{1,4}(?:\.\d+)?)(px|%|em|rem|cm|mm|in|)\2"""


def take_size(image: Element) -> str | None:
    """Moves it from the text into the image's style. Returns braces that it cannot read."""
    if not (braces := re.match(BRACES, image.tail or "")):
        return None
    if not re.fullmatch(rf"\{{:?(?: *{_SIDE},?)+ *\}}", braces[0]):
        return braces[0]
    set_size(image, braces[0])
    image.tail = braces.string[braces.end() :]
    return None


def set_size(image: Element, asked: str) -> None:
    """Its proportions are kept, also where the column is narrower."""
    sides = {side: number + (unit or "px") for side, _, number, unit in re.findall(_SIDE, asked)}
    if "width" in sides:
        image.set("style", f"width:{sides['width']}")
    elif sides:
        image.set("style", f"width:auto;max-height:{sides['height']}")
