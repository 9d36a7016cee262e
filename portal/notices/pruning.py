"""Dropping what the outbox no longer needs."""

from datetime import timedelta

from django.db.models import F, Q
from django.utils import timezone

from portal.notices.models import Notice, Slip
from portal.play.models import IN_PLAY

KEPT = timedelta(days=90)


def prune() -> None:
    """A mail that can still be answered keeps its slip, however old."""
    long_ago = timezone.now() - KEPT
    closed = [Notice.State.SENT, Notice.State.CANCELLED, Notice.State.FAILED]
    Notice.objects.filter(state__in=closed, due_at__lt=long_ago).delete()
    is_seated = Q(user=F("seat__user"), seat__table__status__in=IN_PLAY)
    # A bot's moves spend the token, and any slip will do for coming back.
    is_of_use = Q(token=F("seat__token")) | ~Q(seat__absence="")
    Slip.objects.filter(made_at__lt=long_ago).exclude(is_seated & is_of_use).delete()
