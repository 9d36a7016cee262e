from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from portal.play.timing.calendar import Calendar, QuietHours, Span
from tests.portal.play.timing.oracle import CLOCK_CHANGES, calendars, counted, quick, runs_out, ticks

HOUR = timedelta(hours=1)


@pytest.mark.parametrize(
    ("month", "day", "hours_later"), [(1, 7, 20), (3, 30, 19), (10, 26, 21)], ids=["plain", "short", "long"]
)
def test_a_night_is_as_long_as_the_wall_clock_makes_it(month, day, hours_later):
    noon = datetime(2030, month, day, 12, tzinfo=UTC)
    assert Calendar(QuietHours("Europe/Berlin", 23, 7)).after(noon, 12 * HOUR) == noon + hours_later * HOUR


def test_time_that_is_up_as_the_night_begins_does_not_last_until_morning():
    noon = datetime(2030, 1, 7, 12, tzinfo=UTC)
    assert Calendar(QuietHours("UTC", 23, 7)).after(noon, 11 * HOUR) == noon + 11 * HOUR


def test_a_night_on_vacation_is_left_out_once():
    noon = datetime(2030, 1, 7, 12, tzinfo=UTC)
    calendar = Calendar(QuietHours("UTC", 23, 7), Span(noon + 12 * HOUR, noon + 36 * HOUR))
    assert calendar.between(noon, noon + 48 * HOUR) == (11 + 5) * HOUR


@pytest.mark.parametrize(("zone", "month", "day"), CLOCK_CHANGES)
def test_quiet_hours_may_begin_or_end_in_an_hour_that_is_skipped_or_repeated(zone, month, day):
    start = datetime(2030, month, day, tzinfo=UTC) - 24 * HOUR
    end = start + 48 * HOUR
    for hour in (23, 0, 1, 2, 3):
        for evening, morning in ((hour, (hour + 1) % 24), (hour, 7), (20, hour)):
            calendar = Calendar(QuietHours(zone, evening, morning))
            assert calendar.between(start, end) == counted(calendar, start, end)


@quick
@given(calendars(), ticks(0, 200))
def test_it_agrees_with_counting_half_hours(case, amount):
    calendar, start = case
    assert calendar.between(start, start + amount) == counted(calendar, start, start + amount)
    assert calendar.after(start, amount) == runs_out(calendar, start, amount)


@quick
@given(calendars(), st.timedeltas(timedelta(), 48 * HOUR), st.timedeltas(timedelta(), 48 * HOUR))
def test_time_spent_in_two_parts_is_conserved_to_the_microsecond(case, first, second):
    calendar, start = case
    end = calendar.after(start, first + second)
    assert calendar.after(calendar.after(start, first), second) == end
    assert calendar.between(start, end) == first + second
