"""Reading a table. Whatever leaves the server about a game in play comes through here."""

from dataclasses import dataclass
from functools import cached_property

import msgspec
from django.db.models import BigIntegerField

from games.kit import Result, ScoreLine, listed
from games.kit.running.match import Sight
from portal.accounts.models import User
from portal.play import positions
from portal.play.faults import pausing_on_fault, rules_at_work
from portal.play.models import Seat, Status, Substitution, Table, seat_of, tell_apart
from portal.play.refusals import TableBroken
from portal.site.statements import Blank, Statement

_seats_with_table = Statement(
    lambda: Seat.objects.filter(table=Blank("table")).select_related("table", "user")
)
_seat_index = Statement(
    lambda: Seat.objects.filter(table=Blank("table"), user=Blank("user")).values_list("index", flat=True)
)


@dataclass(frozen=True)
class Standing:
    seat: Seat
    place: int
    score: int
    lines: list[ScoreLine]


@dataclass(frozen=True)
class Sitting:
    """A table and its seats as they stood at one instant, and which of them is the reader's."""

    table: Table
    seats: list[Seat]
    seat: Seat | None

    @property
    def index(self) -> int | None:
        return self.seat.index if self.seat else None

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def names_at(self, version: int) -> list[str]:
        """For the log, in which a substitute must not answer for what was done before they came."""
        names = self.names
        if any(seat.taken_at_version > version for seat in self.seats):
            for substitution in reversed(self._substitutions):
                if version <= substitution.version:
                    names[substitution.seat] = substitution.former.username
        return names

    def name_at(self, index: int, version: int) -> str:
        seat = self.seats[index]
        return self.names_at(version)[index] if seat.taken_at_version > version else seat.name

    @cached_property
    def _substitutions(self) -> list[Substitution]:
        return list(self.table.substitutions.select_related("former"))

    @property
    def others(self) -> list[Seat]:
        return [seat for seat in self.seats if seat is not self.seat]

    @property
    def is_alone(self) -> bool:
        """The reader has a seat, and needs nobody's agreement."""
        return self.seat is not None and not any(seat.is_present for seat in self.others)

    @property
    def others_in_order(self) -> list[Seat]:
        """In playing order from the reader's left."""
        own = self.index
        return self.seats if own is None else [*self.seats[own + 1 :], *self.seats[:own]]

    @property
    def has_turn(self) -> bool:
        return self.seat is not None and self.seat.has_turn_at(self.table)

    @property
    def result(self) -> Result | None:
        return msgspec.convert(self.table.result, Result) if self.table.result else None

    @cached_property
    def standings(self) -> list[Standing]:
        result = self.result
        if result is None:
            return []
        rows = map(Standing, self.seats, result.places, result.scores, result.lines)
        return sorted(rows, key=lambda standing: standing.place)

    @property
    def winners(self) -> list[Seat]:
        return [standing.seat for standing in self.standings if standing.place == 1]

    @property
    def winners_in_words(self) -> str:
        is_own = self.seat is not None and not self.seat.absence
        return listed("you" if is_own and seat is self.seat else seat.finisher for seat in self.winners)

    def sight(self, for_bot: bool = False, reasons: bool = True) -> Sight:
        """Raises TableBroken, and pauses the table, if the rules cannot show the position.

        The owner of a seat that a bot keeps still sees its hand, but has nothing to decide.
        """
        with pausing_on_fault(self.table.pk, f"Showing the position to seat {self.index}"):
            match = positions.load(self.table)
            with rules_at_work():
                sight = match.sight(self.index, reasons)
        if self.table.status == Status.RUNNING and (for_bot or not (self.seat and self.seat.absence)):
            return sight
        return Sight(sight.game, sight.seat, sight.view, decision=None)


def sitting_of(table_id: int, user: User | None) -> Sitting:
    """Raises Table.DoesNotExist also for a private table that is not the user's."""
    table, seats = _read(table_id)
    seat = seat_of(user, seats)
    if table.private and seat is None and not table.is_organised_by(user):
        raise Table.DoesNotExist
    return Sitting(table, seats, seat)


def sitting_for(table_id: int, user: User) -> Sitting:
    """For writing to someone who may have no seat, such as a guest. The caller keeps the table private."""
    table, seats = _read(table_id)
    return Sitting(table, seats, seat_of(user, seats))


def sitting_at(table_id: int, seat_index: int) -> Sitting:
    table, seats = _read(table_id)
    return Sitting(table, seats, seats[seat_index])


def seat_index_of(table_id: int, user: User) -> int | None:
    """Raises as `sitting_of` does, and is quicker for someone who has a seat."""
    is_possible = table_id <= BigIntegerField.MAX_BIGINT
    index = _seat_index.first(table=table_id, user=user.pk) if is_possible else None
    return sitting_of(table_id, user).index if index is None else index


def look(table_id: int, user: User | None) -> tuple[Sitting, Sight | None]:
    """There is no sight before the game starts, or if the rules cannot show the position."""
    sitting = sitting_of(table_id, user)
    try:
        return sitting, sitting.sight() if sitting.table.started else None
    except TableBroken:
        return sitting_of(table_id, user), None


def _read(table_id: int) -> tuple[Table, list[Seat]]:
    if table_id > BigIntegerField.MAX_BIGINT:
        raise Table.DoesNotExist
    # One query. With two, a move in between could pair a new token with an old position.
    seats = _seats_with_table(table=table_id)
    if not seats:
        # An organiser's table has nobody at it until the first player accepts.
        return Table.objects.get(pk=table_id, seed=""), []
    return seats[0].table, tell_apart(seats)
