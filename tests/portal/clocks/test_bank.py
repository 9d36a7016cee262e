from datetime import datetime

import pytest

from portal.play.models import Table
from tests.portal.clocks.waiting import DAY, HOUR, NOON, deadlines, take_turn
from tests.portal.commands import manage
from tests.portal.pages import field_value, words


def test_the_api_gives_both_deadlines(banked, ann):
    (turn,) = ann.api("GET", "/turns").json()["items"]
    assert datetime.fromisoformat(turn["bank_from"]) == NOON + DAY
    assert datetime.fromisoformat(turn["deadline"]) == NOON + 3 * DAY


def test_a_table_has_no_bank_by_the_api_and_two_moves_by_the_form(ann):
    ann.api("POST", "/tables", {"game": "bazaar", "players": 2})
    bank = field_value(ann.get("/tables/new/", game="bazaar"), "bank")
    ann.post("/tables/new/?game=bazaar", players=2, bots=0, option_rounds=2, move_seconds=3600, bank=bank)
    assert [table.bank_seconds for table in Table.objects.order_by("pk")] == [0, 7200]


def test_an_impossible_bank_is_refused(ann):
    for terms in ({"bank_seconds": -1}, {"bank_seconds": 10**30}, {"bank_seconds": 60, "move_seconds": None}):
        answer = ann.api("POST", "/tables", {"game": "bazaar", "players": 2, **terms})
        assert answer.status_code in (400, 422)
        assert "time bank" in answer.json()["message"]


@pytest.mark.parametrize(("hours", "banked_hours"), [(1, 48), (30, 42), (99, 0)])
def test_the_next_turn_has_a_full_clock_and_what_is_left_of_the_bank(
    clock, banked, ann, bob, hours, banked_hours
):
    clock.shift(hours * HOUR)
    take_turn(banked, ann, bob)
    now = NOON + hours * HOUR
    assert deadlines(banked) == [now + DAY + banked_hours * HOUR, now + 3 * DAY]


def test_the_page_shows_the_turns_deadline_and_then_the_banks(clock, banked, ann):
    ann.prefer(time_zone="Asia/Kolkata")
    assert "24 h left Tue 17:30" in words(ann.page(banked))
    clock.shift(30 * HOUR)
    assert "Bank: 42 h left Thu 17:30" in words(ann.page(banked))


def test_a_turn_stands_while_another_player_answers(clock, banked, ann, bob):
    clock.shift(20 * HOUR)
    ann.play(banked, "draw")
    clock.shift(10 * HOUR)
    assert deadlines(banked) == [None, NOON + 20 * HOUR + 3 * DAY]
    bob.play(banked, "toll refuse")
    assert deadlines(banked) == [NOON + 10 * HOUR + 3 * DAY, None]


def test_any_time_moves_and_undo_refill_neither_the_clock_nor_the_bank(clock, banked, ann, bob):
    clock.shift(30 * HOUR)
    ann.play(banked, "sell")
    ann.undo(banked)
    bob.play(banked, "sell")
    bob.undo(banked)
    assert deadlines(banked) == [NOON + 3 * DAY, None]

    ann.play(banked, "bid 1")
    clock.shift(HOUR)
    ann.undo(banked)
    assert deadlines(banked) == [NOON + 3 * DAY + HOUR, None]
    manage("checkgames")


def test_undoing_to_and_fro_between_two_of_ones_turns_refills_neither(clock, banked, ann, bob):
    take_turn(banked, ann)
    clock.shift(10 * HOUR)
    bob.play(banked, "bid 0")
    clock.shift(5 * HOUR)
    bob.undo(banked)
    assert bob.seat(banked).bank_from == NOON + (15 + 14) * HOUR
    bob.play(banked, "bid 1")
    assert bob.seat(banked).bank_from == NOON + (15 + 19) * HOUR
