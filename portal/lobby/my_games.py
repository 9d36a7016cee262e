"""The lobby's lists of tables. Those on the home page are cut short, so that it is always quick."""

from dataclasses import dataclass
from datetime import UTC, datetime

from django.db.models import Count, F, Q, QuerySet

from portal.accounts.models import User
from portal.chat.talk import unread
from portal.clocks.standing import as_a_sentence, asking
from portal.lobby.admission import involving
from portal.lobby.cards import TableCard, cards_of
from portal.lobby.models import Invitation
from portal.people.ties import kept_from
from portal.play.models import IN_PLAY, Seat, Status, Table

CALLED_OFF = Q(status=Status.ABANDONED, seed="")
"""Cancelled or expired before it started."""

OPEN_SHOWN = 5
MOST_SHOWN = 30
_FINISHED_SHOWN = 5
_ORGANISED_SHOWN = 5
_UNFINISHED = (Status.OPEN, *IN_PLAY)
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
    def named_by_event(self) -> list[TableCard]:
        return [*(card for _, card in self.invitations), *self.open_tables, *self.organised]


def joinable(user: User | None) -> QuerySet[Table]:
    tables = Table.objects.advertised().filter(pk__in=_with_a_free_seat()).order_by("-pk")
    return tables.exclude(involving([user])).exclude(involving(kept_from(user))) if user else tables


def unfinished_of(user: User) -> QuerySet[Table]:
    return Table.objects.filter(seats__user=user, status__in=_UNFINISHED).order_by("-changed_at", "-pk")


def organised_by(user: User) -> QuerySet[Table]:
    return Table.objects.filter(organised=True, host=user).exclude(CALLED_OFF).order_by("-pk")


def my_games(user: User) -> MyGames:
    turns = Seat.objects.waiting_for(user).values("table")
    my_turn = cards_of(Table.objects.filter(pk__in=turns[:MOST_SHOWN]), user)
    waiting = cards_of(unfinished_of(user).exclude(pk__in=turns)[:MOST_SHOWN], user)
    new_messages = unread(user, [card.table.pk for card in my_turn + waiting])
    for card in my_turn + waiting:
        card.unread = new_messages[card.table.pk]

    invitations = {each.table_id: each for each in _acceptable(user)[:MOST_SHOWN]}
    invited = cards_of(Table.objects.filter(pk__in=invitations).order_by("pk"), user)
    organised = organised_by(user).filter(status__in=_UNFINISHED).exclude(seats__user=user)
    finished = Table.objects.filter(seats__user=user, status=Status.FINISHED).order_by("-changed_at")
    return MyGames(
        my_turn=sorted(my_turn, key=_urgency),
        asked=_asked(user),
        waiting=waiting,
        invitations=[(invitations[card.table.pk], card) for card in invited],
        open_tables=cards_of(joinable(user).exclude(pk__in=invitations)[:OPEN_SHOWN], user),
        organised=cards_of(organised[:_ORGANISED_SHOWN], user),
        finished=cards_of(finished[:_FINISHED_SHOWN], user),
    )


def _asked(user: User) -> list[tuple[Table, str]]:
    proposals = {each.table_id: each for each in asking(user)[:MOST_SHOWN]}
    cards = cards_of(Table.objects.filter(pk__in=proposals).order_by("pk"), user)
    return [(card.table, as_a_sentence(proposals[card.table.pk], card.seats)) for card in cards]


def _with_a_free_seat() -> QuerySet[Table]:
    spoken_for = Count("seats", distinct=True) + Count("holds", distinct=True)
    return Table.objects.filter(status=Status.OPEN).alias(full=spoken_for).filter(players__gt=F("full"))


def _acceptable(user: User) -> QuerySet[Invitation]:
    held, free = Q(table__in=user.holds.values("table")), Q(table__in=_with_a_free_seat())
    asked = Invitation.objects.standing().unaccepted().filter(guest=user)
    asked = asked.filter(held | free | Q(substitute_for__isnull=False))
    asked = asked.exclude(table__in=Table.objects.filter(involving(kept_from(user))))
    return asked.select_related("inviter", "substitute_for__user")


def _urgency(card: TableCard) -> tuple[datetime, datetime]:
    if card.own is None:
        return _NEVER, _NEVER
    return card.own.move_by or _NEVER, card.own.owed_since or _NEVER
