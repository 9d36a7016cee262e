"""What passes between the shared table page and a game's own drawing of its board."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from games.kit.offers import Decision
from games.kit.orders import StandingOrder
from games.kit.rules import View


@dataclass(frozen=True)
class Scene(Generic[View]):
    view: View
    seat: int | None
    decision: Decision | None
    draft: str = ""
    """What the player has picked, in or out of turn. It is their own text, so it may be anything."""
    orders: Sequence[StandingOrder[View]] = ()
    """The seat's own, for marking on its board."""


class Press(NamedTuple):
    """What pointing at something does. Templates make it a button with `{% pressable %}`."""

    text: str
    """The draft afterwards."""
    whole: bool = False
    """It is a whole move, which is sent at once for a player who does not confirm."""
    picked: bool | None = None
    """Whether it shows in gold. None for a button that is never lit, such as a stepper's."""


class Aside(NamedTuple):
    """A whole move that has its own button in the prompt bar, such as passing."""

    label: str
    move: str
    """Empty for a button that only clears the draft."""
    draft: str = ""
    """What such a button leaves of it."""


class Hint(NamedTuple):
    """What a newcomer needs to know about one kind of decision."""

    title: str
    """It names the kind: a practice game shows each title's hint until the player has made such a move."""
    text: str
    """Two or three short sentences. They may hold the marks that `icon` makes."""
    chapter: str = ""
    """The id of a heading on the game's rules page that says more."""


@dataclass(frozen=True)
class Board:
    drawing: object
    """The game's templates get this as `board`."""
    move: str = ""
    """What the red button sends. Empty until the picks make a whole move."""
    label: str = ""
    """What the red button says."""
    asides: tuple[Aside, ...] = ()
    caution: str = ""
    """A cost that the player might overlook. Such a move always waits for the red button, which says it."""
    hint: Hint | None = None
