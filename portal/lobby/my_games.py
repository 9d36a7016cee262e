"""The home page's lists."""

from dataclasses import dataclass
from datetime import UTC, datetime

from django.db.models import QuerySet

from portal.accounts.models import User
from portal.chat.talk import unread
from portal.lobby.cards import TableCard, cards_of
from portal.lobby.models import Invitation
from portal.play.models import Status, Table

OPEN_SHOWN = 5
_FINISHED_SHOWN = 5
_NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class MyGames:
    my_turn: list[TableCard]
    waiting: list[TableCard]
    invitations: list[tuple[Invitation, TableCard]]
    open_tables: list[TableCard]
    finished: list[TableCard]


def joinable(user: User | None) -> QuerySet[Table]:
    tables = Table.objects.advertised().filter(status=Status.OPEN).order_by("-pk")
    return tables.exclude(seats__user=user) if user else tables


def my_games(user: User) -> MyGames:
    mine = Table.objects.filter(seats__user=user).order_by("-changed_at")
    current = cards_of(mine.filter(status__in=[Status.OPEN, Status.RUNNING, Status.PAUSED]), user)
    new_messages = unread([card.own for card in current if card.own])
    my_turn, waiting = [], []
    for card in current:
        card.unread = new_messages[card.table.pk]
        if card.own and card.own.has_turn_at(card.table):
            my_turn.append(card)
        else:
            waiting.append(card)

    asked = Invitation.objects.standing().filter(guest=user)
    invitations = {each.table_id: each for each in asked.select_related("inviter", "substitute_for__user")}
    invited = [card for card in cards_of(Table.objects.filter(pk__in=invitations), user) if not card.own]

    return MyGames(
        my_turn=sorted(my_turn, key=_urgency),
        waiting=waiting,
        invitations=[(invitations[card.table.pk], card) for card in invited],
        open_tables=cards_of(joinable(user).exclude(pk__in=invitations)[:OPEN_SHOWN], user),
        finished=cards_of(mine.filter(status=Status.FINISHED)[:_FINISHED_SHOWN], user),
    )


def _urgency(card: TableCard) -> tuple[datetime, datetime]:
    assert card.own is not None
    return card.own.move_by or _NEVER, card.own.owed_since or _NEVER
