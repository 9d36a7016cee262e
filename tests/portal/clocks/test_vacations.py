from datetime import UTC, datetime

import pytest

from tests.portal.clocks.waiting import (
    DAY,
    HOUR,
    NOON,
    book,
    deadlines,
    end_vacation,
    lines,
    listen,
    take_turn,
    told,
    wait,
)
from tests.portal.pages import words

pytestmark = pytest.mark.usefixtures("clock")


def allowance(person):
    return words(person.get("/accounts/vacation/")).partition("You have ")[2].partition(" left")[0]


def test_it_stops_that_players_clocks_at_every_table(clock, a_table, stocking, ann, bob):
    hourly = a_table(ann, bots=1, move_seconds=3600)
    book(ann, "2030-01-07", "2030-01-09")
    ann.user.refresh_from_db()
    later = a_table(bob, ann)

    back = datetime(2030, 1, 10, tzinfo=UTC)
    assert deadlines(stocking) == [back + DAY, NOON + DAY]
    assert deadlines(hourly) == [back + HOUR, None]
    assert deadlines(later) == [NOON + DAY, back + DAY]


def test_nobody_is_reminded_or_timed_out_until_it_is_over(clock, trading, ann):
    book(ann, "2030-01-07", "2030-01-16")
    listen()
    wait(clock, 10 * DAY)
    assert (told(trading, "reminder"), lines(trading, "caretaker")) == ([], 0)
    wait(clock, 12 * HOUR)
    assert lines(trading, "caretaker") == 1


def test_one_to_come_is_whole_days_in_the_players_zone(trading, ann):
    ann.prefer(time_zone="Asia/Tokyo")
    book(ann, "2030-01-08", "2030-01-09")
    assert ann.seat(trading).deadline == NOON + 3 * DAY
    assert allowance(ann) == "28 days"


def test_the_player_may_still_move_and_the_next_turn_waits_too(trading, ann, bob):
    book(ann, "2030-01-07", "2030-01-09")
    take_turn(trading, ann, bob)
    assert deadlines(trading) == [datetime(2030, 1, 11, tzinfo=UTC), NOON + DAY]


def test_ending_it_early_starts_the_clock_and_refunds_the_rest_once(clock, trading, ann):
    book(ann, "2030-01-08", "2030-01-17")
    clock.shift(12 * HOUR + 3 * DAY)
    end_vacation(ann)
    end_vacation(ann)
    assert ann.seat(trading).deadline == NOON + 4 * DAY
    assert allowance(ann) == "27 days"


def test_a_second_vacation_does_not_make_the_first_count(clock, trading, ann):
    book(ann, "2030-01-08", "2030-01-09")
    clock.move_to(datetime(2030, 1, 10, 6, tzinfo=UTC))
    book(ann, "2030-01-10", "2030-01-10")
    assert ann.seat(trading).deadline == datetime(2030, 1, 11, 6, tzinfo=UTC)


def test_a_year_has_thirty_days_of_it(clock, ann):
    book(ann, "2030-01-08", "2030-01-27")
    clock.shift(21 * DAY)
    ann.browser.force_login(ann.user)
    assert "you have 10 days left" in words(book(ann, "2030-03-01", "2030-03-11"))
    book(ann, "2030-03-01", "2030-03-10")
    assert allowance(ann) == "nothing"

    clock.move_to(datetime(2031, 1, 1, tzinfo=UTC))
    ann.browser.force_login(ann.user)
    assert allowance(ann) == "30 days"


def test_thirty_days_fit_even_if_one_has_25_hours(ann):
    ann.prefer(time_zone="Europe/Berlin")
    assert book(ann, "2030-10-10", "2030-11-08").status_code == 302
    assert allowance(ann) == "nothing"


@pytest.mark.parametrize(
    ("booked_in", "cancelled_in", "day"),
    [("UTC", "Europe/Berlin", "2030-03-31"), ("Europe/Berlin", "UTC", "2030-10-27")],
)
def test_cancelling_in_another_zone_refunds_just_what_was_paid(clock, ann, booked_in, cancelled_in, day):
    book(ann, "2030-01-08", "2030-01-09")
    clock.shift(3 * DAY)
    ann.prefer(time_zone=booked_in)
    book(ann, day, day)
    ann.prefer(time_zone=cancelled_in)
    end_vacation(ann)
    assert allowance(ann) == "28 days"


def test_impossible_dates_are_refused(ann):
    for first_day, last_day, error in [
        ("2030-01-06", "2030-01-08", "in the past"),
        ("2030-01-09", "2030-01-08", "before the first"),
        ("2030-01-08", "2030-02-07", "That is 31 days"),
        ("9999-12-31", "9999-12-31", "a year ahead"),
        ("2030-02-30", "", "valid date"),
    ]:
        assert error in words(book(ann, first_day, last_day))
    assert allowance(ann) == "30 days"


def test_a_second_booking_is_refused_with_the_reason(ann):
    book(ann, "2030-01-08", "2030-01-09")
    assert "booked a vacation already" in words(book(ann, "2030-02-01", "2030-02-01"))
