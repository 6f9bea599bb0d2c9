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
    sides = {
        side: number + (unit or "px") for side, _, number, unit in re.findall(_SIDE, braces[0])
    }
    # Its proportions are kept, also where the column is narrower.
    style = (
        f"width:{sides['width']}"
        if "width" in sides
        else f"width:auto;max-height:{sides['height']}"
    )
    image.set("style", style)
    image.tail = braces.string[braces.end() :]
    return None
