from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from portal.site.durations import local_moment, span, time_left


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
