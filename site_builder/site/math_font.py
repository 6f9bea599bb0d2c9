"""The part of the maths font that most formulas need, which is a fifteenth of its 400 kB.

A page fetches the whole font only if a formula has some other symbol.
"""

from pathlib import Path

from ..base.cache import cached
from ..base.tools import node_modules

_WHOLE = "@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2"
_RANGES = (" ~", "αω", "𝐴𝑧", "𝛼𝜕")
_SYMBOLS = "\xa0·×±ℎΔΣ←→∂∈∏∑−√∞≈≠≤≥⊙⊤⋅⋯…‖⏞⏟\u2009\u2061\u0302\u0304"
_STRETCHED = "\u02dc\u0332"  # Chromium widens only what the first font has


def common_math_font() -> Path:
    """The folder that holds the font, under the name that fonts.css uses."""
    whole = node_modules() / _WHOLE

    def cut(folder: Path) -> None:
        from fontTools import subset  # slow to import, and needed once

        font = subset.load_font(whole, subset.Options())
        for table in font["cmap"].tables:  # Chromium widens only this tilde, the font the other
            if 0x303 in table.cmap:
                table.cmap[0x2DC] = table.cmap[0x303]
        subsetter = subset.Subsetter(subset.Options(notdef_outline=True, hinting=False))
        spans = (range(ord(ends[0]), ord(ends[1]) + 1) for ends in _RANGES)
        subsetter.populate(
            unicodes=[code for span in spans for code in span], text=_SYMBOLS + _STRETCHED
        )
        subsetter.subset(font)
        font.save(folder / "stix-two-math-common.woff2")

    return cached("math-font", [whole, Path(__file__)], cut)
