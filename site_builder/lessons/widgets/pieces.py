"""Stores many similar HTML texts in little room: what they share stands once."""

_SEPARATORS = ("\n</div>\n</div>\n", "\n</div>\n", "\n</tr>\n", "\n")  # from coarse to fine


class Pieces:
    def __init__(self) -> None:
        # A piece is a text, or the numbers of a separator and of the pieces that it joins.
        self.table: list[str | list[int]] = list(_SEPARATORS)
        self._numbers: dict[str, int] = {}

    def add(self, text: str) -> int:
        """The number of the piece that spells `text`."""
        if text not in self._numbers:
            cut = next((i for i, separator in enumerate(_SEPARATORS) if separator in text), None)
            piece = text if cut is None else [cut, *map(self.add, text.split(_SEPARATORS[cut]))]
            self._numbers[text] = len(self.table)
            self.table.append(piece)
        return self._numbers[text]
