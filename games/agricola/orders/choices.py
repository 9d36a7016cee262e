"""A ranking of spaces, and its canonical words."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from games.agricola.rules.goods import Goods

MOST_CHOICES = 8
MOST_PILED = 99


class Choice(Struct, frozen=True, omit_defaults=True):
    space: str
    least: int = 0
    """How much must lie there."""
    moves: tuple[str, ...] = ()
    """What the person goes on to do."""
    lost: Goods = {}
    short: int = 0
    """These two are the costs of which its owner was told."""

    @property
    def text(self) -> str:
        condition = f" if {self.least}" if self.least else ""
        return "".join([self.space, condition, *(f" then {move}" for move in self.moves)])


class Ranked(NamedTuple):
    """What has been written, which may be half-made."""

    choices: Sequence[Choice]
    unfinished: int | None = None
    """The place of a choice that ends in a bare "then"."""
    wants_more: bool = False
    """It ends in a bare "or"."""

    @property
    def text(self) -> str:
        parts = [each.text + " then" * (place == self.unfinished) for place, each in enumerate(self.choices)]
        return f"order place {' or '.join(parts)}".strip() + " or" * self.wants_more
