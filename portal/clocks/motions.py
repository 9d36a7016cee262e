"""What players can propose. An app that is built on `clocks` may register motions of its own."""

from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from games.kit import Event, counted
from portal.clocks.models import Proposal
from portal.play import pauses
from portal.play.abandoning import abandon
from portal.play.changes import Cause, Change
from portal.play.models import Pause, Status, Table

LONGEST_PAUSE = 30
HELD = "A moderator has paused this table, and only a moderator can change it meanwhile."


class Vote(NamedTuple):
    subject: str
    """To begin a sentence in the log: "The players agreed"."""
    agreed: list[int]
    """The ids of the users who have, the proposer's first."""


class Motion(Struct, frozen=True):
    """Its fields are stored with the proposal."""

    def objection(self, table: Table) -> str:
        """Why it is not in order at this table in play, if it is not. A proposal then falls."""
        return ""

    def in_words(self) -> str:
        """To follow "proposed" in the public log. It may hold the kit's marks."""
        raise NotImplementedError

    def own_words(self) -> str:
        """What its proposer typed, if anything."""
        return ""

    def remarks(self, table: Table) -> list[str]:
        """What a player should know before agreeing."""
        return []

    def leads_to(self) -> int | None:
        """The number of a move whose position a player may want to see first."""
        return None

    def concerns(self) -> int | None:
        """A seat whose long silence counts as consent."""
        return None

    def carry(self, change: Change, vote: Vote) -> None:
        raise NotImplementedError


SomeMotion = TypeVar("SomeMotion", bound=type[Motion])
_kinds: dict[str, type[Motion]] = {}


def motion(name: str) -> Callable[[SomeMotion], SomeMotion]:
    """The name is stored with proposals, so it never changes."""

    def register(kind: SomeMotion) -> SomeMotion:
        _kinds[name] = kind
        return kind

    return register


def name_of(proposed: Motion) -> str:
    return next(name for name, kind in _kinds.items() if kind is type(proposed))


def motion_of(proposal: Proposal) -> Motion:
    return msgspec.convert(proposal.terms, _kinds[proposal.motion])


@motion("pause")
class TakeAPause(Motion, frozen=True):
    days: int

    def objection(self, table: Table) -> str:
        return "" if table.status == Status.RUNNING else "The game is paused."

    def in_words(self) -> str:
        return f"to pause the game for {counted(self.days, 'day')}"

    def carry(self, change: Change, vote: Vote) -> None:
        pauses.pause(change, Pause.AGREED, change.now + timedelta(days=self.days))
        text = f"{vote.subject} to pause for {counted(self.days, 'day')}."
        change.publish(Cause.PAUSE, [Event("paused", text)])


@motion("resume")
class EndThePause(Motion, frozen=True):
    def objection(self, table: Table) -> str:
        if table.pause == Pause.MODERATOR:
            return "Only a moderator can end this pause."
        return "" if table.pause == Pause.AGREED else "There is no pause to end."

    def in_words(self) -> str:
        return "to end the pause"

    def carry(self, change: Change, vote: Vote) -> None:
        pauses.resume(change)
        change.publish(Cause.RESUME, [Event("resumed", f"{vote.subject} to end the pause.")])


@motion("abandon")
class Abandon(Motion, frozen=True):
    def objection(self, table: Table) -> str:
        return HELD if table.pause == Pause.MODERATOR else ""

    def in_words(self) -> str:
        return "to abandon the game without a score"

    def carry(self, change: Change, vote: Vote) -> None:
        abandon(change, f"{vote.subject} to end the game early.")
