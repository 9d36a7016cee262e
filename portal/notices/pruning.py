"""Dropping what the outbox no longer needs."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from portal.notices.models import Notice, Slip

KEPT = timedelta(days=90)


def prune() -> None:
    """A mail that can still be answered keeps its slip, however old."""
    long_ago = timezone.now() - KEPT
    closed = [Notice.State.SENT, Notice.State.CANCELLED, Notice.State.FAILED]
    Notice.objects.filter(state__in=closed, due_at__lt=long_ago).delete()
    old = Slip.objects.filter(made_at__lt=long_ago)
    old.exclude(token=F("seat__token"), seat__owed_since__isnull=False).delete()
