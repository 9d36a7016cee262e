"""How far a long command has come: one line that changes on a terminal, and now and then a line in a pipe."""

from collections.abc import Callable
from math import ceil
from time import monotonic

from django.core.management.base import OutputWrapper

_SECONDS_BETWEEN_LINES = 10
_ERASE_LINE = "\r\x1b[K"


class Progress:
    def __init__(self, out: OutputWrapper, games: int, now: Callable[[], float] = monotonic) -> None:
        self._out = out
        self._games = games
        self._now = now
        self._started = self._written = now()

    def show(self, done: int) -> None:
        now = self._now()
        left = ceil((now - self._started) * (self._games - done) / done)
        line = f"{done} of {self._games} games, about {left // 60}:{left % 60:02} left"
        if self._out.isatty():
            self._write(_ERASE_LINE + line)
        elif now - self._written >= _SECONDS_BETWEEN_LINES and done < self._games:
            self._written = now
            self._write(line + "\n")

    def erase(self) -> None:
        """Before anything else is printed."""
        if self._out.isatty():
            self._write(_ERASE_LINE)

    def _write(self, text: str) -> None:
        # Django would paint it red, as an error.
        self._out.write(text, style_func=str, ending="")
        self._out.flush()
