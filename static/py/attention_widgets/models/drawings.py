"""The geometry of the GPT-2 figures."""

import base64
import math
import struct
import zlib
from collections.abc import Sequence
from typing import Any

import numpy as np

from attention_core.arrays import Array

from ..reuse import once

_THUMBNAIL = 32  # pixels a side, at most
_FAINTEST_ARC = 0.02
_ARC_LEVELS = 5


def _arc(query: int, key: int, count: int) -> str:
    start, end = 10 * query + 5, 10 * key + 5
    bend = round(100 - 130 * math.sqrt(max(query - key, 0.7) / count))
    spread = 7 if query == key else 0
    return f"M100 {start}C{bend} {start + spread} {bend} {end - spread} 100 {end}"


def _all_arcs(weights: Array) -> list[tuple[float, bool, str]]:
    count = len(weights)
    levels, is_first = np.rint(weights * _ARC_LEVELS), np.arange(count) == 0
    return [
        (level / _ARC_LEVELS, to_first, "".join(_arc(i, j, count) for i, j in pairs))
        for to_first in (True, False)  # drawn apart, or the sink would drown the rest
        for level in range(1, _ARC_LEVELS + 1)
        if (pairs := np.argwhere((levels == level) & (is_first == to_first)).tolist())
    ]


def arcs(weights: Array, labels: Sequence[str], query: int, part: str = "") -> dict[str, Any]:
    """Arcs up a column of tokens, each 10 units tall: one query's, over all the others'."""
    return {
        "others": once(("arcs", part), weights.tobytes(), caller=lambda: _all_arcs(weights)),
        "chosen": [
            (weight, _arc(query, j, len(weights)))
            for j, weight in enumerate(weights[query].tolist())
            if weight >= _FAINTEST_ARC
        ],
        "labels": labels,
        "query": query,
        "row": weights[query, : query + 1].tolist(),
        "strongest": int(weights[query].argmax()),
    }


def strip(values: Array) -> str:
    """A path of bars, a unit apart, that reach from 0 to at most ±100."""
    heights = np.rint(-100 * values / (np.abs(values).max() or 1)).astype(int)
    return "M.5 0" + "m1 0".join([f"V{height}V0" for height in heights.tolist()])


def thumbnails(weights: Array) -> str:
    """A layer's heatmaps side by side, as a data URL. Opacity is √weight, to show faint marks."""
    heads, count, _ = weights.shape
    pool = math.ceil(count / _THUMBNAIL)
    side = math.ceil(count / pool)
    spare = side * pool - count
    padded = np.pad(weights, [(0, 0), (0, spare), (0, spare)])
    pooled = padded.reshape(heads, side, pool, side, pool).max(axis=(2, 4))
    pixels = np.rint(np.sqrt(pooled.swapaxes(0, 1).reshape(side, -1)) * 15).astype(np.uint8)
    return f"data:image/png;base64,{base64.b64encode(_png(pixels)).decode()}"


def _png(pixels: np.ndarray[Any, Any]) -> bytes:
    """Sixteen levels of opacity. Uncompressed, so that every zlib writes the same bytes."""
    height, width = pixels.shape
    even = np.pad(pixels, [(0, 0), (2, width % 2)])  # each row starts with a zero byte
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 4, 3, 0, 0, 0),
        b"PLTE": bytes(3 * 16),
        b"tRNS": bytes(range(0, 256, 17)),
        b"IDAT": zlib.compress((even[:, ::2] << 4 | even[:, 1::2]).tobytes(), 0),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks.items()
    )
