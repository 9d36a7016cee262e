"""Which events and which of their tables a reader is shown."""

from django.db.models import Case, Q, QuerySet, When

from portal.accounts.models import User
from portal.clubs.models import Event
from portal.lobby.eligibility import involving
from portal.lobby.listing import CALLED_OFF
from portal.lobby.models import Invitation
from portal.people.ties import kept_from
from portal.play.models import Status, Table


def own_events(reader: User | None) -> QuerySet[Event]:
    return _listed(Event.objects.of(reader) if reader else Event.objects.none())


def other_public_events(reader: User | None) -> QuerySet[Event]:
    events = Event.objects.filter(private=False)
    return _listed(events.exclude(pk__in=Event.objects.of(reader)) if reader else events)


def tables_of(event: Event, reader: User | None) -> QuerySet[Table]:
    """The reader's own come first."""
    tables = Table.objects.filter(entry__event=event).exclude(CALLED_OFF)
    if reader is None:
        return tables.visible_to(None).order_by("-pk")
    asked = Invitation.objects.filter(guest=reader, table__status=Status.OPEN).values("table")
    tables = tables.filter(Q(pk__in=Table.objects.visible_to(reader)) | Q(pk__in=asked))
    own = involving([reader])
    tables = tables.exclude(Q(status=Status.OPEN) & involving(kept_from(reader)) & ~own)
    return tables.order_by(Case(When(own, then=0), default=1), "-pk")


def _listed(events: QuerySet[Event]) -> QuerySet[Event]:
    return events.select_related("organiser").defer("description").order_by("-pk")
