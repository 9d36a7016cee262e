from functools import partial

import pytest

from portal.play.refusals import AlreadyPlayed
from portal.play.undo import undo
from tests.portal.commands import manage
from tests.portal.persons import Person
from tests.portal.positions import state_of
from tests.portal.races import at_once, sending

pytestmark = pytest.mark.usefixtures("commits")


def test_five_seats_choosing_at_once_all_succeed(a_table):
    table = a_table(*(Person.named(name) for name in ("ann", "bob", "cat", "dan", "eve")))

    for move in ("choose silk tea", "stack tea silk"):
        assert at_once(*(sending(seat, move) for seat in table.seats.all())) == [None] * 5

    assert [trader.wares for trader in state_of(table).world.traders] == [["tea", "silk"]] * 5
    manage("checkgames")


def test_the_same_move_sent_several_times_at_once_applies_once(trading, ann):
    outcomes = at_once(*[sending(ann.seat(trading), "sell")] * 4)

    assert outcomes.count(None) == 1
    assert sum(isinstance(outcome, AlreadyPlayed) for outcome in outcomes) == 3
    assert state_of(trading).world.traders[0].coins == 3


def test_an_undo_sent_twice_at_once_takes_back_one_move(trading, ann):
    ann.play(trading, "sell", "sell")
    at_once(*[partial(undo, trading.pk, 0, ann.seat(trading).token)] * 2)
    assert trading.moves.filter(undone=True).count() == 1


def test_of_an_undo_and_the_next_players_move_only_one_succeeds(trading, ann, bob):
    ann.play(trading, "bid 1")
    taking_back = partial(undo, trading.pk, 0, ann.seat(trading).token)
    assert at_once(taking_back, sending(bob.seat(trading), "draw")).count(None) == 1
    manage("checkgames")
