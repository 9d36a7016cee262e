"""Setting and cancelling, on the page and in the API."""

import pytest

from portal.play.abandoning import abandon
from portal.play.changes import changing
from tests.portal.pages import button, field_value, words
from tests.portal.positions import everything_stored


def send(person, table, order, **more):
    return person.api("POST", f"/tables/{table.pk}/orders", {"order": order, **more})


def test_the_api_sets_lists_replaces_and_cancels(trading, bob):
    assert send(bob, trading, "Order: PLANT a2, a1").json()["items"] == [
        {"key": "plant", "order": "order plant a1 a2", "description": "Plants a1 and a2 in your turn."}
    ]
    send(bob, trading, "order plant c1 c2")
    send(bob, trading, bob.read(trading, "/orders")["examples"][0]["order"])
    assert bob.orders(trading) == ["order plant c1 c2", "order toll refuse"]

    send(bob, trading, "order cancel plant")
    assert bob.orders(trading) == ["order toll refuse"]
    assert send(bob, trading, "order cancel all").json()["items"] == []


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("plant a1 a2", "Start an order with the word “order”."),
        ("order", "say what it is to do"),
        ("order plant a1 c2", "share a side"),
        ("order toll pay twice", "not from “twice” on"),
        ("order cancel", "write “toll” or “all”"),
        ("order cancel plant", "No such order stands"),
        ("order " + "a1 " * 200, "at most 600 characters"),
    ],
)
def test_a_bad_order_is_refused_with_the_reason_and_loses_nothing(trading, bob, text, why):
    bob.order(trading, "order toll pay")
    before = everything_stored(trading)
    answer = send(bob, trading, text)
    assert (answer.status_code, answer.json()["error"]) == (422, "illegal_order")
    assert why in answer.json()["message"]
    assert everything_stored(trading) == before


def test_an_old_token_sets_nothing_but_can_cancel(trading, ann, bob):
    token = send(bob, trading, "order toll pay").json()["token"]
    ann.play(trading, "bid 1")
    assert send(bob, trading, "order plant a1 a2", token=token).json()["error"] == "stale_token"
    assert send(bob, trading, "order cancel toll", token=token).json()["items"] == []


def test_no_order_before_the_start_or_after_the_end(a_table, trading, ann):
    with changing(trading.pk) as change:
        abandon(change, "Enough.")
    for table in (a_table(ann, players=2), trading):
        assert send(ann, table, "order toll pay").json()["error"] == "not_running"
        assert ann.read(table, "/orders")["examples"] == []


def test_on_the_page_one_picks_reads_what_it_will_do_sets_it_and_cancels_it(trading, bob):
    assert button(bob.press(trading, pick="order plant", follow=True), "send") is None
    drafted = bob.press(trading, pick="order plant b1 b2", follow=True)
    assert "Plants b1 and b2 in your turn." in words(drafted)
    assert bob.orders(trading) == []

    page = bob.post(f"/tables/{trading.pk}/", follow=True, **button(drafted, "send"))

    assert bob.orders(trading) == ["order plant b1 b2"]
    assert 'value="order cancel plant"' in page.text
    bob.press(trading, move="order cancel plant")
    assert bob.orders(trading) == []


def test_the_owners_other_tab_sees_a_new_order(trading, bob):
    stamp = field_value(bob.page(trading), "stamp")
    assert bob.page(trading, htmx=True, stamp=stamp).status_code == 204
    bob.order(trading, "order toll pay")
    assert "to every toll" in words(bob.page(trading, htmx=True, stamp=stamp))


def test_a_draft_outlasts_a_new_question_and_then_warns_that_it_is_due(trading, ann, bob):
    token = bob.seat(trading).token
    ann.play(trading, "bid 1")

    page = bob.press(trading, token=token, send="order plant a1 a2", htmx=True)

    assert page.status_code == 409
    assert "It is due now, and plays at once." in words(page)
    assert button(page, "send")["token"] == [bob.seat(trading).token]


def test_a_typed_order_that_would_end_the_turn_at_once_is_confirmed_like_the_move(trading, ann):
    ann.prefer(confirm_turns=True)
    version = trading.version
    assert "Plays at once" in words(ann.press(trading, move="order plant a1 a2", htmx=True))
    assert trading.version == version


def test_a_stop_is_shown_above_the_board_until_the_next_move(trading, ann, bob):
    bob.order(trading, "order plant a1 a2")
    ann.play(trading, "plant a1 a2")
    assert "A standing order has stopped. The squares have been planted." in words(bob.page(trading))
    bob.play(trading, "bid 0")
    assert "A standing order has stopped" not in words(bob.page(trading))
