"""Occupations and minor improvements: their prices, passing left, and what others see of a hand."""

import pytest

from games.agricola.rules.setup import deck_of
from tests.games.agricola.positions import ANN, BEN, CAT, a_farm, at, placing

TRADES = {"variant": "standard", "hand": "tutor mendicant stablemaster"}


_MINORS = [card for card in deck_of("minor", 1, ()) if card != "market_stall"]


def tools(first, last):
    return " ".join(_MINORS[first - 1 : last])


def food_paid(game, space, card):
    while game.waiting_for() != [ANN]:
        game.idle()
    food = game.farm().stock["food"]
    game.script(f"place {space}", f"play {card}")
    assert card in game.farm().cards
    return food - game.farm().stock["food"]


def test_an_occupation_counts_on_whatever_space_it_was_played():  # 41a
    game = placing(players=3, food=9, **TRADES)
    assert [food_paid(game, "p3_occupation", "tutor"), food_paid(game, "occupation", "mendicant")] == [2, 1]


def test_the_third_occupation_costs_more_on_the_action_card():  # 41b
    game = placing(players=4, food=9, **TRADES)
    plays = [("occupation", "tutor"), ("p4_occupation", "mendicant"), ("p4_occupation", "stablemaster")]
    assert [food_paid(game, *play) for play in plays] == [0, 1, 2]


@pytest.mark.parametrize("moves", [["play mendicant"], ["convert 1 grain", "play mendicant"]])
def test_a_price_in_food_may_be_raised_by_converting(moves):  # 41c
    game = at("occupation", variant="standard", cards="tutor", hand="mendicant", grain=1).script(*moves)
    assert (game.farm().cards, game.goods()) == (["tutor", "mendicant"], {})


def test_an_occupation_that_cannot_be_paid_for_is_refused():  # 41c
    placing(variant="standard", cards="tutor", hand="mendicant").refused("place occupation", "cannot")


def test_a_passing_card_goes_into_the_next_hand():  # 45
    game = placing(
        players=3,
        variant="standard",
        seat=CAT,
        hand=tools(1, 7),
        ben=a_farm(hand=tools(8, 14)),
        cat=a_farm(hand=f"market_stall {tools(15, 20)}", grain=1),
    )
    game.script("Cat place start_player", "Cat play market_stall")
    assert (game.goods(CAT), len(game.farm(CAT).hand), game.farm(CAT).cards) == ({"vegetable": 1}, 6, [])
    assert game.farm().hand == [*tools(1, 7).split(), "market_stall"]
    assert game.view(BEN).farms[ANN].hand is None


def test_a_passing_card_leaves_a_solo_game():  # 45
    game = at("start_player", players=1, variant="standard", hand="market_stall", grain=1)
    game.play("play market_stall")
    assert (game.goods(), game.farm().hand, game.farm().cards) == ({"vegetable": 1}, [], [])


def test_the_token_and_the_minor_improvement_are_each_optional():
    def game():
        return at("start_player", variant="standard", first=BEN, seat=ANN, hand="spices")

    assert game().script("play spices", "done").world.start_player == BEN
    assert game().script("start", "done").farm().cards == []
    both = game().script("play spices", "start")
    assert (both.world.start_player, both.farm().cards) == (ANN, ["spices"])


def test_a_card_is_played_from_ones_own_hand_on_a_space_for_its_kind():
    game = at("improvement", variant="standard", hand="spices tutor", ben=a_farm(hand="clogs"))
    game.refused("play tutor", "The Tutor is an occupation")
    game.refused("play clogs", "not in your hand")
    game.refused("play plane", "not in your hand")


def test_a_minor_improvement_that_is_returned_leaves_the_game():
    game = at("improvement", variant="standard", cards="simple_fireplace")
    game.play("play cooking_hearth_4 return simple_fireplace")
    assert game.farm().cards == ["cooking_hearth_4"]
    assert "simple_fireplace" not in game.world.majors


@pytest.mark.parametrize(
    ("space", "moves"),
    [("growth_minor", ["done"]), ("renovate_improvement", ["done"]), ("start_player", ["start", "done"])],
)
def test_nobody_else_can_tell_whether_a_card_could_have_been_played(space, moves):
    def seen(hand):
        game = placing(space, variant="standard", rooms="b1", clay=3, reed=1, hand=hand)
        shown = []
        for move in (f"place {space}", *moves):
            game.play(move)
            prompts = [game.decision(seat).prompt for seat in game.waiting_for()]
            shown.append((game.view(BEN), game.view(None), game.decision(BEN), game.log(BEN), prompts))
        return shown

    assert seen("spices") == seen("dovecote")


def test_the_owner_of_a_hand_is_never_kept_at_home_unasked():
    game = placing(variant="standard", seat=BEN, hand="dovecote")
    game.world.workers = {space.id: (BEN,) for space in game.world.spaces if space.id != "wood"}
    game.play("place wood", BEN)
    assert (game.waiting_for(), list(game.offers())) == ([ANN], ["pass"])
    assert game.script("pass").farm().at_home == 2
