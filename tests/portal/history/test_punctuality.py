from datetime import timedelta

import pytest

from portal.history.models import Turn
from portal.history.punctuality import punctuality_of
from tests.portal.clocks.waiting import DAY, HOUR, agree_on
from tests.portal.history.endings import miss_turn, move, play_out, substitute


def record(person, reader=None):
    """Turns on time, of how many on the clock."""
    found = punctuality_of(person.user, reader and reader.user)
    return found.on_time, found.timed


def test_a_turn_of_several_moves_counts_once_and_lasts_until_the_last(clock, stocking, ann):
    for text in ("choose silk tea", "sell", "stack silk tea"):
        clock.shift(HOUR)
        ann.play(stocking, text)
    assert (record(ann), punctuality_of(ann.user).usual_reply) == ((1, 1), 3 * HOUR)


def test_a_turn_that_is_undone_and_taken_again_counts_once(trading, ann):
    for _ in range(3):
        ann.play(trading, "bid 1")
        ann.undo(trading)
    ann.play(trading, "bid 0")
    assert record(ann) == (2, 2)


def test_a_turn_that_another_player_interrupts_counts_once_for_each(trading, ann, bob):
    ann.play(trading, "draw")
    bob.play(trading, "toll pay")
    ann.play(trading, "done")
    assert (record(ann), record(bob)) == ((2, 2), (2, 2))


def test_using_the_bank_is_on_time(clock, a_table, ann, bob):
    table = a_table(ann, bob, bank_seconds=86400)
    clock.shift(DAY + HOUR)
    play_out(table, turns=1)
    assert punctuality_of(ann.user).percent == 100


def test_missed_turns_count_up_to_the_one_that_hands_the_seat_over(clock, stocking, ann, bob):
    bob.play(stocking, "choose silk tea", "stack silk tea")
    for _ in range(2):
        miss_turn(clock, stocking, ann)
    stocking.seats.filter(index=0).update(misses=2)
    while not ann.seat(stocking).owed:
        move(stocking, *((0, "done") if "End" in ann.seat(stocking).prompt else (1, "bid 0")))
    miss_turn(clock, stocking, ann)
    assert ann.seat(stocking).absence == "missed"

    assert play_out(stocking).status == "finished"
    assert (record(ann), punctuality_of(ann.user).usual_reply) == ((0, 3), None)


def test_a_turn_that_the_caretaker_has_to_finish_is_missed(clock, trading, ann, bob):
    ann.play(trading, "draw")
    bob.play(trading, "toll pay")
    miss_turn(clock, trading, ann)
    assert record(ann) == (1, 2)


def test_a_turn_that_is_undone_and_then_missed_is_missed(clock, trading, ann):
    ann.play(trading, "bid 1")
    ann.undo(trading)
    miss_turn(clock, trading, ann)
    assert record(ann) == (1, 2)


def test_coming_back_to_take_a_missed_turn_does_not_mend_it(clock, stocking, ann):
    stocking.seats.filter(index=0).update(misses=2)
    miss_turn(clock, stocking, ann)
    ann.act(stocking, "come-back")
    play_out(stocking, turns=1)
    assert record(ann) == (0, 1)


def test_the_turns_of_a_resigned_seat_do_not_count(stocking, ann, bob):
    ann.act(stocking, "resign")
    play_out(stocking)
    assert (record(ann), record(bob)) == ((0, 0), (4, 4))


def test_a_substitute_answers_for_their_own_turns_and_not_for_the_miss(clock, stocking, ann, cat):
    stocking.seats.filter(index=0).update(misses=2)
    miss_turn(clock, stocking, ann)
    substitute(stocking, 0, cat)
    play_out(stocking, turns=1)
    assert (record(ann), record(cat)) == ((0, 1), (1, 1))


def test_nobody_waits_for_someone_who_is_alone_with_bots(short_table, ann):
    play_out(short_table(ann, bots=1))
    assert not Turn.objects.exists()


def test_without_a_clock_there_is_a_reply_time_but_no_share(clock, a_table, ann, bob):
    table = a_table(ann, bob, move_seconds=None)
    clock.shift(3 * DAY)
    play_out(table, turns=1)
    found = punctuality_of(ann.user)
    assert (found.usual_reply, found.percent) == (3 * DAY, None)


def test_a_private_table_gives_figures_only_to_those_who_may_see_it(short_table, ann, bob, cat):
    play_out(short_table(ann, bob, private=True))
    assert record(ann, reader=bob) == (2, 2)
    for reader in (cat.user, None):
        assert punctuality_of(ann.user, reader) == punctuality_of(cat.user)


@pytest.fixture
def turns(stocking, ann):
    """Ann's, oldest first: the seconds that each took, or None."""

    def write(*seconds):
        Turn.objects.bulk_create(
            Turn(table=stocking, user=ann.user, number=number, seconds=each, timed=True)
            for number, each in enumerate(seconds)
        )
        return punctuality_of(ann.user)

    return write


def test_only_the_last_200_turns_count(turns):
    found = turns(*[None] * 6, *[60] * 198, 600_000)
    assert (found.on_time, found.timed, found.percent) == (199, 200, 99)
    assert found.usual_reply == timedelta(minutes=1)


def test_fewer_than_ten_turns_on_the_clock_meet_any_minimum(turns):
    assert turns(*[None] * 9).meets(100)


def test_from_ten_turns_on_the_share_decides(turns):
    found = turns(None, *[60] * 9)
    assert (found.meets(90), found.meets(91)) == (True, False)


def test_a_pause_is_no_part_of_a_reply(clock, stocking, ann, bob):
    agree_on(stocking, "pause", ann, bob, days=7)
    clock.shift(5 * DAY)
    agree_on(stocking, "resume", ann, bob)
    clock.shift(HOUR)
    play_out(stocking, turns=1)
    assert punctuality_of(ann.user).usual_reply == HOUR


def test_a_substitute_does_not_inherit_the_wait(clock, stocking, ann, cat):
    clock.shift(20 * HOUR)
    ann.act(stocking, "resign")
    substitute(stocking, 0, cat)
    clock.shift(HOUR)
    play_out(stocking, turns=1)
    assert punctuality_of(cat.user).usual_reply == HOUR


@pytest.mark.parametrize(("bot_turns", "expected"), [(0, (0, 0)), (1, (0, 1))])
def test_letting_the_bot_move_and_coming_back_is_a_miss(stocking, ann, bot_turns, expected):
    ann.act(stocking, "resign")
    play_out(stocking, turns=bot_turns)
    ann.act(stocking, "come-back")
    assert record(ann) == expected
