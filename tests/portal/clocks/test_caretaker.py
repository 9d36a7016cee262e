from datetime import timedelta

import pytest
from django.utils import timezone

from games.kit.running.match import Sight
from portal.clocks.tasks import sweep
from portal.play.refusals import StaleToken
from tests.portal.clocks.waiting import DAY, agree_on, book, listen, told, wait
from tests.portal.commands import manage


def caretakers_moves(table):
    moves = table.moves.filter(source="caretaker").exclude(text="sell")
    return [(move.seat, move.text.split()[0]) for move in moves]


def test_it_waits_for_the_deadline(clock, trading):
    clock.shift(DAY - timedelta(seconds=1))
    sweep()
    assert caretakers_moves(trading) == []
    clock.shift(1)
    sweep()
    assert len(caretakers_moves(trading)) == 1


def test_it_takes_the_whole_overdue_turn_and_not_the_next(clock, stocking, ann, bob):
    bob.play(stocking, "choose silk tea", "stack silk tea")
    clock.shift(30 * DAY)
    sweep()
    sweep()

    assert caretakers_moves(stocking) == [(0, "choose"), (0, "stack")]
    assert ann.seat(stocking).deadline == timezone.now() + DAY
    assert sum("ran out of time" in line for line in bob.log(stocking)) == 1
    manage("checkgames")


def test_it_finishes_a_turn_that_the_player_began(clock, stocking, ann):
    ann.play(stocking, "choose silk tea")
    clock.shift(DAY)
    sweep()
    assert sorted(caretakers_moves(stocking)) == [(0, "stack"), (1, "choose"), (1, "stack")]


def test_the_player_is_told_what_happened(clock, stocking, ann, bob):
    bob.play(stocking, "choose silk tea", "stack silk tea")
    token = ann.seat(stocking).token
    listen()
    clock.shift(DAY)
    sweep()

    assert told(stocking, "caretaker") == ["ann"]
    with pytest.raises(StaleToken, match="caretaker"):
        ann.play(stocking, "choose silk tea", token=token)


def test_a_table_without_a_clock_waits_for_ever(clock, a_table, ann, bob):
    table = a_table(ann, bob, move_seconds=None)
    clock.shift(1000 * DAY)
    sweep()
    assert not table.moves.exists()


@pytest.mark.parametrize("reprieve", ["vacation", "pause"])
def test_it_is_refused_if_the_clock_was_stopped_while_it_thought(
    monkeypatch, clock, trading, ann, bob, reprieve
):
    def think(*_):
        if reprieve == "vacation":
            book(ann, "2030-01-08", "2030-01-09")
        else:
            agree_on(trading, "pause", ann, bob, days=1)
        return "bid 0"

    monkeypatch.setattr(Sight, "bot_move", think)
    wait(clock, DAY)
    assert caretakers_moves(trading) == []

    monkeypatch.setattr(Sight, "bot_move", lambda *_: "bid 0")
    wait(clock, 2 * DAY)
    assert caretakers_moves(trading) == [(0, "bid")]


def test_the_sweep_command_takes_overdue_turns_moves_bots_and_sends_mail(
    clock, a_table, trading, ann, mailoutbox
):
    clock.shift(DAY)
    listen()
    with_bot = a_table(ann, bots=1)
    manage("sweep")

    assert caretakers_moves(trading)
    assert with_bot.moves.filter(source="bot").exists()
    assert {message.to[0] for message in mailoutbox} == {"ann@example.org", "bob@example.org"}
