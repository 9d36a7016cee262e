"""Colour preferences, and the end of the tray that each colour goes to."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bargello.orders.ranked import Ranked
from games.bargello.rules.components import COLOURS, Colour
from games.bargello.rules.threads import COLOUR_NAMES, End, Gain, shown
from games.bargello.rules.view import View
from games.kit import IllegalMove, Move, listed

_ENDS: dict[tuple[str, ...], End] = {("left",): End.LEFT, ("l",): End.LEFT, ("right",): End.RIGHT}


class Wish(NamedTuple):
    colour: Colour
    end: End | None = None

    def __str__(self) -> str:
        return f"{self.colour} {self.end or ''}".strip()

    def gain(self, tray: Sequence[Colour]) -> Gain:
        """With no end fixed: the left if only the left end has its colour, and otherwise the right."""
        matches_left = bool(tray) and tray[0] is self.colour and tray[-1] is not self.colour
        return Gain(self.colour, self.end or (End.LEFT if matches_left else End.RIGHT))


def wish_of(choice: str) -> Wish:
    colour, _, end = choice.partition(" ")
    return Wish(Colour(colour), End(end) if end else None)


def gains_in_words(gains: Sequence[Gain]) -> str:
    sides = {end: [gain.colour for gain in gains if gain.end is end] for end in End}
    return listed(f"{shown(threads)} to the {end}" for end, threads in sides.items() if threads)


class ColourOrder(Ranked, frozen=True):
    """A choice is a `Wish` in words."""

    things = "colours"
    hint = "Tap the colours that you want, best first."

    @classmethod
    def read_choice(cls, move: Move) -> str:
        colour = move.one_of(COLOUR_NAMES, "a colour")
        move.skip("to", "on", "the")
        if move.peek() == "r":
            raise IllegalMove(f"After {colour}, “r” could mean red or right. Write it in full.")
        end = move.phrase(_ENDS)
        move.skip("end")
        return str(Wish(colour, end))

    @property
    def wishes(self) -> list[Wish]:
        return [wish_of(choice) for choice in self.choices]

    def subject(self, choice: str) -> str:
        return wish_of(choice).colour.value

    def name(self, choice: str) -> str:
        colour, end = wish_of(choice)
        return f"{shown([colour])} {end or ''}".strip()

    def candidates(self, view: View) -> Sequence[str]:
        return [colour.value for colour in COLOURS]

    @property
    def end_rule(self) -> str:
        if all(wish.end for wish in self.wishes):
            return ""
        which = "A thread with no end named" if any(wish.end for wish in self.wishes) else "A thread"
        return f" {which} goes right, unless only the left end matches it."
