"""The small steps that a game is made of. They are stored with the game, under their `tag`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Generic, TypeVar

from msgspec import Struct

from games.kit.notation import Move
from games.kit.offers import Offer

if TYPE_CHECKING:
    from games.kit.agenda import Flow

World = TypeVar("World")


class Step(Struct, Generic[World], tag_field="step", kw_only=True):
    turn: int = 0
    serial: int = 0
    """The agenda numbers both when the step is pushed."""

    @classmethod
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)


class Automatic(Step[World]):
    """A step that asks nobody anything."""

    def run(self, world: World, flow: "Flow[World]") -> None:
        raise NotImplementedError


class Barrier(Automatic[World]):
    """It runs only once every loose end is tied up. Until then, their questions are owed."""


class Question(Step[World]):
    """A step that one seat answers with one move."""

    seat: int

    def prompt(self, world: World) -> str:
        raise NotImplementedError

    def offers(self, world: World) -> Iterable[Offer]:
        """Never empty, and never a dead end."""
        raise NotImplementedError

    def offers_verb(self, world: World, verb: str) -> bool:
        """Worth overriding where the offers are costly to work out."""
        return any(offer.verb == verb for offer in self.offers(world))

    def play(self, world: World, move: Move, flow: "Flow[World]") -> None:
        """Read and check the whole move, and only then change the world."""
        raise NotImplementedError

    def barred(self, world: World) -> dict[str, str]:
        """Why each verb would not be on offer. Reasons for verbs that are on offer are ignored."""
        return {}

    def forced(self, world: World) -> str | None:
        """The move to make unasked. Only public facts may force one: a hidden hand would show."""
        return None
