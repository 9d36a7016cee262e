import pytest

from portal.clocks.tasks import call_caretaker, send_reminder, stop_waiting, sweep
from tests.portal.clocks.waiting import (
    DAY,
    HOUR,
    NOON,
    SECOND,
    agree_on,
    deadlines,
    lines,
    listen,
    proposal_seen_by,
    status,
    take_turn,
    told,
    wait,
)


def test_48_hours_across_a_deadline_time_nobody_out(clock, stocking):
    listen()
    wait(clock, 10 * HOUR)
    clock.outage(2 * DAY)
    sweep()
    sweep()
    assert deadlines(stocking) == [NOON + 3 * DAY] * 2
    assert (lines(stocking, "caretaker"), told(stocking, "reminder")) == (0, [])

    wait(clock, 14 * HOUR)
    assert lines(stocking, "caretaker") == 2


@pytest.mark.parametrize(("gap", "credit"), [(20, 0), (21, 21)])
def test_a_gap_of_over_20_seconds_is_one(clock, trading, ann, gap, credit):
    clock.outage(gap * SECOND)
    sweep()
    assert ann.seat(trading).deadline == NOON + DAY + credit * SECOND


def test_a_move_before_the_first_sweep_costs_no_bank_and_earns_nobody_extra(clock, banked, ann, bob):
    clock.outage(2 * DAY)
    take_turn(banked, ann)
    sweep()
    assert deadlines(banked) == [None, NOON + 5 * DAY]
    take_turn(banked, bob)
    assert deadlines(banked) == [NOON + 5 * DAY] * 2


def test_tasks_left_in_the_queue_do_nothing_before_the_first_sweep(clock, a_table, trading, ann):
    unfilled = a_table(ann, players=2)
    listen()
    clock.outage(20 * DAY)
    call_caretaker(trading.pk, 0)
    send_reminder(trading.pk, 0)
    stop_waiting(unfilled.pk)
    sweep()
    assert (lines(trading, "caretaker"), told(trading, "reminder"), status(unfilled)) == (0, [], "open")


def test_a_turn_that_was_overdue_already_is_not_saved(clock, trading):
    clock.shift(DAY)
    clock.outage(HOUR)
    sweep()
    assert lines(trading, "caretaker") == 1


def test_expiry_dates_are_put_off(clock, a_table, stocking, ann, bob):
    agree_on(stocking, "resign", ann, bob)
    clock.shift(16 * DAY)
    tables = [stocking, a_table(ann, players=2)]
    clock.outage(20 * DAY)
    sweep()

    wait(clock, 14 * DAY - SECOND)
    assert [status(table) for table in tables] == ["paused", "open"]
    wait(clock, SECOND)
    assert [status(table) for table in tables] == ["abandoned"] * 2


def test_a_proposal_does_not_lapse_in_one(clock, stocking, ann, bob):
    ann.act(stocking, "abandon")
    number = proposal_seen_by(bob, stocking)
    clock.outage(8 * DAY)
    sweep()
    bob.act(stocking, "agree", number=number)
    assert status(stocking) == "abandoned"


def test_a_pause_that_ended_in_one_resumes_with_the_time_that_it_had(clock, trading, ann, bob):
    clock.shift(10 * HOUR)
    agree_on(trading, "pause", ann, bob, days=1)
    clock.outage(3 * DAY)
    sweep()
    assert deadlines(trading) == [NOON + 4 * DAY, None]
