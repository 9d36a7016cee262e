"""Workers and beat go on, but no web process is alive, so nobody can move."""

from django.utils import timezone

from portal.clocks.tasks import call_caretaker, sweep
from portal.play.outages import note_serving
from tests.portal.clocks.waiting import DAY, NOON, SECOND, lines


def sweep_for(clock, seconds, serving):
    for _ in range(seconds // 5):
        clock.only_time(5 * SECOND)
        if serving:
            note_serving(timezone.now())
        sweep()


def test_a_deadline_that_falls_meanwhile_is_put_off_by_the_whole_absence(clock, trading, ann):
    clock.shift(DAY - 20 * SECOND)
    sweep_for(clock, 5, serving=True)

    sweep_for(clock, 60, serving=False)
    call_caretaker(trading.pk, 0)
    assert lines(trading, "caretaker") == 0

    note_serving(timezone.now())
    sweep()
    assert ann.seat(trading).deadline == NOON + DAY + 60 * SECOND

    sweep_for(clock, 10, serving=True)
    assert lines(trading, "caretaker") == 0
    sweep_for(clock, 5, serving=True)
    assert lines(trading, "caretaker") == 1


def test_a_restart_costs_nobody_a_credit(clock, trading, ann):
    sweep_for(clock, 5, serving=True)
    sweep_for(clock, 10, serving=False)
    sweep_for(clock, 30, serving=True)

    assert ann.seat(trading).deadline == NOON + DAY
