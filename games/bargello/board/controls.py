"""What can be pointed at in the current decision."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.bargello.rules.components import Colour
from games.kit import Press


class Thread(NamedTuple):
    colour: Colour
    picked: bool = False
    press: Press | None = None


class Note(NamedTuple):
    good: bool
    lead: str
    text: str = ""


@dataclass
class Controls:
    move: str = ""
    label: str = ""
    presses: dict[str, Press] = field(default_factory=dict)
    """By the name of what is pointed at: a space, a card, a shelf's colour, a source of commissions."""
    marks: dict[str, str] = field(default_factory=dict)
    """By the same names: the ranks that a standing order gives them."""
    fitting: set[str] = field(default_factory=set)
    """Tapestries that could be constructed now."""
    paying: list[Colour] = field(default_factory=list)
    """The thread about to go onto each card of the row."""
    shopped: list[Colour] = field(default_factory=list)
    """Threads picked off the shop's shelves."""
    tray: list[Thread] | None = None
    """The tray as the picks would leave it."""
    bench: object = None
    """What this decision's own part of the bench shows."""
    note: Note | None = None
