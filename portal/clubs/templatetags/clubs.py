"""For the lobby's pages, since `lobby` knows nothing of events."""

from collections.abc import Iterable

from django import template

from portal.clubs.models import Entry, Event
from portal.lobby.table_cards import TableCard
from portal.play.models import Table

register = template.Library()


@register.simple_tag
def event_of(table: Table) -> Event | None:
    """Whoever may see a table, or its seats, may see its event."""
    return Event.objects.filter(entries__table=table).first() if table.organised else None


@register.simple_tag
def event_names(cards: Iterable[TableCard]) -> dict[int, str]:
    """By table, in one query. A table outside any event has an empty name."""
    names = {card.table.pk: "" for card in cards}
    return names | dict(Entry.objects.filter(table__in=names).values_list("table", "event__name"))
