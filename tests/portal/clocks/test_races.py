from functools import partial

import pytest

from portal.clocks.tasks import sweep
from portal.lobby import seating
from portal.lobby.substitutes import invite_substitute
from portal.play.models import Table
from portal.site import background
from tests.portal.clocks.waiting import DAY, HOUR, NOON, agree_on, deadlines, lines, listen, take_turn, told
from tests.portal.commands import manage
from tests.portal.persons import Person
from tests.portal.races import at_once, sending

pytestmark = pytest.mark.usefixtures("commits")


def sweep_twice():
    at_once(sweep, sweep)
    background.wait_until_done()


def test_two_sweeps_at_once_credit_resume_remind_and_take_the_turn_once(clock, a_table, stocking, ann, bob):
    unfilled = a_table(ann, players=2)
    take_turn(stocking, bob)
    background.wait_until_done()

    clock.outage(2 * DAY)
    sweep_twice()
    assert deadlines(stocking) == [NOON + 3 * DAY, None]
    assert Table.objects.get(pk=unfilled.pk).waits_until == NOON + 16 * DAY

    agree_on(stocking, "pause", ann, bob, days=1)
    clock.shift(DAY)
    sweep_twice()
    assert lines(stocking, "resumed") == 1

    listen()
    clock.shift(18 * HOUR)
    sweep_twice()
    assert stocking.notices.filter(topic="reminder").count() == 1

    clock.shift(6 * HOUR)
    sweep_twice()
    moves = stocking.moves.filter(source="caretaker").exclude(text="sell")
    assert [move.text.split()[0] for move in moves] == ["choose", "stack"]
    assert lines(stocking, "caretaker") == 1
    manage("checkgames")


def test_two_sweeps_at_once_hand_a_seat_over_once(clock, trading):
    trading.seats.filter(index=0).update(misses=2)
    listen()
    clock.shift(DAY)
    sweep_twice()
    assert (lines(trading, "handover"), lines(trading, "caretaker")) == (1, 0)
    assert told(trading, "handover") == ["ann", "bob"]
    manage("checkgames")


@pytest.mark.parametrize(("misses", "timeout"), [(0, "caretaker"), (2, "handover")])
def test_of_a_late_move_and_its_timeout_only_one_happens(clock, trading, ann, misses, timeout):
    trading.seats.filter(index=0).update(misses=misses)
    clock.shift(DAY)

    refusal, _ = at_once(sending(ann.seat(trading), "bid 1"), sweep)
    background.wait_until_done()

    outcome = trading.moves.filter(source="api").count(), lines(trading, timeout)
    assert outcome == ((0, 1) if refusal else (1, 0))
    manage("checkgames")


def test_of_two_substitutes_and_the_owner_only_one_gets_the_seat(trading, ann, bob, cat):
    dan = Person.named("dan")
    take_turn(trading, ann)
    ann.act(trading, "resign")
    for guest in (cat, dan):
        invite_substitute(trading.pk, bob.user, 0, guest.user)

    outcomes = at_once(*(partial(seating.join, trading.pk, each.user) for each in (ann, cat, dan)))

    assert outcomes.count(None) == 1
    assert trading.seats.get(index=0).name == ("ann", "cat", "dan")[outcomes.index(None)]
