"""Undo, rewinds and changes of owner."""

from datetime import timedelta

import pytest

from portal.clocks.absence import come_back, resign, take_over
from portal.play.changes import changing
from portal.play.mending import cut_before, rewind
from portal.play.refusals import CannotUndo, SeatHandedOver
from tests.portal.people import Person


@pytest.fixture
def three(clock, a_table, ann, bob, cat):
    """Ann is to trade, then bob, then cat, who has an order to plant."""
    table = a_table(ann, bob, cat)
    for person in (cat, bob, ann):
        person.play(table, "choose silk tea", "stack silk tea")
    cat.order(table, "order plant a1 a2")
    return table


def test_nobody_can_sound_out_an_order_and_then_undo(trading, ann, bob):
    bob.order(trading, "order plant a1 a2")
    ann.play(trading, "bid 1")
    with pytest.raises(CannotUndo):
        ann.undo(trading)


def test_an_order_that_a_move_stopped_stands_again_when_that_is_taken_back(three, ann, cat):
    ann.play(three, "plant a1 a2")
    ann.undo(three)
    assert (cat.orders(three), cat.order_reports(three)) == (["order plant a1 a2"], [])


def test_but_not_once_its_owner_has_been_told(three, clock, ann, cat):
    ann.play(three, "plant a1 a2")
    clock.shift(timedelta(minutes=5))
    ann.undo(three)
    assert cat.orders(three) == []


def test_nor_in_place_of_a_newer_one(three, ann, cat):
    ann.play(three, "plant a1 a2")
    cat.order(three, "order plant c1 c2")
    ann.undo(three)
    assert cat.orders(three) == ["order plant c1 c2"]


def test_nor_after_a_bot_has_had_the_seat(three, ann, cat):
    ann.play(three, "plant a1 a2")
    resign(three.pk, cat.user)
    come_back(three.pk, cat.user)
    ann.undo(three)
    assert cat.orders(three) == []


def test_undoing_ones_own_move_leaves_the_question_to_the_player(three, ann):
    ann.play(three, "bid 1")
    ann.order(three, "order plant c1 c2", "order toll pay")

    ann.undo(three)
    ann.play(three, "sell")

    assert ann.orders(three) == ["order toll pay"]
    assert ann.read(three)["decision"]["prompt"] == "Bid, plant or draw."


def test_an_orders_own_move_can_be_taken_back(three, ann, bob):
    bob.order(three, "order toll pay")
    ann.play(three, "draw")
    bob.undo(three)
    assert bob.orders(three) == []
    assert bob.read(three)["decision"]["prompt"] == "Pay a toll of one coin, or refuse."


def test_a_rewind_voids_every_seats_orders(three, ann, bob, cat):
    bob.order(three, "order toll pay")
    ann.play(three, "sell")
    with changing(three.pk) as change:
        rewind(change, cut_before(change.table, three.version), "A moderator rewound")

    for person in (bob, cat):
        assert person.orders(three) == []
        assert person.order_reports(three) == [("stopped", "The game was rewound, which voids all orders.")]


def test_a_bot_inherits_no_orders_and_the_others_keep_theirs(three, bob, cat):
    bob.order(three, "order toll pay")
    resign(three.pk, cat.user)
    assert (cat.seat(three).orders, bob.orders(three)) == ("", ["order toll pay"])
    with pytest.raises(SeatHandedOver):
        cat.order(three, "order toll pay")


def test_a_substitute_learns_nothing_of_the_former_owners(three, cat):
    dan = Person.named("dan")
    resign(three.pk, cat.user)
    with changing(three.pk) as change:
        take_over(change, change.seats[2], dan.user)
    assert (dan.orders(three), dan.order_reports(three)) == ([], [])
