"""How fast requests and sockets may come.

Every request is counted, so each process counts alone, in its own memory: no query, and no trip to Redis.
"""

import threading
from collections import OrderedDict
from enum import Enum
from math import ceil
from time import monotonic

from django.conf import settings

from games.kit import counted
from portal.site.refusals import TooFast

MOST_REMEMBERED = 10_000
_MINUTE = 60


class Allowance:
    """A minute's worth can be spent at once, and comes back evenly."""

    __slots__ = ("whole_at",)

    def __init__(self) -> None:
        self.whole_at = 0.0

    def take(self, a_minute: int) -> int:
        """Gives 0, or else the seconds to wait. Being refused costs nothing."""
        now = monotonic()
        owed = max(self.whole_at - now, 0) + _MINUTE / a_minute
        # Rounded, or the last of a whole minute's worth could be lost to the sum's error.
        if (wait := round(owed - _MINUTE, 4)) > 0:
            return ceil(wait)
        self.whole_at = now + owed
        return 0


class Pace(Enum):
    PAGES = ("requests for pages", 3000)
    API = ("requests to the API", 12_000)
    VISITORS = ("requests from one address without logging in", 1200)
    ADDRESS = ("requests from one address", 30_000)
    SOCKETS = ("new sockets", 600)

    def __init__(self, things: str, a_minute: int) -> None:
        self.things = things
        self.a_minute = a_minute
        self.allowances: OrderedDict[int | str, Allowance] = OrderedDict()
        self._lock = threading.Lock()

    def spend(self, who: int | str) -> None:
        """`who` is an account's id or an address. Those not heard from for longest are forgotten first."""
        if not settings.RATE_LIMITS:
            return
        with self._lock:
            allowance = self.allowances.setdefault(who, Allowance())
            self.allowances.move_to_end(who)
            if len(self.allowances) > MOST_REMEMBERED:
                self.allowances.popitem(last=False)
            wait = allowance.take(self.a_minute)
        if wait:
            limit = f"The limit is {self.a_minute:,} {self.things} a minute."
            raise TooFast(f"{limit} Please try again in {counted(wait, 'second')}.", wait)


def forget_paces() -> None:
    for pace in Pace:
        pace.allowances.clear()
