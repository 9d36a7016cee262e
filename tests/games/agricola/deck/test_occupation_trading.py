"""Occupations that give goods for other goods at any time."""

import pytest

from tests.games.agricola.deck.occupation_tables import (
    finished,
    played,
    points,
    skip_to,
)
from tests.games.agricola.deck.tables import example, harvest, placing, ruling
from tests.games.agricola.positions import BEN, a_farm

ALL_WARES = {"reed": 2, "grain": 1, "stone": 1, "vegetable": 2, "wood": 1, "clay": 1}


@example("dock_worker")
def test_the_dock_worker_makes_reed_from_wood_and_clay_but_takes_no_mixed_payment():
    game = placing(cards="dock_worker", wood=3, clay=2)
    assert game.script("trade 3 wood for 1 reed", "trade 2 clay for 1 reed").goods() == {"reed": 2}
    mixed = placing(cards="dock_worker", clay=2, stone=2)
    mixed.refused("trade 1 clay 1 stone for 1 reed", "2 clay for 1 reed")


@ruling("dock_worker", 1)
@pytest.mark.parametrize("good", ["clay", "reed", "stone"])
def test_the_dock_worker_gives_wood_for_two_of_one_kind(good):
    game = placing(cards="dock_worker", wood=2, **{good: 3})
    game.refused(f"trade 1 wood 1 {good} for 1 wood", f"trade 2 {good} for 1 wood")
    game.refused(f"trade 2 {good} for 1 {good}", f"trade 2 {good} for 1 wood")
    assert game.script(f"trade 2 {good} for 1 wood").goods() == {"wood": 3, good: 1}


@example("grocer")
def test_the_grocer_sells_its_first_four_goods_for_four_food_and_wood_is_next():
    game = played("grocer", food=5).script("trade 4 food for 1 reed 1 grain 1 stone 1 vegetable")
    assert game.goods() == {"food": 1, "reed": 1, "grain": 1, "stone": 1, "vegetable": 1}
    game.refused("trade 1 food for 1 clay", "1 wood")
    assert game.script("trade 1 food for 1 wood").goods()["wood"] == 1


@ruling("grocer", 1)
def test_the_grocer_sells_only_to_its_owner_and_is_never_restocked():
    game = played("grocer", food=9, ben=a_farm(food=9))
    assert list(game.offers(BEN)) == ["place"]
    for good in ("reed", "grain", "stone", "vegetable", "wood", "clay", "reed", "vegetable"):
        game.play(f"trade 1 food for 1 {good}")
    assert game.goods() == {**ALL_WARES, "food": 1}
    assert "trade" not in skip_to(game, 5).offers()


@ruling("grocer", 2)
def test_the_grocers_unbought_goods_do_not_score():
    game = finished(played("grocer", food=9))
    assert (points(game, "Grain"), points(game, "Vegetables")) == (-1, -1)


@ruling("grocer", 2)
def test_a_good_from_the_grocer_may_become_the_food_for_the_next():
    game = played("grocer", food=2)
    game.script("trade 2 food for 1 reed 1 grain", "convert 1 grain", "trade 1 food for 1 stone")
    assert game.goods() == {"reed": 1, "stone": 1}


@example("clay_firer")
def test_the_clay_firer_makes_three_stone_of_five_clay_and_four_of_six():
    five = placing(cards="clay_firer", clay=5).script("trade 3 clay for 2 stone", "trade 2 clay for 1 stone")
    six = placing(cards="clay_firer", clay=6).script("trade 6 clay for 4 stone")
    assert (five.goods(), six.goods()) == ({"stone": 3}, {"stone": 4})


@ruling("clay_firer", 1)
def test_the_stone_carrier_adds_nothing_to_fired_clay():
    game = placing(cards="clay_firer stone_carrier", clay=2, food=1).script("trade 2 clay for 1 stone")
    assert (game.goods(), "take" in game.offers()) == ({"stone": 1, "food": 1}, False)


@example("clay_seller")
def test_the_clay_seller_buys_a_boar_and_a_cattle_for_the_hearth():
    game = placing(cards="clay_seller cooking_hearth_4", clay=7)
    game.script("trade 3 clay for 1 boar", "trade 4 clay for 1 cattle", "keep none")
    assert game.goods() == {"food": 3 + 4}


@pytest.mark.parametrize(
    ("good", "clay"), [("sheep", 2), ("reed", 2), ("boar", 3), ("stone", 3), ("cattle", 4)]
)
def test_the_clay_sellers_prices(good, clay):
    assert placing(cards="clay_seller", clay=clay).script(f"trade {clay} clay for 1 {good}").goods() == {
        good: 1
    }


@ruling("clay_seller", 1)
def test_the_clay_sellers_animals_may_be_cooked_without_room_or_bought_in_time_to_breed():
    game = placing(cards="clay_seller fireplace_2", clay=4, sheep=1)
    assert game.script("trade 4 clay for 1 cattle", "convert 1 cattle").goods() == {"sheep": 1, "food": 3}
    game = harvest(cards="clay_seller", clay=2, sheep=1, pastures="e1", food=4)
    assert game.script("trade 2 clay for 1 sheep", "feed").goods() == {"sheep": 3}


@ruling("clay_seller", 2)
def test_the_clay_seller_has_no_animals_during_breeding():
    game = harvest(cards="clay_seller", clay=4, food=4, ben=a_farm(grain=1)).script("feed")
    game.refused("trade 2 clay for 1 sheep", "breeding")
    assert game.script("Ben feed beg", "trade 2 clay for 1 sheep").goods() == {"clay": 2, "sheep": 1}


def test_food_from_a_harvest_exchange_may_be_spent_at_the_grocer_before_feeding():
    game = harvest(14, cards="grocer potter basketmaker", clay=1)
    game.script("convert 1 clay", "trade 1 food for 1 reed", "feed 1 reed")
    assert (game.goods(), game.farm().begging) == ({}, 0)  # 2 - 1 + 3 food
