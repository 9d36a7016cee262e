"""Changing a table: take its lock, change it, and tell the apps that are built on `play`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from django.db.models import BigIntegerField
from django.dispatch import Signal
from django.utils import timezone

from games.kit import Event
from games.kit.events import verbatim
from portal.play.models import LogLine, Seat, Table
from portal.play.outages import outage_until
from portal.play.timing.calendar import Span
from portal.site import rows
from portal.site.statements import Blank, Statement
from portal.site.transactions import writing as writing

table_changed = Signal()
"""Sent with `change`, inside the transaction, once for each new version of a table."""

_locked_table = Statement(lambda: Table.objects.select_for_update(no_key=True).filter(pk=Blank("table")))
_seats = Statement(lambda: Seat.objects.filter(table=Blank("table")).select_related("user"))


class Cause(Enum):
    SEATING = auto()
    START = auto()
    MOVE = auto()
    UNDO = auto()
    FAULT = auto()
    RESUME = auto()
    ABANDON = auto()
    PAUSE = auto()
    PROPOSAL = auto()
    VACATION = auto()
    HANDOVER = auto()
    """A seat has passed between its owner, a bot and a substitute."""
    REWIND = auto()
    RULING = auto()
    """Anything else that a moderator does."""


class Ruling(NamedTuple):
    """Marks a change that a moderator makes, or that all the players make in a moderator's place."""

    reason: str = ""
    """For the players, and not for spectators."""
    is_news: bool = True
    """Worth a notice as well as a line in the log."""


def reason_given(reason: str) -> str:
    return f"The reason given: “{reason}”"


class TakenTurn(NamedTuple):
    seat: Seat
    number: int
    took: timedelta | None
    """None if its player missed it."""


@dataclass
class Change:
    table: Table
    seats: list[Seat]
    now: datetime
    cause: Cause = Cause.SEATING
    actor: Seat | None = None
    """The seat whose own player made the change, and so needs no telling."""
    called: list[Seat] = field(default_factory=list)
    """Seats that have a new turn to take."""
    released: list[Seat] = field(default_factory=list)
    """Seats whose turn is over."""
    timed_out: Seat | None = None
    """The seat for which the caretaker moved."""
    taken: TakenTurn | None = None
    """A person's turn that this change ends, or gives to a bot."""
    ruling: Ruling | None = None

    @cached_property
    def outage(self) -> Span | None:
        """One that the sweep has not credited yet."""
        return outage_until(self.now)

    def publish(self, cause: Cause, events: Iterable[Event] = ()) -> None:
        """Store the table as its next version, with these lines in its log."""
        self.cause = cause
        self.table.version += 1
        rows.update(self.table)
        if self.table.is_over:
            self._put_seats_away()
        if self.ruling and self.ruling.reason:
            players = tuple(range(self.table.players))
            text = reason_given(verbatim(self.ruling.reason))
            events = [*events, Event("reason", text, audience=players)]
        rows.insert([LogLine.of(each, self.table, self.table.version, self.now) for each in events])
        table_changed.send(Table, change=self)

    def _put_seats_away(self) -> None:
        for seat in self.seats:
            seat.over_at = self.table.changed_at
        self.table.seats.update(over_at=self.table.changed_at)


def locked(table_id: int) -> Change:
    """For a caller that is `writing` already. The lock lasts until its transaction ends."""
    table = _locked_table.first(table=table_id) if table_id <= BigIntegerField.MAX_BIGINT else None
    if table is None:
        raise Table.DoesNotExist
    seats = _seats(table=table_id)
    for seat in seats:
        seat.table = table
    return Change(table, seats, timezone.now())


@contextmanager
def changing(table_id: int) -> Iterator[Change]:
    with writing():
        yield locked(table_id)
