"""Which stretches of time count against a player."""

import heapq
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from itertools import count, takewhile
from zoneinfo import ZoneInfo

from msgspec import Struct

_FOR_EVER = datetime.max.replace(tzinfo=UTC)


def on_the_hour(day: date, hour: int, zone: ZoneInfo) -> datetime:
    """By the clock on the wall. Of an hour that it shows twice, the first."""
    return datetime.combine(day, time(hour), zone).astimezone(UTC)


class Span(Struct, frozen=True, order=True):
    start: datetime
    end: datetime

    @property
    def length(self) -> timedelta:
        return self.end - self.start


class QuietHours(Struct, frozen=True):
    """By the clock on the player's wall, so a night is an hour longer or shorter when that is changed."""

    zone: str
    start: int
    end: int

    def nights(self, since: datetime) -> Iterator[Span]:
        """Without end, from one that begins before `since`."""
        zone = ZoneInfo(self.zone)
        today = since.astimezone(zone).date()
        for days in count(-1):
            evening = today + timedelta(days=days)
            morning = evening + timedelta(days=self.end < self.start)
            yield Span(on_the_hour(evening, self.start, zone), on_the_hour(morning, self.end, zone))


class Calendar(Struct, frozen=True):
    """Time counts except in quiet hours and on vacation. Where the two overlap it is left out once."""

    quiet: QuietHours | None = None
    vacation: Span | None = None

    def between(self, start: datetime, end: datetime) -> timedelta:
        spans = takewhile(lambda span: span.start < end, self._counting(start))
        return sum((min(span.end, end) - span.start for span in spans), timedelta())

    def after(self, start: datetime, amount: timedelta) -> datetime:
        """The first instant by which that much has counted."""
        if amount <= timedelta():
            return start
        spans = self._counting(start)
        while (span := next(spans)).length < amount:
            amount -= span.length
        return span.start + amount

    def _counting(self, since: datetime) -> Iterator[Span]:
        nights = self.quiet.nights(since) if self.quiet else ()
        for rest in heapq.merge(nights, [self.vacation] if self.vacation else ()):
            if rest.start > since:
                yield Span(since, rest.start)
            since = max(since, rest.end)
        yield Span(since, _FOR_EVER)
