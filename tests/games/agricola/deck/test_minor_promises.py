"""Minor improvements that promise goods for later rounds."""

import pytest

from tests.games.agricola.deck.minor_tables import (
    arrivals,
    cannot_play,
    next_round,
    occupations,
    playing,
    room_for,
)
from tests.games.agricola.deck.tables import at, example, ruling


def one_in(*rounds):
    return dict.fromkeys(rounds, 1)


@example("animal_pen")
def test_the_animal_pen_gives_two_food_in_every_later_round():
    game = playing("animal_pen", round=10, cards=occupations(4), wood=2)
    assert game.goods() == {}
    assert arrivals(game, "food") == {11: 2, 12: 2, 13: 2, 14: 2}


@ruling("animal_pen", 1)
@pytest.mark.parametrize("animal", ["sheep", "boar", "cattle"])
def test_the_animal_pen_holds_no_animals(animal):
    assert room_for(animal, cards="animal_pen") == 1


@example("carp_pond")
def test_the_carp_pond_gives_food_in_the_later_odd_rounds():
    game = playing("carp_pond", round=7, cards="mendicant clogs manger")
    assert game.goods() == {}
    assert arrivals(game, "food") == one_in(9, 11, 13)


@ruling("carp_pond", 1)
def test_the_carp_pond_counts_neither_itself_nor_a_card_passed_on():
    cannot_play("carp_pond", "needs 2 improvements; you have 1", cards="mendicant clogs")

    game = at("improvement", cards="mendicant clogs", hand="market_stall carp_pond spices", grain=1)
    game.script("play market_stall", "Ben place wood", "place start_player")
    game.refused("play carp_pond", "needs 2 improvements; you have 1")

    assert "carp_pond" in playing("carp_pond", cards="mendicant clogs fireplace_2").farm().cards


@example("fruit_tree")
def test_the_fruit_tree_gives_food_in_the_later_rounds_from_the_eighth():
    assert arrivals(playing("fruit_tree", round=5, cards=occupations(3)), "food") == one_in(*range(8, 15))
    assert arrivals(playing("fruit_tree", round=10, cards=occupations(3)), "food") == one_in(11, 12, 13, 14)


@example("private_forest")
def test_the_private_forest_gives_wood_in_the_later_even_rounds():
    game = playing("private_forest", round=4, food=2)
    assert game.goods() == {}
    assert arrivals(game, "wood") == one_in(6, 8, 10, 12, 14)


@ruling("private_forest", 1)
def test_the_private_forests_wood_pays_neither_the_woodcutter_nor_the_berry_picker():
    game = playing("private_forest", round=5, cards="woodcutter berry_picker", food=2)
    assert next_round(game).goods() == {"wood": 1}


@example("sack_cart")
def test_the_sack_cart_gives_grain_in_those_of_its_rounds_that_have_not_begun():
    game = playing("sack_cart", round=8, cards=occupations(2), wood=2)
    assert game.goods() == {}
    assert arrivals(game, "grain") == one_in(11, 14)


@example("reed_pond")
def test_the_reed_ponds_third_reed_lapses_after_the_last_round():
    game = playing("reed_pond", round=12, cards=occupations(3))
    assert arrivals(game, "reed") == one_in(13, 14)
    assert (game.farm().promises, next_round(game).farm().stock["reed"]) == ([], 2)


def test_the_reed_pond_gives_three_reed_at_most():
    assert arrivals(playing("reed_pond", round=9, cards=occupations(3)), "reed") == one_in(10, 11, 12)


@example("dovecote")
def test_the_dovecote_gives_food_in_the_later_rounds_from_the_tenth():
    game = playing("dovecote", round=11, stone=2)
    assert game.goods() == {}
    assert arrivals(game, "food") == one_in(12, 13, 14)
