from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from portal.clocks.tasks import sweep
from portal.play.models import Source
from portal.play.moves import submit
from portal.play.refusals import StaleToken
from tests.portal.commands import manage
from tests.portal.races import at_once

DAY = timedelta(days=1)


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


def test_the_player_is_told_what_happened(clock, stocking, ann, bob, mailoutbox):
    bob.play(stocking, "choose silk tea", "stack silk tea")
    token = ann.seat(stocking).token
    clock.shift(DAY)
    sweep()

    (message,) = mailoutbox
    assert "ran out of time" in message.body
    with pytest.raises(StaleToken, match="caretaker"):
        ann.play(stocking, "choose silk tea", token=token)


def test_a_table_without_a_clock_waits_for_ever(clock, a_table, ann, bob):
    table = a_table(ann, bob, move_seconds=None)
    clock.shift(1000 * DAY)
    sweep()
    assert not table.moves.exists()


def test_a_game_that_everyone_has_left_still_ends(clock, stocking):
    for _ in range(20):
        clock.shift(DAY)
        sweep()
    stocking.refresh_from_db()
    assert stocking.status == "finished"


def test_two_sweeps_at_once_take_the_turn_once(commits, clock, stocking, ann, bob):
    bob.play(stocking, "choose silk tea", "stack silk tea")
    clock.shift(DAY)
    at_once(sweep, sweep)

    assert caretakers_moves(stocking) == [(0, "choose"), (0, "stack")]
    assert stocking.log.filter(kind="caretaker").count() == 1
    manage("checkgames")


def test_of_the_caretaker_and_a_late_player_only_one_takes_the_turn(commits, clock, trading, ann):
    version, token = trading.version, ann.seat(trading).token
    clock.shift(DAY)

    refusal, _ = at_once(partial(submit, trading.pk, 0, token, "bid 1", Source.PAGE), sweep)

    (move,) = trading.moves.filter(version__gt=version).exclude(text="sell")
    assert move.source == ("caretaker" if refusal else "page")


def test_the_sweep_command_takes_overdue_turns_moves_bots_and_sends_mail(
    clock, a_table, trading, ann, mailoutbox
):
    clock.shift(DAY)
    with_bot = a_table(ann, bots=1)
    manage("sweep")

    assert caretakers_moves(trading)
    assert with_bot.moves.filter(source="bot").exists()
    assert sorted(message.to[0] for message in mailoutbox) == ["ann@example.org", "bob@example.org"]
