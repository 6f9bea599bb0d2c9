"""Readable names for tokens, which are bytes and may split a character."""

import unicodedata
from collections.abc import Sequence
from itertools import accumulate

_SIGNS = {" ": "␣", "\n": "↵", "\t": "⇥"}


def token_labels(pieces: Sequence[str]) -> list[str]:
    """Pieces are hexadecimal. A character that three tokens share is `注(1/3)`, `注(2/3)`, …"""
    tokens = [bytes.fromhex(piece) for piece in pieces]
    owners = [i for i, token in enumerate(tokens) for _ in token]
    text = b"".join(tokens).decode(errors="surrogateescape")
    sizes = [len(character.encode(errors="surrogateescape")) for character in text]
    labels = [""] * len(tokens)
    for character, size, end in zip(text, sizes, accumulate(sizes), strict=True):
        sharing = sorted(set(owners[end - size : end]))
        for part, i in enumerate(sharing, 1):
            labels[i] += _visible(character) + (f"({part}/{len(sharing)})" * (len(sharing) > 1))
    return labels


def splits_a_character(pieces: Sequence[str]) -> bool:
    """Whether some of their bytes belong to no whole character, and so cannot be typed."""
    data = bytes.fromhex("".join(pieces))
    return data.decode(errors="ignore").encode() != data


def token_label(piece: str) -> str:
    return token_labels([piece])[0]


def _visible(character: str) -> str:
    code, category = ord(character), unicodedata.category(character)
    if category == "Cs":  # how `surrogateescape` keeps a byte of no whole character
        return f"<{code & 0xFF:02X}>"
    if character in _SIGNS:
        return _SIGNS[character]
    if category in ("Cc", "Cf") or category[0] == "Z" or 0xFE00 <= code <= 0xFE0F:
        return f"<U+{code:04X}>"
    return f"◌{character}" if category[0] == "M" else character
