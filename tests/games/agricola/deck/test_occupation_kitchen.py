"""Occupations that turn goods into food, or make the food go further."""

import pytest

from tests.games.agricola.deck.occupation_tables import (
    bonus,
    ended,
    finished,
    harvest_of,
    points,
    used,
)
from tests.games.agricola.deck.tables import at, example, harvest, placing, ruling
from tests.games.agricola.positions import BEN, a_farm


@example("brush_maker")
def test_three_cooked_boar_earn_the_brush_maker_two_points():
    game = placing(cards="brush_maker fireplace_2", pastures="e1 e2", boar=3).script("convert 3 boar")
    assert game.goods() == {"food": 6}
    game = finished(game)
    assert (bonus(game), points(game, "Boar")) == (2, -1)


@ruling("brush_maker", 1)
@pytest.mark.parametrize(("boar", "score"), [(1, 0), (2, 1), (4, 3), (5, 3)])
def test_the_brush_makers_boar_give_their_food_and_leave_the_farm(boar, score):
    game = placing(cards="brush_maker fireplace_2", pastures="e1 e2 e3", boar=boar + 1)
    assert game.script(f"convert {boar} boar").goods() == {"boar": 1, "food": 2 * boar}
    game = finished(game)
    assert (bonus(game), points(game, "Boar")) == (score, 1)


@ruling("brush_maker", 2)
@pytest.mark.parametrize("cards", ["fireplace_2", "meat_seller clay_oven"])
def test_the_brush_maker_counts_boar_cooked_straight_from_the_space(cards):
    game = at("boar", cards=f"brush_maker {cards}", piles={"boar": 3}).script("keep 1 boar")
    assert bonus(finished(game)) == 1


@ruling("brush_maker", 2)
def test_the_brush_maker_does_not_count_boar_that_are_released_or_given_back():
    game = placing(cards="brush_maker fireplace_2 tenant_farmer", pastures="e1 e2", boar=3, sheep=1)
    game.script("convert 1 boar", "release 1 boar", "repay 1 sheep 1 boar")
    assert bonus(finished(game)) == 0 - 1  # the cattle is still owed


@ruling("brush_maker", 3)
def test_the_brush_maker_counts_unasked_from_the_moment_it_is_played():
    game = at("occupation", cards="fireplace_2", hand="brush_maker", pastures="e1 e2", boar=4)
    game.script("convert 2 boar", "play brush_maker", "convert 1 boar")
    assert game.waiting_for() == [BEN]
    game = harvest_of(game, 14).script("feed 1 boar")
    assert bonus(finished(game)) == 1


@example("turner")
def test_the_turner_feeds_the_family_on_wood():
    game = harvest(cards="turner", wood=5).script("convert 4 wood", "feed")
    assert (game.goods(), game.farm().begging) == ({"wood": 1}, 0)


@ruling("turner", 1)
def test_the_turner_has_no_help_from_the_plane_and_leaves_the_joinery_unused():
    game = placing(round=4, cards="turner joinery plane", wood=3, food=4).script("convert 2 wood")
    assert game.goods() == {"wood": 1, "food": 4 + 2}
    while "feed" not in game.offers():
        game.idle()
    assert game.script("feed 1 wood").farm().stock["food"] == 2 + 3


@example("meat_seller")
def test_the_meat_seller_works_with_an_oven_and_not_with_a_fireplace():
    herd = {"sheep": 1, "cattle": 1, "stables": "e1"}
    for cards, food in [("stone_oven", 2 + 4), ("fireplace_2", 2 + 3)]:
        game = placing(cards=f"meat_seller {cards}", **herd).script("convert 1 sheep 1 cattle")
        assert game.goods() == {"food": food}


@ruling("meat_seller", 1)
@pytest.mark.parametrize(
    ("card", "food"),
    [
        *((oven, 3 + 1) for oven in ("clay_oven", "stone_oven", "bakers_oven", "wood_fired_oven")),
        ("fireplace_2", 2 + 2),
        ("simple_fireplace", 2 + 2),
        ("cooking_hearth_4", 3 + 3),
    ],
)
def test_the_meat_seller_takes_any_oven_and_no_vegetables(card, food):
    game = placing(cards=f"meat_seller {card}", boar=1, vegetable=1).script("convert 1 boar 1 vegetable")
    assert game.goods() == {"food": food}


@ruling("meat_seller", 1)
def test_the_meat_seller_does_nothing_without_an_oven():
    assert "convert" not in placing(cards="meat_seller", boar=1).offers()


@ruling("meat_seller", 2)
def test_the_meat_seller_takes_animals_that_have_no_room_but_none_during_breeding():
    seller = {"cards": "meat_seller clay_oven"}
    assert used("sheep", "keep 1 sheep", piles={"sheep": 3}, **seller) == {"sheep": 1, "food": 4}
    game = harvest(sheep=2, pastures="e1", food=4, ben=a_farm(grain=1), **seller).script("feed")
    game.refused("convert 1 sheep", "breeding")


@ruling("meat_seller", 3)
def test_the_meat_seller_counts_for_the_brush_maker_but_not_for_the_gypsys_crock():
    game = placing(cards="meat_seller clay_oven brush_maker gypsys_crock", boar=2, pastures="e1")
    assert game.script("convert 2 boar").goods() == {"food": 6}
    assert bonus(finished(game)) == 1


def food_eaten(**family):
    game = harvest(cards="cook", food=10, **family)
    return 10 - game.farm().stock["food"]


@example("cook")
def test_with_the_cook_five_adults_eat_seven_food_and_three_with_a_newborn_eat_six():
    assert (food_eaten(people=5), food_eaten(people=4, newborn=1)) == (7, 6)


@ruling("cook", 1)
@pytest.mark.parametrize(("people", "newborn"), [(2, 0), (3, 0), (3, 1), (4, 0), (4, 2), (5, 2)])
def test_the_cooks_bill_is_two_more_than_the_people_newborn_or_not(people, newborn):
    assert food_eaten(people=people, newborn=newborn) == people + 2


@example("basketmaker")
def test_the_basketmaker_turns_one_reed_into_three_food_in_a_harvest():
    game = harvest(cards="basketmaker", reed=2, food=4)
    game.refused("feed 2 reed", "only 1 reed")
    assert game.script("feed 1 reed").goods() == {"reed": 1, "food": 3}


@ruling("basketmaker", 1)
def test_the_basketmaker_works_beside_the_workshop_and_scores_nothing():
    game = harvest(cards="basketmaker basketmakers_workshop", reed=2, food=4)
    assert game.script("feed 2 reed").goods() == {"food": 6}
    assert bonus(ended(cards="basketmaker", reed=5)) == 0


@example("potter")
def test_the_potter_turns_one_clay_into_two_food_in_a_harvest():
    game = harvest(cards="potter", clay=3, food=4)
    game.refused("feed 2 clay", "only 1 clay")
    assert game.script("feed 1 clay").goods() == {"clay": 2, "food": 2}


@ruling("potter", 1)
def test_the_potter_works_beside_the_pottery_and_scores_nothing():
    assert harvest(cards="potter pottery", clay=2, food=4).script("feed 2 clay").goods() == {"food": 4}
    assert bonus(ended(cards="potter", clay=7)) == 0


@example("quarryman")
def test_the_quarryman_feeds_the_family_on_stone():
    game = harvest(cards="quarryman", stone=3).script("convert 2 stone", "feed")
    assert (game.goods(), game.farm().begging) == ({"stone": 1}, 0)
