"""A table as the lobby's lists show it."""

from dataclasses import dataclass

from django.db.models import Prefetch, QuerySet

from games.kit.notation import counted
from portal.accounts.models import User
from portal.play.models import Seat, Table, seat_of, slowest, tell_apart
from portal.site.durations import span


@dataclass
class TableCard:
    table: Table
    seats: list[Seat]
    own: Seat | None
    unread: int = 0

    @property
    def others(self) -> list[Seat]:
        return [seat for seat in self.seats if seat is not self.own]

    @property
    def awaited(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.owed]

    @property
    def timed(self) -> Seat | None:
        return slowest(self.awaited)

    @property
    def empty_seats(self) -> range:
        return range(self.table.players - len(self.seats))

    @property
    def terms(self) -> str:
        return terms_of(self.table)

    @property
    def outcome(self) -> str:
        if not (self.own and self.table.result):
            return ""
        place, score = (self.table.result[key][self.own.index] for key in ("places", "scores"))
        if self.table.players == 1:
            return f"You scored {counted(score, 'point')}"
        ordinal = {1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")
        return f"You came {ordinal} with {counted(score, 'point')}"


def terms_of(table: Table) -> str:
    options = filter(None, (each.described(table.options.get(each.key, "")) for each in table.game.options))
    clock = [f"{span(table.move_seconds)} a move" if table.move_seconds else "no clock"]
    clock += [f"bank of {span(table.bank_seconds)}"] if table.bank_seconds else []
    return " · ".join([counted(table.players, "player"), *options, *clock, *["private"] * table.private])


def cards_of(tables: QuerySet[Table], user: User | None) -> list[TableCard]:
    """Two queries, however many tables."""
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    cards = []
    for table in tables.defer("snapshot").prefetch_related(seats):
        seated = tell_apart(list(table.seats.all()))
        cards.append(TableCard(table, seated, seat_of(user, seated)))
    return cards
