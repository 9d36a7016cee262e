from datetime import UTC, datetime, timedelta

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from portal.play.timing.calendar import Calendar, Span
from portal.play.timing.clock import Clock
from tests.portal.play.timing.oracle import calendars, counted, quick, runs_out, ticks

HOUR = timedelta(hours=1)
NOTHING = timedelta()
NOON = datetime(2030, 1, 7, 12, tzinfo=UTC)


def started(full, bank=NOTHING, calendar=None, now=NOON):
    calendar = calendar or Calendar()
    return Clock(full, bank).filled(1, calendar.quiet).running(now, calendar.vacation)


@quick
@given(calendars(), ticks(1, 24), ticks(0, 96))
def test_the_reminder_the_bank_and_the_deadline_come_when_their_time_has_counted(case, quarter, bank):
    calendar, now = case
    clock = started(4 * quarter, bank, calendar, now)
    assert clock.reminder == runs_out(calendar, now, 3 * quarter)
    assert clock.due == runs_out(calendar, now, 4 * quarter)
    assert clock.deadline == runs_out(calendar, now, 4 * quarter + bank)


@quick
@given(
    calendars(),
    ticks(1, 96),
    ticks(0, 96),
    st.lists(st.tuples(st.sampled_from(["thinking", "pause", "outage", "undo"]), ticks(1, 40)), max_size=8),
)
def test_only_counted_thinking_is_spent_and_the_bank_last(case, full, bank, stretches):
    calendar, now = case
    clock, spent = started(full, bank, calendar, now), NOTHING
    for kind, length in stretches:
        end = now + length
        if kind == "thinking":
            clock = clock.at(end)
            spent += counted(calendar, now, end)
        elif kind == "outage":
            clock = clock.excused(Span(now, end)).excused(Span(now, end))
        elif kind == "pause":
            clock = clock.stopped(now).running(end, calendar.vacation)
        else:
            clock = clock.stopped(now).filled(2, calendar.quiet).turned_to(1, None)
            clock = clock.running(end, calendar.vacation)
        clock, now = msgspec.convert(msgspec.to_builtins(clock), Clock), end

    assert clock.left == max(full - spent, NOTHING)
    assert clock.left + clock.bank == max(full + bank - spent, NOTHING)
    if spent < full + bank:
        assert clock.deadline == runs_out(calendar, now, full + bank - spent)


def test_a_stopped_clock_has_no_deadline_and_spends_nothing():
    clock = started(4 * HOUR, HOUR).stopped(NOON + HOUR).at(NOON + 100 * HOUR)
    assert (clock.reminder, clock.due, clock.deadline) == (None, None, None)
    assert (clock.left, clock.bank) == (3 * HOUR, HOUR)


def test_a_clock_that_started_during_an_outage_is_excused_only_the_rest_of_it():
    assert started(4 * HOUR).excused(Span(NOON - 9 * HOUR, NOON + HOUR)).deadline == NOON + 5 * HOUR


def test_an_empty_clock_waits_for_a_vacation_that_has_begun_and_not_for_one_to_come():
    clock, now = started(HOUR), NOON + 2 * HOUR
    assert clock.running(now, Span(now, now + 9 * HOUR)).deadline == now + 9 * HOUR
    assert clock.running(now, Span(now + HOUR, now + 9 * HOUR)).deadline <= now
