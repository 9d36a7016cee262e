"""How often one account may do things. Logging in and signing up have django-allauth's own limits."""

import time
from contextvars import ContextVar
from datetime import timedelta
from enum import Enum
from math import ceil

from django.conf import settings
from django.core.cache import cache

from portal.site.durations import rough_span
from portal.site.memos import Memo
from portal.site.models import Rate
from portal.site.refusals import TooFast

latest_wait: ContextVar[int] = ContextVar("latest_wait")
"""The seconds that this request's last refusal asked for. Views word a refusal; one place adds the header."""


@Memo
def changed_limits() -> dict[str, int]:
    return dict(Rate.objects.values_list("limit", "most"))


class Limit(Enum):
    TABLES = ("new tables", 60, 10)
    INVITATIONS = ("invitations", 30, 10)
    HELD_SEATS = ("invitations to fixed seats", 240, 60)
    MESSAGES = ("messages", 30, 1)
    REPORTS = ("reports", 10, 60)
    UNDOS = ("undos", 30, 1)
    ORDERS = ("changes to standing orders", 60, 1)
    SUGGESTIONS = ("suggested moves", 30, 1)
    PROPOSALS = ("proposals", 10, 60)
    REMEDIES = ("rewinds, retries and replacements", 20, 60)
    RETURNS = ("returns to a seat", 10, 60)
    VACATIONS = ("vacations", 10, 60)
    TIES = ("changes to friends and blocks", 60, 10)
    EVENTS = ("new events", 10, 60)
    DOWNLOADS = ("downloads", 30, 10)
    ARCHIVES = ("downloads of all your data", 3, 60)
    DELETIONS = ("tries at deleting your account", 5, 15)
    RENAMES = ("changes of name", 3, 1440)
    ADDRESSES = ("changes of address", 10, 60)
    TOKENS = ("new API tokens", 20, 60)
    TRIALS = ("test notices", 5, 10)

    def __init__(self, things: str, usual: int, minutes: int) -> None:
        self.things = things
        self.usual = usual
        self.minutes = minutes

    @property
    def most(self) -> int:
        if self is Limit.HELD_SEATS:
            # Anyone can organise a table, which would otherwise be a way round a lowered limit.
            return self.usual * Limit.INVITATIONS.most // Limit.INVITATIONS.usual
        return changed_limits().get(self.name, self.usual) if self in ADJUSTABLE else self.usual

    @property
    def period(self) -> str:
        return {1: "a minute", 1440: "a day"}.get(self.minutes, f"{self.minutes} minutes")

    def spend(self, user_id: int) -> None:
        if not settings.RATE_LIMITS:
            return
        now, seconds = int(time.time()), 60 * self.minutes
        key = f"limit:{self.name}:{user_id}:{now // seconds}"
        if _count(key, 2 * seconds) > (most := self.most):
            latest_wait.set(left := seconds - now % seconds)
            limit = f"The limit is {most} {self.things} in {self.period}."
            wait = rough_span(timedelta(minutes=ceil(left / 60)))
            raise TooFast(f"{limit} Please try again in {wait}.", left)


def _count(key: str, lifetime: int) -> int:
    """The key can go between any two calls: it is culled, or Redis is flushed, fails or comes back."""
    if cache.add(key, 1, lifetime):
        return 1
    try:
        count = cache.incr(key)
    except ValueError:
        cache.add(key, 1, lifetime)
        return 1
    if count == 1:
        # Redis has made the lost key again, and would keep it for ever.
        cache.touch(key, lifetime)
    return count


ADJUSTABLE = {
    Limit.MESSAGES: (3, 120),
    Limit.REPORTS: (2, 60),
    # A rematch for six sends five at once.
    Limit.INVITATIONS: (5, 120),
    Limit.TABLES: (5, 240),
}
"""Those that a moderator may change, each with its lowest and highest value."""
