"""The lobby's lists of tables. Those on the home page are cut short, so that it is always quick."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from operator import attrgetter

from django.conf import settings
from django.db.models import Exists, Func, IntegerField, Model, OuterRef, Q, QuerySet, Subquery

from portal.accounts.models import User
from portal.chat.talk import unread
from portal.clocks.open_proposal import as_a_sentence, asking
from portal.lobby.eligibility import involving
from portal.lobby.models import Hold, Invitation
from portal.lobby.table_cards import TableCard, cards_of, cards_of_each
from portal.people.ties import kept_from
from portal.play.models import IN_PLAY, Seat, Status, Table
from portal.play.models.tables import TableQuerySet
from portal.site.statements import Blank, Statement

CALLED_OFF = Q(status=Status.ABANDONED, seed="")
"""Cancelled or expired before it started."""

OPEN_SHOWN = 5
MOST_SHOWN = 30
_FINISHED_SHOWN = 5
_WATCHABLE_SHOWN = 20
# Up to six players may owe a move at each table.
_TURNS_SEARCHED = 6 * _WATCHABLE_SHOWN
_ORGANISED_SHOWN = 5
_UNFINISHED = (Status.OPEN, *IN_PLAY)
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


def joinable(user: User | Blank | None) -> QuerySet[Table]:
    tables = _with_a_free_seat().advertised().order_by("-pk")
    if user is None:
        return tables
    itself = User.objects.filter(pk=user.pk if isinstance(user, User) else user)
    return tables.exclude(involving(itself, past_seats=False)).exclude(_closed_to(user))


def watchable() -> QuerySet[Table]:
    """The public games that have moved last, found by their latest turns since those have an index."""
    is_advertised = Exists(Table.objects.advertised().filter(pk=OuterRef("table")))
    turns = Seat.objects.owing().filter(is_advertised).order_by("-owed_since")[:_TURNS_SEARCHED]
    return Table.objects.filter(pk__in=turns.values("table")).order_by("-changed_at")[:_WATCHABLE_SHOWN]


def unfinished_of(user: User | Blank) -> QuerySet[Table]:
    seats = Seat.objects.unfinished().filter(user=user)
    return Table.objects.filter(pk__in=seats.values("table")).order_by("-changed_at", "-pk")


def organised_by(user: User | Blank) -> QuerySet[Table]:
    """Ordered by id alone, SQLite would read every table that they have ever hosted."""
    return Table.objects.filter(organised=True, host=user).exclude(CALLED_OFF).order_by("-created_at", "-pk")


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


@Statement
def _my_turn() -> QuerySet[Table]:
    turns = Seat.objects.waiting_for(_READER).values("table")
    return Table.objects.filter(pk__in=turns[:MOST_SHOWN]).defer("snapshot")


@Statement
def _waiting() -> QuerySet[Table]:
    turns = Seat.objects.waiting_for(_READER).values("table")
    return unfinished_of(_READER).exclude(pk__in=turns).defer("snapshot")[:MOST_SHOWN]


@cache
def _open(*withheld: str) -> Statement[Table, Table]:
    """Its SQL names the games that are withheld."""
    invited = Invitation.objects.standing().filter(guest=_READER).values("table")
    return Statement(lambda: joinable(_READER).exclude(pk__in=invited).defer("snapshot")[:OPEN_SHOWN])


@Statement
def _organised() -> QuerySet[Table]:
    hosted = organised_by(_READER).filter(status__in=_UNFINISHED)
    return hosted.exclude(pk__in=unfinished_of(_READER).values("pk")).defer("snapshot")[:_ORGANISED_SHOWN]


@Statement
def _lately_finished() -> QuerySet[Table]:
    is_finished = Exists(Table.objects.filter(pk=OuterRef("table"), status=Status.FINISHED))
    seats = Seat.objects.filter(is_finished, user=_READER, over_at__isnull=False).order_by("-over_at")
    tables = Table.objects.filter(pk__in=seats.values("table")[:_FINISHED_SHOWN])
    return tables.defer("snapshot").order_by("-changed_at")


def _with_a_free_seat() -> TableQuerySet:
    spoken_for = _count_at_table(Seat.objects.all()) + _count_at_table(Hold.objects.all())
    return Table.objects.filter(status=Status.OPEN, players__gt=spoken_for)


def _count_at_table(rows: QuerySet[Model]) -> Subquery:
    """Unlike a grouped count, it lets a short list stop at its first few tables."""
    counted = rows.filter(table=OuterRef("pk")).order_by().values(count=Func("pk", function="COUNT"))
    return Subquery(counted, output_field=IntegerField())


def _closed_to(user: User | Blank) -> Q:
    return involving(kept_from(user), past_seats=False)


@Statement
def _acceptable() -> QuerySet[Invitation]:
    held = Q(table__in=Hold.objects.filter(guest=_READER).values("table"))
    free = Exists(_with_a_free_seat().filter(pk=OuterRef("table")))
    asked = Invitation.objects.standing().unaccepted().filter(guest=_READER)
    asked = asked.filter(held | free | Q(substitute_for__isnull=False))
    asked = asked.exclude(Exists(Table.objects.filter(_closed_to(_READER), pk=OuterRef("table"))))
    asked = asked.select_related("table", "inviter", "substitute_for__user").defer("table__snapshot")
    return asked[:MOST_SHOWN]


def _urgency(card: TableCard) -> tuple[datetime, datetime]:
    if card.own is None:
        return _NEVER, _NEVER
    return card.own.move_by or _NEVER, card.own.owed_since or _NEVER
