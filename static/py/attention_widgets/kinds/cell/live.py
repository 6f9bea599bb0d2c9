"""Sends what the code prints and draws to the page while it runs."""

import re
import time
from collections.abc import Callable
from typing import Any

from attention_widgets.running.sandbox import Printed

from .transcript import MOST_PRINTED, Piece, condensed

News = dict[str, Any]

SHARE = 0.02  # of the run's time, for printing, and as much for figures
BURST_SECONDS = 0.2
SECONDS_A_MESSAGE, SECONDS_A_CHARACTER = 2e-5, 1e-7  # the page's part of the work
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\0")


class _Allowance:
    """No timer fires in a busy worker. So news goes at once, and only a flood has to wait."""

    def __init__(self) -> None:
        self.free_at = 0.0

    def spend(self, send: Callable[[], float]) -> None:
        """Calls `send` if there is time for it. That returns the seconds that it costs the page."""
        now = time.monotonic()
        if now >= self.free_at:
            cost = send() + time.monotonic() - now
            self.free_at = max(self.free_at, now - BURST_SECONDS / SHARE) + cost / SHARE


class Live(Printed):
    def __init__(self, send: Callable[[News], None]) -> None:
        super().__init__(None)
        self.cell = 0
        self._send = send
        self._pieces: list[Piece] = []
        self._size = self._cut = 0
        self._figures: dict[str, Callable[[], News]] = {}
        self._for_text, self._for_figures = _Allowance(), _Allowance()

    def write(self, text: str) -> int:
        self.say("printed", _TERMINAL_CODES.sub("", text))
        return len(text)

    def say(self, role: str, text: str) -> None:
        if not text:
            return
        self._pieces.append((self.cell, role, text.encode(errors="replace").decode()))  # surrogates
        self._size += len(text)
        if self._size > 2 * MOST_PRINTED:
            self._condense()
        self._for_text.spend(self._send_text)
        if self._figures:
            self._for_figures.spend(self._send_figures)

    def draw(self, name: str, news: Callable[[], News]) -> None:
        """`news` is asked only when it can be sent."""
        self._figures[name] = news
        self._for_figures.spend(self._send_figures)

    def finish(self) -> None:
        self._send_figures()
        self._send = lambda _: None  # a progress bar may write as it is collected, in a later run

    def _condense(self) -> None:
        self._pieces, cut = condensed(self._pieces)
        self._cut += cut
        self._size = sum(len(piece[2]) for piece in self._pieces)

    def _send_text(self) -> float:
        if len(self._pieces) > 1 or self._size > MOST_PRINTED:
            self._condense()
        if self._pieces:
            self._send({"printed": self._pieces, "cut": self._cut})
        cost = SECONDS_A_MESSAGE + self._size * SECONDS_A_CHARACTER
        self._pieces, self._size, self._cut = [], 0, 0
        return cost

    def _send_figures(self) -> float:
        waiting, self._figures = self._figures, {}
        for news in waiting.values():
            self._send(news())
        return self._send_text()
