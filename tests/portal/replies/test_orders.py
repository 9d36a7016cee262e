"""Standing orders by mail."""

import pytest

from portal.replies.reading.move_lines import move_in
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


@pytest.mark.parametrize("tail", ["sell", "1"])
def test_what_may_be_the_tail_of_an_order_is_not_played(post, turn, trading, ann, mailed_moves, tail):
    assert "follows a standing order" in post.answer(ann, turn, f"order plant a1 a2,\n{tail}").text
    assert (mailed_moves(trading), ann.orders(trading)) == ([], [])


def test_orders_are_set_after_the_moves(post, turn, trading, ann, mailed_moves):
    ann.order(trading, "order toll refuse")
    answer = post.answer(ann, turn, "order cancel all\nbid 1\norder plant a1 a2\norder toll pay")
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


@pytest.mark.parametrize(
    "line", ["order if I win a park, put it on d1 d2", "order place wood if 6 or else clay"]
)
def test_an_order_s_condition_is_no_hedge(line):
    assert move_in(line, lambda _: True) == line


def test_a_hedged_order_is_not_set(post, turn, trading, ann):
    assert "not sure" in post.answer(ann, turn, "order toll pay, maybe").text
    assert ann.orders(trading) == []
