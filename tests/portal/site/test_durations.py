from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from portal.site.durations import full_moment, local_moment, rough_span, span, time_left


@pytest.mark.parametrize(
    ("seconds", "text"),
    [(1, "1 second"), (90, "90 seconds"), (300, "5 minutes"), (129600, "36 hours"), (604800, "1 week")],
)
def test_a_span_is_exact(seconds, text):
    assert span(seconds) == text


@pytest.mark.parametrize(
    ("remaining", "text"),
    [
        (timedelta(days=2, hours=23), "2 days left"),
        (timedelta(days=2, seconds=-1), "47 h left"),
        (timedelta(hours=2), "2 h left"),
        (timedelta(hours=2, seconds=-1), "119 min left"),
        (timedelta(seconds=60), "1 min left"),
        (timedelta(seconds=59), "Under 1 min"),
        (timedelta(), "Time is up"),
        (timedelta(days=-3), "Time is up"),
    ],
)
def test_time_left_is_rounded_down(remaining, text):
    assert time_left(remaining) == text


@pytest.mark.parametrize(
    ("zone", "day", "text"),
    [
        ("UTC", 7, "Today 20:00"),
        ("Asia/Tokyo", 7, "Tue 05:00"),
        ("UTC", 13, "Sun 20:00"),
        ("UTC", 14, "14 Jan 20:00"),
    ],
)
def test_a_moment_has_no_more_of_its_date_than_is_needed(clock, zone, day, text):
    with timezone.override(zone):
        assert local_moment(datetime(2030, 1, day, 20, tzinfo=UTC), today="Today ") == text


@pytest.mark.parametrize(
    ("zone", "now", "moment", "text"),
    [
        ("Europe/Berlin", "03-30T12:00", "03-31T00:30", "Sun 01:30"),
        ("Europe/Berlin", "03-30T12:00", "03-31T12:00", "Sun 14:00 CEST"),
        ("Europe/Berlin", "03-31T02:00", "03-31T12:00", "14:00"),
        ("Europe/Berlin", "10-26T12:00", "10-27T00:30", "Sun 02:30 CEST"),
        ("Europe/Berlin", "10-26T12:00", "10-27T01:30", "Sun 02:30 CET"),
        ("America/New_York", "10-25T12:00", "11-04T12:00", "4 Nov 07:00 EST"),
        ("Asia/Kolkata", "03-30T12:00", "03-31T12:00", "Sun 17:30"),
    ],
)
def test_the_zone_is_named_if_the_clocks_change_first_or_the_hour_comes_twice(clock, zone, now, moment, text):
    clock.move_to(datetime.fromisoformat(f"2030-{now}Z"))
    with timezone.override(zone):
        assert local_moment(datetime.fromisoformat(f"2030-{moment}Z")) == text


def test_a_moment_for_a_mail_has_its_date_and_zone():
    with timezone.override("America/New_York"):
        assert full_moment(datetime(2030, 7, 1, 2, tzinfo=UTC)) == "Sunday 30 June, 22:00 EDT"


@pytest.mark.parametrize(
    ("amount", "text"),
    [
        (timedelta(days=30), "30 days"),
        (timedelta(days=2, hours=5, minutes=59), "2 days 5 hours"),
        (timedelta(days=1, minutes=5), "1 day"),
        (timedelta(seconds=61), "1 minute 1 second"),
        (timedelta(), "nothing"),
    ],
)
def test_a_rough_span_has_its_two_largest_units(amount, text):
    assert rough_span(amount) == text
