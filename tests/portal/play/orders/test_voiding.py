"""Undo, rewinds and changes of owner."""

from datetime import timedelta

import pytest

from portal.clocks.absence import come_back, resign, take_over
from portal.play.changes import changing
from portal.play.mending import cut_before, rewind
from portal.play.refusals import CannotUndo, SeatHandedOver
from tests.portal.persons import Person


def test_nobody_can_sound_out_an_order_and_then_undo(trading, ann, bob):
    bob.order(trading, "order plant a1 a2")
    ann.play(trading, "bid 1")
    with pytest.raises(CannotUndo):
        ann.undo(trading)


def test_an_order_that_a_move_stopped_stands_again_when_that_is_taken_back(with_an_order, ann, cat):
    ann.play(with_an_order, "plant a1 a2")
    ann.undo(with_an_order)
    assert (cat.orders(with_an_order), cat.order_reports(with_an_order)) == (["order plant a1 a2"], [])


def test_but_not_once_its_owner_has_been_told(with_an_order, clock, ann, cat):
    ann.play(with_an_order, "plant a1 a2")
    clock.shift(timedelta(minutes=5))
    ann.undo(with_an_order)
    assert cat.orders(with_an_order) == []


def test_nor_once_they_have_cancelled(with_an_order, ann, cat):
    cat.order(with_an_order, "order toll pay")
    ann.play(with_an_order, "plant a1 a2")
    cat.order(with_an_order, "order cancel all")
    ann.undo(with_an_order)
    assert cat.orders(with_an_order) == []


def test_nor_in_place_of_a_newer_one(with_an_order, ann, cat):
    ann.play(with_an_order, "plant a1 a2")
    cat.order(with_an_order, "order plant c1 c2")
    ann.undo(with_an_order)
    assert cat.orders(with_an_order) == ["order plant c1 c2"]


def test_nor_after_a_bot_has_had_the_seat(with_an_order, ann, cat):
    ann.play(with_an_order, "plant a1 a2")
    resign(with_an_order.pk, cat.user)
    come_back(with_an_order.pk, cat.user)
    ann.undo(with_an_order)
    assert cat.orders(with_an_order) == []


def test_undoing_ones_own_move_leaves_the_question_to_the_player(with_an_order, ann):
    ann.play(with_an_order, "bid 1")
    ann.order(with_an_order, "order plant c1 c2", "order toll pay")

    ann.undo(with_an_order)
    ann.play(with_an_order, "sell")

    assert ann.orders(with_an_order) == ["order toll pay"]
    assert ann.read(with_an_order)["decision"]["prompt"] == "Bid, plant or draw."


def test_an_orders_own_move_can_be_taken_back(with_an_order, ann, bob):
    bob.order(with_an_order, "order toll pay")
    ann.play(with_an_order, "draw")
    bob.undo(with_an_order)
    assert bob.orders(with_an_order) == []
    assert bob.read(with_an_order)["decision"]["prompt"] == "Pay a toll of one coin, or refuse."


def test_the_report_of_a_move_that_was_taken_back_says_so(with_an_order, ann, bob):
    bob.order(with_an_order, "order toll pay")
    ann.play(with_an_order, "draw")
    bob.undo(with_an_order)
    assert bob.order_reports(with_an_order)[0] == ("played", "Answered a toll. You took that back.")


def test_a_rewind_voids_every_seats_orders(with_an_order, ann, bob, cat):
    bob.order(with_an_order, "order toll pay")
    ann.play(with_an_order, "sell")
    with changing(with_an_order.pk) as change:
        rewind(change, cut_before(change.table, with_an_order.version), "A moderator rewound")

    for person in (bob, cat):
        assert person.orders(with_an_order) == []
        assert person.order_reports(with_an_order) == [
            ("stopped", "The game was rewound, which voids all orders.")
        ]


def test_a_bot_inherits_no_orders_and_the_others_keep_theirs(with_an_order, bob, cat):
    bob.order(with_an_order, "order toll pay")
    resign(with_an_order.pk, cat.user)
    assert (cat.seat(with_an_order).orders, bob.orders(with_an_order)) == ("", ["order toll pay"])
    with pytest.raises(SeatHandedOver):
        cat.order(with_an_order, "order toll pay")


def test_a_substitute_learns_nothing_of_the_former_owners(with_an_order, cat):
    dan = Person.named("dan")
    resign(with_an_order.pk, cat.user)
    with changing(with_an_order.pk) as change:
        take_over(change, change.seats[2], dan.user)
    assert (dan.orders(with_an_order), dan.order_reports(with_an_order)) == ([], [])
