"""Counting time the slow way: look at the clock on the wall every half hour."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from hypothesis import settings
from hypothesis import strategies as st

from portal.play.timing.calendar import Calendar, QuietHours, Span

TICK = timedelta(minutes=30)
CLOCK_CHANGES = [
    ("Europe/Berlin", 3, 31),
    ("Europe/Berlin", 10, 27),
    ("America/New_York", 3, 10),
    ("America/New_York", 11, 3),
    ("Australia/Lord_Howe", 4, 7),  # by half an hour
    ("Australia/Lord_Howe", 10, 6),
    ("America/Santiago", 4, 7),  # at midnight
    ("America/Santiago", 9, 8),
    ("Asia/Kolkata", 3, 31),  # none, but half an hour off UTC
]

quick = settings(max_examples=50, derandomize=True, deadline=None, database=None)


def ticks(least, most):
    return st.integers(least, most).map(lambda number: number * TICK)


@st.composite
def calendars(draw):
    """Each with an instant shortly before its zone's clocks change."""
    zone, month, day = draw(st.sampled_from(CLOCK_CHANGES))
    start = datetime(2030, month, day, tzinfo=UTC) - draw(ticks(0, 96))
    evening, hours = draw(st.integers(0, 23)), draw(st.integers(0, 12))
    quiet = QuietHours(zone, evening, (evening + hours) % 24) if hours else None
    leaves = start + draw(ticks(-48, 96))
    vacation = draw(st.none() | ticks(1, 96).map(lambda length: Span(leaves, leaves + length)))
    return Calendar(quiet, vacation), start


def counts(calendar, instant):
    quiet, vacation = calendar.quiet, calendar.vacation
    if vacation and vacation.start <= instant < vacation.end:
        return False
    if quiet is None:
        return True
    hour = instant.astimezone(ZoneInfo(quiet.zone)).hour
    return (hour - quiet.start) % 24 >= (quiet.end - quiet.start) % 24


def counted(calendar, start, end):
    return TICK * sum(counts(calendar, start + number * TICK) for number in range((end - start) // TICK))


def runs_out(calendar, instant, amount):
    while amount > timedelta():
        amount -= TICK * counts(calendar, instant)
        instant += TICK
    return instant
