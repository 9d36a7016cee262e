from datetime import timedelta

import pytest
from django.utils import timezone

from games.kit import Dice
from portal.clocks.tasks import sweep
from portal.play.refusals import CannotUndo, NotRunning
from portal.play.sights import sitting_at
from tests.portal.commands import manage
from tests.portal.pages import button, words
from tests.portal.positions import everything_stored, play_on, state_of


@pytest.fixture(autouse=True)
def _the_record_still_replays(db):
    yield
    manage("checkgames")


def assert_no_undo(person, table, reason):
    stored = everything_stored(table)
    with pytest.raises(CannotUndo, match=reason):
        person.undo(table)
    assert button(person.page(table), "undo") is None
    assert everything_stored(table) == stored


def test_moves_go_back_one_at_a_time_as_far_as_the_last_revelation(trading, ann):
    start = state_of(trading)
    ann.play(trading, "sell")
    after_selling = state_of(trading)
    ann.play(trading, "bid 3")

    ann.undo(trading)
    assert state_of(trading) == after_selling
    ann.undo(trading)
    assert state_of(trading) == start
    assert_no_undo(ann, trading, "revealed")


def test_the_undo_button_works_as_a_plain_form(trading, ann):
    ann.play(trading, "bid 1")
    page = ann.post(trading.get_absolute_url(), follow=True, **button(ann.page(trading), "undo"))
    assert "Bid, plant or draw" in words(page)


def test_an_undone_move_stays_on_record(trading, ann, bob):
    ann.play(trading, "bid 1")
    ann.undo(trading)

    *_, bid, taking_back = bob.read(trading, "/log")["items"]
    assert (bid["text"], bid["undone"]) == ("ann bid 1.", True)
    assert "took back" in taking_back["text"]
    assert trading.moves.get(text="bid 1").undone


def test_nobody_takes_back_anothers_move(stocking, ann, bob):
    bob.play(stocking, "choose silk tea")
    assert_no_undo(ann, stocking, "no move")


def test_a_revealing_move_stands(trading, ann):
    ann.play(trading, "draw")
    assert_no_undo(ann, trading, "revealed")


def test_a_move_stands_once_another_seat_has_acted_on_it(trading, ann, bob):
    ann.play(trading, "bid 1")
    bob.play(trading, "bid 2")
    assert_no_undo(ann, trading, "Another player")


def test_it_is_free_again_if_that_seat_takes_its_own_move_back(trading, ann, bob):
    start = state_of(trading)
    ann.play(trading, "bid 1")
    bob.play(trading, "bid 2")
    bob.undo(trading)
    ann.undo(trading)
    assert state_of(trading) == start


def test_what_a_move_forced_goes_back_with_it(trading, ann, bob):
    ann.play(trading, "bid 1")
    before = state_of(trading)
    bob.play(trading, "bid 1")
    assert "Round 2" in trading.stage

    bob.undo(trading)

    assert state_of(trading) == before
    assert "Round 1" in trading.stage
    assert not ann.seat(trading).owed
    assert trading.log.get(text="Round 2 began.").undone


def test_others_moves_in_a_simultaneous_step_do_not_block_it_and_are_kept(a_table, ann, bob, cat):
    table = a_table(ann, bob, cat)
    ann.play(table, "choose silk tea")
    bob.play(table, "choose salt tea", "stack tea salt")
    cat.play(table, "sell", "choose silk salt")

    ann.undo(table)

    traders = state_of(table).world.traders
    assert [trader.wares for trader in traders] == [[], ["tea", "salt"], ["silk", "salt"]]
    assert traders[2].coins == 3


def test_nor_does_an_any_time_move_by_a_seat_that_has_finished_the_step(stocking, ann, bob):
    ann.play(stocking, "choose silk tea")
    bob.play(stocking, "choose salt tea", "stack tea salt", "sell")
    ann.undo(stocking)
    assert state_of(stocking).world.traders[1].coins == 3


def test_a_simultaneous_step_stands_once_it_has_closed(trading, ann, bob):
    assert_no_undo(ann, trading, "revealed")
    assert_no_undo(bob, trading, "Another player")


def test_the_move_that_opened_a_simultaneous_step_stands_once_another_has_moved_in_it(trading, ann, bob):
    ann.play(trading, "bid 1")
    bob.play(trading, "bid 1")
    bob.undo(trading)
    bob.play(trading, "bid 1")
    ann.play(trading, "sell")
    assert_no_undo(bob, trading, "Another player")


