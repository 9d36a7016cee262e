"""What a game writes to have standing orders. They see one seat's view, and never the state."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from msgspec import Struct

from games.kit.notation import Move
from games.kit.offers import Decision
from games.kit.orders.editors import Editor
from games.kit.rules import View


class Stop(NamedTuple):
    """Something that the order relied on has changed. Its owner is sent the reason."""

    reason: str


class Lapse(NamedTuple):
    """Its time has passed in the ordinary course of the game. Nobody is disturbed."""

    reason: str


@dataclass(frozen=True)
class Play(Generic[View]):
    move: str
    report: str
    """What it did, for its owner: "Bid 700 for the jester." """
    then: "StandingOrder[View] | None" = None
    """What stands afterwards, under the same key."""


class StandingOrder(Struct, Generic[View], frozen=True, tag_field="kind"):
    """It is stored under its `tag`, with whatever it relies on. Its sentences may hold marks."""

    @property
    def key(self) -> str:
        """A few plain words that name it for cancelling. A new order replaces the one with its key."""
        raise NotImplementedError

    @property
    def text(self) -> str:
        """In canonical notation, from the word "order" on."""
        raise NotImplementedError

    def describe(self, view: View) -> str:
        """What it will do from here, with any cost that its owner might overlook."""
        raise NotImplementedError

    def review(self, view: View) -> Stop | Lapse | None:
        """Asked whenever the position has changed, perhaps by several moves, or backwards by an undo."""
        return None

    def answer(self, view: View, decision: Decision) -> Play[View] | Stop | None:
        """Asked when the seat has a question. None leaves it to another order, or to the player."""
        raise NotImplementedError


class Starter(NamedTuple):
    """A kind of order that the seat could give now."""

    label: str
    draft: str
    """Opens its editor."""
    example: str
    """A whole order that would be accepted, for mail and the API."""


class Orders(ABC, Generic[View]):
    order_types: Sequence[type[StandingOrder[View]]]
    synonyms: Mapping[str, str] = {}
    """As for moves: other ways to go on after "order", each with the verb that it means."""

    @abstractmethod
    def read(self, move: Move, view: View) -> Sequence[StandingOrder[View]]:
        """`move` is the text after "order". Raises IllegalMove for an order that could never act."""

    @abstractmethod
    def starters(self, view: View) -> Sequence[Starter]:
        """The most useful first. The table page asks at every drawing, so this must be cheap."""

    @abstractmethod
    def editor(self, draft: str, view: View) -> Editor | None:
        """The draft is a starter's, a control's, a standing order's `text`, or any nonsense."""
