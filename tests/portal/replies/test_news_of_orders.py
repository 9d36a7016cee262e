"""What a player is told of their orders, and how an order's turn counts."""

from datetime import timedelta

from games.kit.orders import Stop
from portal.clocks.caretaker import take_overdue_turn
from portal.history.punctuality import punctuality_of
from portal.play.changes import changing
from portal.play.mending import cut_before, rewind
from tests.bazaar.orders import TollAnswer
from tests.games.agricola.positions import placing
from tests.portal.positions import go_on_from

STOPPED = "Stopped: The squares have been planted."


def test_a_turn_that_an_order_takes_sends_no_mail_and_the_next_tells_of_it(post, clock, trading, ann, bob):
    post.to(bob)
    bob.order(trading, "order plant a1 a2")
    ann.play(trading, "bid 1")
    letter = post.only(bob)
    assert "Choose two wares" in letter.text
    assert "- Planted a1 and a2." in letter.text


def test_a_stop_is_told_once_by_itself_or_with_the_turn(post, with_an_order, clock, ann, bob, cat):
    bob.order(with_an_order, "order plant a1 a2")
    post.to(bob), post.to(cat)
    ann.play(with_an_order, "plant a1 b1")
    clock.shift(timedelta(minutes=5))

    for person, headline in ((bob, "It is your turn."), (cat, "A standing order of yours has stopped.")):
        letter = post.only(person)
        assert headline in letter.text
        assert STOPPED in letter.text


def test_a_stop_is_told_after_the_turn_s_mail_has_gone(post, clock, a_table, ann, bob, monkeypatch):
    table = a_table(ann, bob)
    ann.order(table, "order toll pay")
    post.only(ann)
    clock.shift(timedelta(minutes=1))
    monkeypatch.setattr(TollAnswer, "review", lambda *_: Stop("Its ground has gone."))
    bob.play(table, "choose silk tea")
    clock.shift(timedelta(minutes=5))
    assert "Its ground has gone." in post.only(ann).text


def test_a_webhook_hears_nothing_of_a_stop(with_an_order, ann, cat):
    cat.prefer(webhook="https://hooks.example.org/cat")
    ann.play(with_an_order, "plant a1 a2")
    assert [each.channel for each in cat.user.notices.filter(topic="order_stopped")] == ["mail"]


def test_an_order_whose_stop_has_been_mailed_stays_stopped_after_an_undo(post, with_an_order, ann, bob):
    bob.order(with_an_order, "order plant a1 a2")
    post.to(bob)
    ann.play(with_an_order, "plant a1 b1")
    assert STOPPED in post.only(bob).text
    ann.undo(with_an_order)
    assert bob.orders(with_an_order) == []


def test_a_rewind_tells_that_orders_are_void(post, with_an_order, clock, ann, cat):
    ann.play(with_an_order, "sell")
    post.to(cat)
    with changing(with_an_order.pk) as change:
        rewind(change, cut_before(change.table, change.table.version), "A moderator rewound")
    clock.shift(timedelta(minutes=5))
    assert "voids all orders" in post.only(cat).text


def test_a_missed_turn_that_an_order_finishes_is_missed(post, clock, a_table, ann, bob, monkeypatch):
    table = a_table(ann, bob, game="agricola")
    go_on_from(placing(variant="standard", round=6, cards="mushroom_collector"), table)
    ann.order(table, "order answer mushroom collector always")
    monkeypatch.setattr("portal.play.bots.think", lambda *_: "place wood")
    clock.move_to(ann.seat(table).deadline + timedelta(minutes=1))
    take_overdue_turn(table.pk, 0)

    assert [move.source for move in table.moves.all()] == ["caretaker", "order"]
    assert any("You ran out of time" in letter.text for letter in post.to(ann))
    assert punctuality_of(ann.user, ann.user).percent == 0


def test_only_a_turn_that_others_waited_for_counts_towards_punctuality(clock, trading, ann, bob):
    before = punctuality_of(bob.user, bob.user)
    bob.order(trading, "order plant a1 a2")
    clock.shift(timedelta(minutes=7))
    ann.order(trading, "order plant b1 b2")
    assert [move.source for move in trading.moves.all()][-2:] == ["order", "order"]
    assert punctuality_of(bob.user, bob.user) == before
    assert ann.user.turns.latest("id").seconds == 7 * 60
