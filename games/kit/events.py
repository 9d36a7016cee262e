"""What happened, who may know it, and how it reads."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from msgspec import Struct

Facts: TypeAlias = dict[str, int | str | Sequence[str]]

_MARK = re.compile(r"\[@(?P<seat>\d+)\]|\[(?P<icon>[a-z-]+)\|(?P<word>[^\]]+)\]|\[\[\]")


class Event(Struct, frozen=True):
    kind: str
    text: str
    """One sentence for the log. It may hold the marks that `who` and `icon` make."""
    facts: Facts = {}
    audience: tuple[int, ...] | None = None
    """The seats that may know. None means everyone, spectators too."""
    revealed: bool = False
    """Something hidden or random came to light, so the move cannot be undone."""
    spot: str = ""
    """The place on the board that changed, for the page to pin."""

    def reaches(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


def who(seat: int) -> str:
    """Stands for a seat in a sentence. It reads as a name or as "you", so use the past tense."""
    return f"[@{seat}]"


def icon(name: str, word: str) -> str:
    """Stands for a thing that a page draws as the icon `name` and plain text spells as `word`."""
    return f"[{name}|{word}]"


def verbatim(text: str) -> str:
    """For text that someone typed, in which nothing may be taken for a mark."""
    return text.replace("[", "[[]")


class SeatMark(NamedTuple):
    seat: int


class IconMark(NamedTuple):
    name: str
    word: str


def pieces(text: str) -> Iterator[str | SeatMark | IconMark]:
    position = 0
    for mark in _MARK.finditer(text):
        if mark.start() > position:
            yield text[position : mark.start()]
        if mark["seat"]:
            yield SeatMark(int(mark["seat"]))
        else:
            yield IconMark(mark["icon"], mark["word"]) if mark["icon"] else "["
        position = mark.end()
    if position < len(text):
        yield text[position:]


def plain_text(text: str, names: Sequence[str] = ()) -> str:
    """With each mark spelt out. `names` are by seat."""
    return _MARK.sub(lambda mark: names[int(mark["seat"])] if mark["seat"] else mark["word"] or "[", text)
