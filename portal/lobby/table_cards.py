"""A table as the lobby's lists show it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from django.contrib.humanize.templatetags.humanize import ordinal
from django.core.paginator import Page, Paginator
from django.db.models import Prefetch, QuerySet, prefetch_related_objects

from games.kit import counted, listed
from portal.accounts.models import User
from portal.history.outcomes import why_unrated
from portal.lobby.eligibility import rating_range
from portal.lobby.models import Hold
from portal.play.models import Seat, Table, seat_of, slowest, tell_apart
from portal.site.durations import span

_TO_A_PAGE = 30


@dataclass
class TableCard:
    table: Table
    seats: list[Seat]
    own: Seat | None
    holds: list[Hold]
    is_held_for_reader: bool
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
    def free_seats(self) -> int:
        return len(self.empty_seats) - len(self.holds)

    @property
    def expected(self) -> str:
        """Those for whom a seat is held."""
        names = [hold.guest.username for hold in self.holds if hold.guest and not hold.is_stuck]
        return listed(names) if names else ""

    @property
    def unnamed_seats(self) -> int:
        return self.free_seats + sum(hold.is_stuck for hold in self.holds)

    @property
    def needs_organiser(self) -> bool:
        return any(hold.is_stuck for hold in self.holds)

    @property
    def why_unrated(self) -> str:
        return why_unrated(self.table, has_bots=any(seat.user is None for seat in self.seats))

    @property
    def terms(self) -> str:
        return terms_of(self.table)

    @property
    def outcome(self) -> str:
        if not self.table.result:
            return ""
        if self.table.is_annulled:
            return "Annulled, so it counts for nobody"
        if self.own is None:
            winners = [seat.finisher for seat in self.seats if self.table.result["places"][seat.index] == 1]
            return f"{listed(winners)} won"
        place, score = (self.table.result[key][self.own.index] for key in ("places", "scores"))
        if self.table.players == 1:
            return f"You scored {counted(score, 'point')}"
        return f"You came {ordinal(place)} with {counted(score, 'point')}"


def terms_of(table: Table) -> str:
    options = table.options_in_words
    clock = [f"{span(table.move_seconds)} a move" if table.move_seconds else "no clock"]
    clock += [f"bank of {span(table.bank_seconds)}"] if table.bank_seconds else []
    asks = [f"{table.least_on_time}% on time"] if table.least_on_time else []
    asks += [f"rating {wanted}"] if (wanted := rating_range(table)) else []
    private = ["private"] if table.private else []
    return " · ".join([counted(table.players, "player"), *options, *clock, *asks, *private])


def cards_of(tables: QuerySet[Table], user: User | None) -> list[TableCard]:
    return cards_of_each([list(tables.defer("snapshot"))], user)[0]


def cards_of_each(lists: Sequence[list[Table]], user: User | None) -> list[list[TableCard]]:
    """Two queries, however many tables."""
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    holds = Prefetch("holds", Hold.objects.select_related("guest"))
    prefetch_related_objects(list(chain(*lists)), seats, holds)
    return [[_card(table, user) for table in tables] for tables in lists]


def _card(table: Table, user: User | None) -> TableCard:
    seated, held = tell_apart(list(table.seats.all())), list(table.holds.all())
    is_expected = user is not None and any(hold.guest == user for hold in held)
    return TableCard(table, seated, seat_of(user, seated), held, is_expected)


def page_of_cards(
    tables: QuerySet[Table], user: User | None, number: str | None
) -> tuple[Page[int], list[TableCard]]:
    page = Paginator(tables.values_list("pk", flat=True), _TO_A_PAGE).get_page(number)
    return page, cards_of(tables.filter(pk__in=list(page)), user)
