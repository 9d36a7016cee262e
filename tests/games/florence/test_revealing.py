"""A move that may show something hidden carries a warning, and cannot be undone."""

import pytest

from tests.games.florence.positions import ANN, BEN, CAT, in_auctions, in_turn, last_turn

WORKER = {"hand": "poet", "jesters": 6, "works": 4, "points": 1}


def warned(game, seat):
    return {offer.verb for offer in game.decision(seat).offers if offer.reveals}


def reveals(game, seat, move):
    """The preview must say the same as the move."""
    foreseen = game.match.sight(seat).preview(move).reveals
    assert game.match.play(seat, move).revealed == foreseen
    return foreseen


def test_of_the_actions_only_a_draw_carries_a_warning():
    assert warned(in_turn(ann=WORKER), ANN) == {"profession", "bonus"}


@pytest.mark.parametrize("move", ["profession", "bonus"])
def test_a_draw_reveals(move):
    assert reveals(in_turn(), ANN, move)


@pytest.mark.parametrize(
    "move", ["work poet 0", "build tower e7 f7 g7", "freedom travel", "sell 1", "recruit lawyer", "done"]
)
def test_other_moves_of_a_turn_reveal_nothing(move):
    assert not reveals(in_turn(ann=WORKER | {"recruiting": 1}, ben={"works": "lawyer"}), ANN, move)


def test_keeping_a_card_reveals_nothing_more():
    game = in_turn(top="lakes").script("Ann bonus")
    assert (warned(game, ANN), reveals(game, ANN, "keep lakes")) == (set(), False)


def test_an_auction_of_anything_but_a_prestige_card_reveals_nothing():
    game = in_auctions()
    assert not reveals(game, ANN, "open jester")
    for seat, move in ((BEN, "bid 300"), (CAT, "pass"), (ANN, "pass")):
        assert (warned(game, seat), reveals(game, seat, move)) == (set(), False)


def test_the_last_player_in_draws_prestige_cards_at_once():
    game = in_auctions().script("Ann decline, Ben decline")
    assert (warned(game, CAT), reveals(game, CAT, "open prestige")) == ({"open"}, True)


@pytest.mark.parametrize("florins", [0, 3500])
def test_a_prestige_auction_counts_as_revealing_whatever_the_hidden_balances(florins):
    game = in_auctions(ben={"florins": florins, "points": 2}, cat={"florins": florins, "points": 2})
    assert (warned(game, ANN), reveals(game, ANN, "open prestige")) == ({"open"}, True)


def test_a_prestige_auction_is_safe_while_a_challengers_points_cover_the_next_bid():
    game = in_auctions(cat={"florins": 0, "points": 3})
    assert (warned(game, ANN), reveals(game, ANN, "open prestige")) == (set(), False)
    assert warned(game, BEN) == {"bid"}
    assert not reveals(game, BEN, "pass")
    assert (warned(game, CAT), reveals(game, CAT, "pass")) == ({"bid", "pass"}, True)


def test_the_points_of_a_player_who_is_out_or_has_passed_are_no_cover():
    game = in_auctions(4, ann={"points": 20}, cat={"points": 20}).script("Ann decline")
    assert not reveals(game, BEN, "open prestige")
    assert reveals(game, CAT, "pass")


def test_the_move_that_ends_the_game_reveals_the_prestige_cards():
    game = last_turn(cat=WORKER)
    assert warned(game, CAT) == {"profession", "bonus", "done"}
    assert not reveals(game, CAT, "build tower e7 f7 g7")
    assert warned(game, CAT) == {"work", "build", "profession", "freedom", "bonus", "done"}
    assert reveals(game, CAT, "work poet 0")


def test_keeping_a_card_reveals_only_if_it_ends_the_game():
    game = last_turn(top="poet lakes").script("Cat profession")
    assert (warned(game, CAT), reveals(game, CAT, "keep poet")) == (set(), False)
    game.play(CAT, "bonus")
    assert (warned(game, CAT), reveals(game, CAT, "keep lakes")) == ({"keep"}, True)


@pytest.mark.parametrize(("seat", "number"), [(BEN, 7), (CAT, 6)])
def test_any_other_turn_ends_without_revealing(seat, number):
    game = in_turn(seat, round=number)
    assert ("done" in warned(game, seat), reveals(game, seat, "done")) == (False, False)
