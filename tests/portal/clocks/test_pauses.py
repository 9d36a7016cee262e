import pytest

from portal.play.refusals import NotRunning
from tests.portal.clocks.waiting import (
    DAY,
    HOUR,
    NOON,
    SECOND,
    agree_on,
    answer_to,
    deadlines,
    listen,
    status,
    told,
    wait,
)
from tests.portal.commands import manage


def test_the_clocks_run_until_all_have_agreed_and_go_on_by_themselves_afterwards(clock, banked, ann, bob):
    ann.act(banked, "pause", number=30)
    clock.shift(10 * HOUR)
    bob.act(banked, "pause", number=30)
    listen()

    wait(clock, 30 * DAY - SECOND)
    assert (status(banked), deadlines(banked), told(banked, "reminder")) == ("paused", [None, None], [])
    wait(clock, SECOND)
    assert status(banked) == "running"
    assert (ann.seat(banked).bank_from, ann.seat(banked).deadline) == (NOON + 31 * DAY, NOON + 33 * DAY)
    manage("checkgames")


def test_ending_it_early_takes_everyone(clock, trading, ann, bob):
    agree_on(trading, "pause", ann, bob, days=7)
    bob.act(trading, "resume")
    wait(clock, DAY)
    assert status(trading) == "paused"
    ann.act(trading, "resume")
    assert deadlines(trading) == [NOON + 2 * DAY, None]


def test_a_wish_to_end_one_pause_does_not_count_towards_the_next(clock, trading, ann, bob):
    agree_on(trading, "pause", ann, bob, days=1)
    bob.act(trading, "resume")
    wait(clock, DAY)
    agree_on(trading, "pause", ann, bob, days=1)
    ann.act(trading, "resume")
    assert status(trading) == "paused"


def test_nobody_moves_in_it(clock, a_table, ann):
    table = a_table(ann, bots=1)
    ann.play(table, "sell")
    ann.act(table, "pause", number=2)
    wait(clock, DAY)

    for move in ("choose silk tea", "sell"):
        with pytest.raises(NotRunning, match="pause"):
            ann.play(table, move)
    with pytest.raises(NotRunning):
        ann.undo(table)
    assert table.moves.count() == 1


def test_a_game_abandoned_in_a_pause_stays_so(clock, trading, ann, bob):
    agree_on(trading, "pause", ann, bob, days=1)
    agree_on(trading, "abandon", ann, bob)
    wait(clock, 2 * DAY)
    assert status(trading) == "abandoned"


def test_leaving_and_coming_back_does_not_end_it(trading, ann, bob):
    agree_on(trading, "pause", ann, bob, days=1)
    ann.act(trading, "resign")
    ann.act(trading, "come-back")
    assert (status(trading), deadlines(trading)) == ("paused", [None, None])


def test_an_impossible_one_is_refused(a_table, ann):
    table = a_table(ann, bots=1)
    for days in ("0", "31", "-1", "²", "9" * 5000):
        assert "from 1 to 30 days" in answer_to(ann, table, "pause", number=days)
    assert "no pause to end" in answer_to(ann, table, "resume")
    ann.act(table, "pause", number=1)
    assert "The game is paused." in answer_to(ann, table, "pause", number=1)