@pytest.mark.parametrize("idle_versions", [0, 1])
def test_undo_works_across_checkpoints(stocking, ann, bob, idle_versions):
    bob.play(stocking, *["sell"] * idle_versions)
    start = state_of(stocking)
    while stocking.version < 110:
        ann.play(stocking, "sell", "choose silk tea", "stack tea silk")
        for _ in range(3):
            ann.undo(stocking)
        assert state_of(stocking) == start


@pytest.mark.only_on("sqlite")
def test_every_move_of_bargello_goes_back_exactly_or_was_announced_as_revealing(a_table, ann, bob):
    table, dice = a_table(ann, bob, game="bargello"), Dice("undo")
    for _ in range(50):
        person = ann if ann.seat(table).owed else bob
        sight, before = sitting_at(table.pk, person.seat(table).index).sight(), state_of(table)
        move = sight.bot_move("standard", dice)
        person.play(table, move)
        try:
            person.undo(table)
        except CannotUndo:
            assert sight.preview(move).reveals
        else:
            assert state_of(table) == before
            person.play(table, move)


def test_an_undo_never_refills_ones_own_clock(clock, trading, ann):
    for hours_left in (14, 4):
        clock.shift(timedelta(hours=10))
        ann.play(trading, "bid 1")
        ann.undo(trading)
        assert ann.seat(trading).deadline == timezone.now() + timedelta(hours=hours_left)


def test_nor_does_going_back_and_forth_between_two_turns_of_ones_own(clock, trading, ann, bob):
    ann.play(trading, "bid 1")
    bob.play(trading, "bid 1")
    deadline = bob.seat(trading).deadline
    for _ in range(2):
        clock.shift(timedelta(hours=8))
        bob.undo(trading)
        bob.play(trading, "bid 1")
        assert bob.seat(trading).deadline == deadline


def test_nor_does_reaching_ones_next_turn_and_taking_that_back(clock, trading, ann, bob):
    ann.play(trading, "bid 1")
    clock.shift(timedelta(hours=23))
    bob.play(trading, "bid 1")
    bob.undo(trading)
    assert bob.seat(trading).deadline == timezone.now() + timedelta(hours=1)
    bob.play(trading, "bid 0")
    assert bob.seat(trading).deadline == timezone.now() + timedelta(days=1)


def test_nor_does_withdrawing_another_players_turn(clock, trading, ann, bob):
    ann.play(trading, "bid 1")
    clock.shift(timedelta(hours=10))
    ann.undo(trading)
    assert bob.seat(trading).deadline is None
    clock.shift(timedelta(hours=5))
    ann.play(trading, "bid 2")
    assert bob.seat(trading).deadline == timezone.now() + timedelta(hours=14)


def test_nor_does_taking_back_an_answer_that_interrupted_their_turn(clock, trading, ann, bob):
    clock.shift(timedelta(hours=20))
    ann.play(trading, "draw")
    bob.play(trading, "toll pay")
    bob.undo(trading)
    bob.play(trading, "toll refuse")
    assert ann.seat(trading).deadline == timezone.now() + timedelta(hours=4)


def test_a_move_stands_once_the_next_player_has_under_a_quarter_of_their_time(clock, trading, ann):
    ann.play(trading, "bid 1")
    clock.shift(timedelta(hours=18, seconds=1))
    stored = everything_stored(trading)
    with pytest.raises(CannotUndo, match="bob has spent most of their time"):
        ann.undo(trading)
    assert everything_stored(trading) == stored


def test_the_caretakers_moves_stand(clock, trading, ann, bob):
    ann.play(trading, "draw")
    clock.shift(timedelta(days=2))
    sweep(patience=0)
    assert_no_undo(bob, trading, "caretaker")


def test_a_finished_game_stands(stocking, ann, bob):
    play_on(stocking, 100)
    with pytest.raises(NotRunning):
        bob.undo(stocking)


def test_undos_are_rate_limited(trading, ann):
    answers = []
    for _ in range(31):
        ann.play(trading, "sell")
        answers.append(ann.press(trading, undo="last").status_code)
    assert answers == [302] * 30 + [429]


def test_an_undo_that_would_hand_the_turn_to_the_caretaker_is_refused(trading, ann, clock):
    clock.shift(timedelta(days=1, seconds=-10))
    ann.play(trading, "bid 1")

    with pytest.raises(CannotUndo, match="almost no time"):
        ann.undo(trading)

    assert not trading.moves.last().undone
