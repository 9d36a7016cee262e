"""The home page's lists of tables. They are cut short, so that it is always quick."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from operator import attrgetter

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet

from portal.accounts.models import User
from portal.chat.talk import unread
from portal.clocks.open_proposal import as_a_sentence, asking
from portal.lobby.listing import closed_to, joinable, organised_by, unfinished_of, with_a_free_seat
from portal.lobby.models import Hold, Invitation
from portal.lobby.table_cards import TableCard, cards_of, cards_of_each
from portal.play.models import UNFINISHED, Seat, Status, Table
from portal.site.statements import Blank, Statement

OPEN_SHOWN = 5
MOST_SHOWN = 30
_FINISHED_SHOWN = 5
_ORGANISED_SHOWN = 5
_READER = Blank("user")
_NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class MyGames:
    my_turn: list[TableCard]
    asked: list[tuple[Table, str]]
    """Each with the proposal that waits for an answer."""
    waiting: list[TableCard]
    invitations: list[tuple[Invitation, TableCard]]
    open_tables: list[TableCard]
    organised: list[TableCard]
    finished: list[TableCard]

    @property
    def is_cut_short(self) -> bool:
        return MOST_SHOWN in (len(self.my_turn), len(self.waiting))

    @property
    def is_newcomer(self) -> bool:
        return not (self.my_turn or self.waiting or self.invitations or self.organised or self.finished)

    @property
    def named_by_event(self) -> list[TableCard]:
        return [*(card for _, card in self.invitations), *self.open_tables, *self.organised]


def my_games(user: User) -> MyGames:
    invitations = sorted(_acceptable(user=user.pk), key=attrgetter("table_id"))
    lists = (_my_turn, _waiting, _open(*settings.WITHHELD_GAMES), _organised, _lately_finished)
    invited, my_turn, waiting, open_tables, organised, finished = cards_of_each(
        [[each.table for each in invitations], *(tables(user=user.pk) for tables in lists)], user
    )
    new_messages = unread(user)
    for card in my_turn + waiting:
        card.unread = new_messages[card.table.pk]

    return MyGames(
        my_turn=sorted(my_turn, key=_urgency),
        asked=_asked(user),
        waiting=waiting,
        invitations=list(zip(invitations, invited, strict=True)),
        open_tables=open_tables,
        organised=organised,
        finished=finished,
    )


def _asked(user: User) -> list[tuple[Table, str]]:
    proposals = {each.table_id: each for each in asking(user)[:MOST_SHOWN]}
    cards = cards_of(Table.objects.filter(pk__in=proposals).order_by("pk"), user) if proposals else []
    return [(card.table, as_a_sentence(proposals[card.table.pk], card.seats)) for card in cards]


def _table_list(tables: Callable[[], QuerySet[Table]]) -> Statement[Table, Table]:
    return Statement(lambda: tables().defer("snapshot"))


@_table_list
def _my_turn() -> QuerySet[Table]:
    turns = Seat.objects.waiting_for(_READER).values("table")
    return Table.objects.filter(pk__in=turns[:MOST_SHOWN])


@_table_list
def _waiting() -> QuerySet[Table]:
    turns = Seat.objects.waiting_for(_READER).values("table")
    return unfinished_of(_READER).exclude(pk__in=turns)[:MOST_SHOWN]


@cache
def _open(*withheld: str) -> Statement[Table, Table]:
    """Its SQL names the games that are withheld."""
    invited = Invitation.objects.standing().filter(guest=_READER).values("table")
    return _table_list(lambda: joinable(_READER).exclude(pk__in=invited)[:OPEN_SHOWN])


@_table_list
def _organised() -> QuerySet[Table]:
    hosted = organised_by(_READER).filter(status__in=UNFINISHED)
    return hosted.exclude(pk__in=unfinished_of(_READER).values("pk"))[:_ORGANISED_SHOWN]


@_table_list
def _lately_finished() -> QuerySet[Table]:
    is_finished = Exists(Table.objects.filter(pk=OuterRef("table"), status=Status.FINISHED))
    seats = Seat.objects.filter(is_finished, user=_READER, over_at__isnull=False).order_by("-over_at")
    tables = Table.objects.filter(pk__in=seats.values("table")[:_FINISHED_SHOWN])
    return tables.order_by("-changed_at")


@Statement
def _acceptable() -> QuerySet[Invitation]:
    held = Q(table__in=Hold.objects.filter(guest=_READER).values("table"))
    free = Exists(with_a_free_seat().filter(pk=OuterRef("table")))
    asked = Invitation.objects.standing().unaccepted().filter(guest=_READER)
    asked = asked.filter(held | free | Q(substitute_for__isnull=False))
    asked = asked.exclude(Exists(Table.objects.filter(closed_to(_READER), pk=OuterRef("table"))))
    asked = asked.select_related("table", "inviter", "substitute_for__user").defer("table__snapshot")
    return asked[:MOST_SHOWN]


def _urgency(card: TableCard) -> tuple[datetime, datetime]:
    if card.own is None:
        return _NEVER, _NEVER
    return card.own.move_by or _NEVER, card.own.owed_since or _NEVER
