from datetime import UTC, datetime

import pytest

from tests.portal.clocks.waiting import DAY, HOUR, NOON, deadlines, take_turn
from tests.portal.pages import words

pytestmark = pytest.mark.usefixtures("clock")


def choose(person, start, end, zone="UTC"):
    return person.post("/accounts/", time_zone=zone, quiet_from=start, quiet_until=end)


def test_they_are_each_players_own_and_need_a_zone(a_table, ann, bob, cat):
    ann.prefer(time_zone="Europe/Berlin")
    bob.prefer(time_zone="America/New_York")
    table = a_table(ann, bob, cat, move_seconds=12 * 3600)
    # It is 13:00 in Berlin and 07:00 in New York.
    assert deadlines(table) == [NOON + 20 * HOUR, NOON + 12 * HOUR, NOON + 12 * HOUR]


def test_they_count_on_a_clock_under_twelve_hours_whatever_its_bank(a_table, ann, bob):
    ann.prefer(time_zone="Europe/Berlin")
    table = a_table(ann, bob, move_seconds=11 * 3600, bank_seconds=86400)
    assert ann.seat(table).deadline == NOON + 35 * HOUR


def test_they_spare_the_bank_too(a_table, ann, bob):
    ann.prefer(time_zone="UTC")
    seat = ann.seat(a_table(ann, bob, bank_seconds=86400))
    assert (seat.bank_from, seat.deadline) == (NOON + 32 * HOUR, NOON + 3 * DAY)


@pytest.mark.parametrize(("start", "end", "hours"), [(5, 5, 24), (20, 8, 48), (13, 14, 25)])
def test_a_player_chooses_them(a_table, ann, bob, start, end, hours):
    choose(bob, start, end)
    bob.user.refresh_from_db()
    assert bob.seat(a_table(ann, bob)).deadline == NOON + hours * HOUR


def test_impossible_ones_are_refused(ann):
    for start, end, error in [(19, 8, "at most 12"), (24, 7, "valid choice"), (23, "", "required")]:
        assert error in words(choose(ann, start, end))


def test_a_running_turn_keeps_those_that_it_began_with(trading, ann, bob):
    choose(ann, 12, 0)
    ann.play(trading, "sell", "bid 0")
    ann.undo(trading)
    ann.act(trading, "resign")
    ann.act(trading, "come-back")
    assert ann.seat(trading).deadline == NOON + DAY

    take_turn(trading, ann, bob)
    assert ann.seat(trading).deadline == NOON + 2 * DAY


def test_the_page_names_the_zone_of_a_deadline_after_the_clocks_change(clock, a_table, ann, bob):
    clock.move_to(datetime(2030, 3, 30, 11, tzinfo=UTC))
    ann.prefer(time_zone="Europe/Berlin")
    # From noon on Saturday: eleven hours until the night, and thirteen after it.
    assert "31 h left Sun 20:00 CEST" in words(ann.page(a_table(ann, bob)))
