"""Standing orders by mail, and the notice that one has stopped."""

from datetime import timedelta

from tests.portal.positions import state_of


def test_an_example_from_the_mail_sets_an_order_and_the_answer_says_how_to_cancel(post, turn, trading, ann):
    assert "Answer tolls: order toll refuse" in turn.text
    answer = post.answer(ann, turn, "order toll refuse")
    assert "Standing: Answers “refuse” to every toll. To end it: order cancel toll" in answer.text

    ann.play(trading, "sell")
    answer = post.answer(ann, answer, "Order cancel toll.\n\nThanks, ann")
    assert "You cancelled “order toll refuse”." in answer.text
    assert ann.orders(trading) == []


def test_an_old_mail_sets_none(post, turn, trading, ann):
    ann.play(trading, "sell")
    assert "no order was set" in post.answer(ann, turn, "order toll pay").text
    assert ann.orders(trading) == []


def test_orders_are_set_after_the_moves_wherever_they_stand(post, turn, trading, ann, mailed_moves):
    answer = post.answer(ann, turn, "order plant a1 a2\nbid 1\norder toll pay")
    assert (mailed_moves(trading), state_of(trading).world.garden) == (["bid 1"], {})
    assert "You set “order plant a1 a2” and “order toll pay”." in answer.text


def test_a_refused_order_takes_back_no_move_and_sets_no_other(post, turn, trading, ann, mailed_moves):
    answer = post.answer(ann, turn, "draw\norder toll pay\norder plant a1 c2")
    assert (mailed_moves(trading), ann.orders(trading)) == (["draw"], [])
    assert "“order plant a1 c2” was refused." in answer.text


def test_a_refused_move_sets_no_order_and_sounds_out_nobodys(post, turn, trading, ann, bob):
    bob.order(trading, "order plant a1 a2")
    answer = post.answer(ann, turn, "sell\nbid 9\norder toll pay")
    assert "Nothing was played." in answer.text
    assert (ann.orders(trading), bob.orders(trading)) == ([], ["order plant a1 a2"])


def test_a_hedged_order_is_not_set(post, turn, trading, ann):
    assert "not sure" in post.answer(ann, turn, "order toll pay, maybe").text
    assert ann.orders(trading) == []


def test_a_turn_that_an_order_takes_sends_no_mail_and_the_next_tells_of_it(
    post, clock, turn, trading, ann, bob
):
    post.to(bob)
    bob.order(trading, "order plant a1 a2")
    ann.play(trading, "bid 1")
    letter = post.only(bob)
    assert "Choose two wares" in letter.text
    assert "- Planted a1 and a2." in letter.text


def test_a_stop_is_told_once_by_itself_or_with_the_turn(post, clock, a_table, ann, bob, cat):
    table = a_table(ann, bob, cat)
    for person in (cat, bob, ann):
        person.play(table, "choose silk tea", "stack silk tea")
    for person in (bob, cat):
        post.to(person)
        person.order(table, "order plant a1 a2")

    ann.play(table, "plant a1 b1")
    clock.shift(timedelta(minutes=5))

    for person, headline in ((bob, "It is your turn."), (cat, "A standing order of yours has stopped.")):
        letter = post.only(person)
        assert headline in letter.text
        assert "Stopped: The squares have been planted." in letter.text
