import pytest
from django.utils import timezone

from portal.clocks.tasks import call_caretaker, sweep
from tests.portal.clocks.waiting import (
    DAY,
    HOUR,
    NOON,
    SECOND,
    book,
    lines,
    listen,
    miss_turns,
    status,
    take_turn,
    told,
    wait,
)
from tests.portal.commands import manage
from tests.portal.pages import words


@pytest.fixture
def last_chance(stocking, bob):
    """Ann has missed two turns, and the third is waiting for her."""
    take_turn(stocking, bob)
    stocking.seats.filter(index=0).update(misses=2)
    return stocking


def time_out(clock, table, person):
    """Without the sweep, which would also make the bot move."""
    seat = person.seat(table)
    clock.move_to(seat.deadline)
    call_caretaker(table.pk, seat.index)


def test_the_caretaker_takes_two_turns_and_a_bot_keeps_the_seat_at_the_third(clock, stocking, ann, bob):
    miss_turns(clock, stocking, ann, bob, 2)
    assert (lines(stocking, "caretaker"), lines(stocking, "handover")) == (2, 0)

    wait(clock, DAY)
    assert (lines(stocking, "caretaker"), lines(stocking, "handover")) == (2, 1)

    for _ in range(10):
        if status(stocking) == "running":
            sweep(patience=0)
            take_turn(stocking, bob)
    assert status(stocking) == "finished"
    manage("checkgames")


def test_a_move_of_ones_own_starts_the_count_again(clock, last_chance, ann):
    take_turn(last_chance, ann)
    wait(clock, DAY)
    assert (lines(last_chance, "caretaker"), lines(last_chance, "handover")) == (1, 0)


def test_a_move_out_of_turn_does_not(clock, stocking, ann, bob):
    take_turn(stocking, ann)
    stocking.seats.filter(index=0).update(misses=2)
    ann.play(stocking, "sell")
    take_turn(stocking, bob)
    wait(clock, DAY)
    assert lines(stocking, "handover") == 1


def test_the_owner_sees_the_hand_but_cannot_move_until_they_come_back(stocking, ann):
    ann.play(stocking, "choose silk tea")
    ann.act(stocking, "resign")

    answer, token = ann.read(stocking), ann.seat(stocking).token
    assert (answer["view"]["traders"][0]["wares"], answer["decision"]) == (["silk", "tea"], None)
    assert ann.api("GET", "/turns").json() == {"items": []}
    refusal = ann.api("POST", f"/tables/{stocking.pk}/moves", {"token": token, "move": "sell"})
    assert refusal.json()["error"] == "seat_handed_over"
    assert ann.press(stocking, undo="last").status_code == 409
    assert "Come back" in words(ann.page(stocking))

    assert ann.api("POST", f"/tables/{stocking.pk}/join").json()["decision"]["owed"]
    ann.play(stocking, "stack silk tea")


def test_whoever_comes_back_has_time_to_move_and_one_more_miss_hands_over_again(clock, last_chance, ann):
    time_out(clock, last_chance, ann)
    for _ in range(2):
        ann.act(last_chance, "come-back")
    assert (ann.seat(last_chance).deadline, lines(last_chance, "returned")) == (timezone.now() + DAY, 1)

    wait(clock, DAY)
    assert (lines(last_chance, "caretaker"), lines(last_chance, "handover")) == (0, 2)


def test_coming_back_before_the_bot_can_move_does_not_stall_a_turn_for_ever(clock, last_chance, ann):
    for _ in range(2):
        time_out(clock, last_chance, ann)
        ann.act(last_chance, "come-back")
    assert ann.seat(last_chance).deadline <= timezone.now()


def test_resigning_is_announced_to_the_others_and_the_bot_plays(trading, ann):
    listen()
    ann.act(trading, "resign")
    sweep(patience=0)
    assert told(trading, "handover") == ["bob"]
    assert trading.moves.filter(seat=0, source="bot").exists()


def test_resigning_refills_neither_the_clock_nor_the_bank(clock, banked, ann):
    clock.shift(30 * HOUR)
    ann.act(banked, "resign")
    ann.act(banked, "come-back")
    assert ann.seat(banked).deadline == NOON + 3 * DAY


def test_resigning_does_not_forgive_misses(clock, last_chance, ann):
    ann.act(last_chance, "resign")
    ann.act(last_chance, "come-back")
    wait(clock, DAY)
    assert ann.seat(last_chance).absence == "missed"


def test_without_a_clock_the_others_may_let_a_bot_play_after_14_counted_days(clock, a_table, ann, bob):
    table = a_table(ann, bob, move_seconds=None)
    take_turn(table, bob)
    book(ann, "2030-01-10", "2030-01-11")

    wait(clock, 16 * DAY - SECOND)
    for person in (ann, bob):
        person.browser.force_login(person.user)
    page = words(bob.act(table, "relieve", follow=True))
    assert "Nobody has kept this table waiting" in page
    assert "Let a bot play" not in page

    wait(clock, SECOND)
    ann.act(table, "relieve")
    assert "Let a bot play" in words(bob.page(table))
    bob.act(table, "relieve")
    assert [seat.absence for seat in table.seats.all()] == ["missed", ""]

    ann.act(table, "come-back")
    bob.act(table, "relieve")
    assert lines(table, "handover") == 1
