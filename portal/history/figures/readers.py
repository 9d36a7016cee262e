"""What a reader may be told of. Every query behind these pages starts here."""

from django.conf import settings
from django.db.models import Q, QuerySet

from portal.accounts.models import User
from portal.history.models import Outcome


def outcomes_for(reader: User | None) -> QuerySet[Outcome]:
    """A game that the site no longer offers stays only in its own players' lists."""
    shown = ~Q(table__slug__in=settings.WITHHELD_GAMES)
    if reader:
        shown |= Q(table__in=reader.seats.values("table"))
    return Outcome.objects.visible_to(reader).filter(shown)


def public_outcomes(slug: str) -> QuerySet[Outcome]:
    """Those behind a game's statistics, which are the same for every reader."""
    return Outcome.objects.filter(counted=True, table__private=False, table__slug=slug)
