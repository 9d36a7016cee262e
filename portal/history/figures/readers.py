"""What a reader may be told of. Every query behind these pages starts here."""

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet

from portal.accounts.models import User
from portal.history.models import Outcome, Part


def outcomes_for(reader: User | None) -> QuerySet[Outcome]:
    """A game that the site no longer offers stays only in its own players' lists."""
    shown = ~Q(table__slug__in=settings.WITHHELD_GAMES)
    if reader:
        shown |= Q(table__in=reader.seats.values("table"))
    return Outcome.objects.visible_to(reader).filter(shown)


def parts_for(player: User, reader: User | None) -> QuerySet[Part]:
    return player.parts.filter(Exists(outcomes_for(reader).filter(pk=OuterRef("outcome"))))


def public_outcomes(slug: str) -> QuerySet[Outcome]:
    """Those behind a game's statistics, which are the same for every reader."""
    return Outcome.objects.filter(counted=True, table__private=False, table__slug=slug)
