"""A table as the moderators' lists show it: no more than a spectator could learn."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from portal.accounts.models import User
from portal.lobby.table_cards import TableCard, cards_of
from portal.moderation.desk.troubles import stall
from portal.play.models import Table


@dataclass(frozen=True)
class Line:
    card: TableCard
    stall: str
    is_own: bool
    """The reader has played at it, and so must leave it to others."""


def lines_of(table_ids: Sequence[int], reader: User) -> list[Line]:
    """In the order given."""
    if not table_ids:
        return []
    tables = Table.objects.filter(pk__in=table_ids)
    stalls = dict(tables.annotate(stall=stall()).values_list("pk", "stall"))
    own = set(tables.played_by(reader).values_list("pk", flat=True))
    cards = {card.table.pk: card for card in cards_of(tables, None)}
    return [Line(cards[pk], stalls[pk], pk in own) for pk in table_ids]


@dataclass(frozen=True)
class Shortlist:
    lines: list[Line]
    count: int


def shortlist(tables: QuerySet[Table], reader: User, most: int) -> Shortlist:
    """Those that have stood still for longest."""
    table_ids = list(tables.order_by("changed_at", "pk").values_list("pk", flat=True))
    return Shortlist(lines_of(table_ids[:most], reader), len(table_ids))
