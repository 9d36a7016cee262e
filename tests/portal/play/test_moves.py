from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.kit import IllegalMove
from portal.play.refusals import NotRunning
from tests.portal.pages import field_value, words
from tests.portal.positions import everything_stored, play_on, state_of

NONSENSE = ["", " ", "bid", "bid 3", "bid -1", "bid 1 1", "pass", "\0", "bid " + "9" * 5000, "<b>", "🧵"]


def test_a_move_is_stored_in_its_canonical_form(trading, ann):
    ann.play(trading, "  PLÁNT  A2,\tA1 ")
    assert trading.moves.last().text == "plant a1 a2"


def test_a_move_raises_the_version_by_one_and_is_logged(trading, ann, bob):
    version = trading.version
    ann.play(trading, "bid 2")
    assert trading.version == version + 1
    assert bob.log(trading)[-1] == "ann bid 2."


@pytest.mark.parametrize("text", NONSENSE, ids=lambda text: ascii(text[:10]))
def test_an_illegal_move_stores_nothing(trading, ann, text):
    stored = everything_stored(trading)
    with pytest.raises(IllegalMove):
        ann.play(trading, text)
    assert ann.press(trading, move=text).status_code == 422
    assert ann.press(trading, send=text, htmx=True).status_code == 422
    assert everything_stored(trading) == stored


def test_the_page_says_why_a_move_is_illegal(trading, ann):
    assert "You cannot bid 3; you have 2." in words(ann.press(trading, move="bid 3"))


def test_nobody_moves_out_of_turn(trading, bob):
    with pytest.raises(IllegalMove, match="not your turn"):
        bob.play(trading, "bid 1")


def test_nobody_moves_before_the_start_or_after_the_end(a_table, stocking, ann):
    with pytest.raises(NotRunning, match="not started"):
        ann.play(a_table(ann, players=2), "sell")
    play_on(stocking, 100)
    with pytest.raises(NotRunning, match="over"):
        ann.play(stocking, "sell")


def test_a_move_takes_as_many_queries_late_as_early(a_table, ann, bob):
    def queries_of(person, move):
        with CaptureQueriesContext(connection) as queries:
            person.play(table, move)
        return len(queries)

    table = a_table(ann, bob)
    early = queries_of(ann, "choose silk tea")
    for _ in range(100):
        ann.undo(table)
        ann.play(table, "choose silk tea")
    ann.undo(table)

    assert queries_of(ann, "choose silk tea") == early


def test_a_move_never_replays_the_past(trading, ann):
    trading.moves.update(text="nonsense")
    trading.checkpoints.all().delete()
    ann.play(trading, "bid 2")
    assert state_of(trading).world.traders[0].coins == 0


def test_a_new_turn_has_a_full_clock_and_only_its_seat_has_a_deadline(clock, trading, ann, bob):
    clock.shift(timedelta(hours=5))
    ann.play(trading, "bid 1")
    assert ann.seat(trading).deadline is None
    assert bob.seat(trading).deadline == timezone.now() + timedelta(days=1)


def test_follow_ups_and_any_time_moves_leave_the_clocks_alone(clock, stocking, ann):
    deadline = ann.seat(stocking).deadline
    clock.shift(timedelta(hours=5))
    ann.play(stocking, "choose silk tea", "sell")
    assert ann.seat(stocking).deadline == deadline
    ann.play(stocking, "stack silk tea", "sell")
    assert ann.seat(stocking).deadline is None


def test_an_interruption_stops_the_clock_and_does_not_refill_it(clock, trading, ann, bob):
    clock.shift(timedelta(hours=20))
    ann.play(trading, "draw")
    clock.shift(timedelta(hours=10))
    bob.play(trading, "toll pay")
    assert ann.seat(trading).deadline == timezone.now() + timedelta(hours=4)


@pytest.mark.only_on("sqlite")
def test_every_turn_of_bargello_starts_with_a_full_clock(clock, a_table, ann, bob):
    table = a_table(ann, bob, game="bargello")
    seen = set()
    for _ in range(60):
        for person in (ann, bob):
            seat = person.seat(table)
            question = state_of(table).agenda.question(seat.index)
            if question and (seat.index, question.turn) not in seen:
                seen.add((seat.index, question.turn))
                assert seat.deadline == timezone.now() + timedelta(days=1)
        clock.shift(60)
        play_on(table, 1)


def test_a_page_that_is_current_is_not_sent_again(trading, ann, bob):
    stamp = field_value(bob.page(trading), "stamp")
    assert bob.page(trading, htmx=True, stamp=stamp).status_code == 204
    ann.play(trading, "bid 1")
    assert "Bid, plant or draw" in words(bob.page(trading, htmx=True, stamp=stamp))


@pytest.mark.parametrize("after", ["-1", "x", "²", "9" * 5000, "\0"], ids=lambda text: ascii(text[:4]))
def test_the_log_page_survives_a_mangled_address(trading, ann, after):
    assert ann.page(trading, "log/", after=after).status_code == 200
