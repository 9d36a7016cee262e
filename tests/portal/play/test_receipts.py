"""A page that got no answer to its move, undo or order asks what became of it."""

import json

import pytest

from tests.portal.pages import field_value


def sending(person, table, kind):
    version, order_changes, *_ = field_value(person.page(table), "stamp").split(" ")
    return f"{kind} {person.seat(table).token} {version} {order_changes}"


def ask(person, table, unanswered):
    stamp = field_value(person.page(table), "stamp")
    headers = {"HX-Request": "true", "Turnpost-Unanswered": unanswered}
    answer = person.browser.get(table.get_absolute_url(), {"stamp": stamp}, headers=headers)
    assert answer.status_code == 204
    return json.loads(answer.headers.get("HX-Trigger", "{}")).get("receipt")


@pytest.mark.parametrize("kind", ["move", "undo", "order"])
def test_what_was_lost_on_the_way_can_be_sent_again_and_may_still_land(trading, ann, kind):
    told = ask(ann, trading, sending(ann, trading, kind))

    assert told["text"].startswith(f"Your {kind} has not gone through. Send it again")
    assert not told["is_done"]
    assert not told["is_final"]


def test_a_move_whose_answer_was_lost_has_been_played(trading, ann):
    sent = sending(ann, trading, "move")
    ann.press(trading, send="bid 1")

    told = ask(ann, trading, sent)
    assert told["text"] == "Your move arrived, and has been played: “bid 1”."
    assert told["is_done"]
    assert told["is_final"]


def test_a_move_made_elsewhere_is_not_taken_for_the_lost_one(trading, ann):
    sent = sending(ann, trading, "move")
    ann.api("POST", f"/tables/{trading.pk}/moves", {"token": ann.seat(trading).token, "move": "bid 1"})

    assert ask(ann, trading, sent)["text"].startswith("Your move did not go through. You have already played")


def test_an_undo_and_the_move_that_it_took_back_have_both_arrived(trading, ann):
    move = sending(ann, trading, "move")
    ann.press(trading, send="bid 1")
    undo = sending(ann, trading, "undo")
    ann.undo(trading)

    assert ask(ann, trading, move)["text"] == "Your move arrived, but has been taken back since: “bid 1”."
    assert ask(ann, trading, undo)["text"].startswith("Your undo arrived")


def test_an_order_whose_answer_was_lost_is_in_the_panel(trading, bob):
    sent = sending(bob, trading, "order")
    bob.order(trading, "order plant a1 a2")

    assert ask(bob, trading, sent)["text"].startswith("Your standing orders have changed.")


def test_nobody_learns_of_another_seat_s_move(trading, ann, bob, visitor):
    sent = sending(ann, trading, "move")
    ann.press(trading, send="bid 1")

    assert ask(bob, trading, sent)["text"].startswith("Your move did not go through. The game has moved on")
    assert ask(visitor, trading, sent)["text"].startswith("You are no longer logged in")


@pytest.mark.parametrize("nonsense", ["", "move", f"undo {'0' * 32} {'9' * 30} 0"])
def test_nonsense_gets_no_receipt(trading, ann, nonsense):
    assert ask(ann, trading, nonsense) is None
