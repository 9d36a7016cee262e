"""Occupations that bring more wood, clay or stone from the action spaces."""

import pytest

from tests.games.agricola.deck.occupation_tables import (
    played,
    skip_to,
    used,
)
from tests.games.agricola.deck.tables import at, example, placing, ruling
from tests.games.agricola.positions import BEN

WOOD_SPACES = [
    ("wood", [], {"wood": 3}),
    ("p3_wood", [], {"wood": 2}),
    ("p4_wood_1", [], {"wood": 1}),
    ("p4_wood_2", [], {"wood": 2}),
    ("p5_wood", [], {"wood": 4}),
    ("p5_reed_stone_wood", [], {"wood": 1, "reed": 1, "stone": 1}),
    ("p3_resource", ["take wood"], {"wood": 1}),
]
ALL_LEFT = [("basket", 2, 3), ("mushroom_collector", 1, 2)]
"""A card, the wood that it leaves, and the food that it gives."""


def building_material(good, **parts):
    return used("improvement", "play building_material", f"take {good}", hand="building_material", **parts)


def after_the_private_forests_first_wood(card):
    game = at("improvement", cards=card, hand="private_forest", food=2).script("play private_forest")
    return skip_to(game, 2).goods()


@example("berry_picker")
def test_the_berry_picker_gains_a_food_with_the_wood():
    assert used("wood", cards="berry_picker", piles={"wood": 6}) == {"wood": 6, "food": 1}


@ruling("berry_picker", 1)
@pytest.mark.parametrize(("space", "moves", "usual"), WOOD_SPACES)
def test_the_berry_picker_gains_on_every_space_that_gives_wood(space, moves, usual):
    assert used(space, *moves, cards="berry_picker") == {**usual, "food": 1}


@ruling("berry_picker", 1)
@ruling("woodcutter", 1)
def test_another_resource_than_wood_brings_the_berry_picker_and_the_woodcutter_nothing():
    assert used("p3_resource", "take clay", cards="berry_picker woodcutter") == {"clay": 1}


@ruling("berry_picker", 2)
@pytest.mark.parametrize(("card", "wood", "food"), ALL_LEFT)
def test_the_berry_picker_gains_even_if_all_the_wood_is_left(card, wood, food):
    goods = used("wood", f"take {food} food", cards=f"berry_picker {card}", piles={"wood": wood})
    assert goods == {"food": food + 1}


@ruling("berry_picker", 3)
def test_the_berry_picker_gains_from_building_material_and_from_no_other_cards_wood():
    assert building_material("wood", cards="berry_picker") == {"wood": 1, "food": 1}
    assert building_material("clay", cards="berry_picker") == {"clay": 1}
    assert played("reeve", cards="berry_picker", food=1).goods() == {"wood": 4}
    assert after_the_private_forests_first_wood("berry_picker") == {"wood": 1}
    assert used("wood", cards="berry_picker woodcutter") == {"wood": 4, "food": 1}


@example("woodcutter")
def test_the_woodcutter_takes_four_wood_from_three():
    assert used("wood", cards="woodcutter") == {"wood": 4}


@ruling("woodcutter", 1)
@pytest.mark.parametrize(("space", "moves", "usual"), WOOD_SPACES)
def test_the_woodcutter_gains_on_every_space_that_gives_wood(space, moves, usual):
    assert used(space, *moves, cards="woodcutter") == {**usual, "wood": usual["wood"] + 1}


@ruling("woodcutter", 2)
@pytest.mark.parametrize(("card", "wood", "food"), ALL_LEFT)
def test_the_woodcutter_gains_even_if_all_the_wood_is_left(card, wood, food):
    goods = used("wood", f"take {food} food", cards=f"woodcutter {card}", piles={"wood": wood})
    assert goods == {"wood": 1, "food": food}


@ruling("woodcutter", 3)
def test_the_woodcutter_adds_nothing_to_wood_from_a_card():
    assert building_material("wood", cards="woodcutter") == {"wood": 1}
    assert played("reeve", cards="woodcutter", food=1).goods() == {"wood": 4}
    assert after_the_private_forests_first_wood("woodcutter") == {"wood": 1}


@example("mushroom_collector")
def test_the_mushroom_collector_leaves_a_wood_for_two_food():
    game = at("wood", cards="mushroom_collector").script("take 2 wood 2 food")
    assert game.goods() == {"wood": 2, "food": 2}
    assert skip_to(game, 2).world.piles["wood"] == {"wood": 4}


@ruling("mushroom_collector", 1)
def test_the_mushroom_collector_leaves_one_wood_at_most_or_three_with_the_basket():
    at("wood", cards="mushroom_collector").refused("take 1 wood 4 food", "take 2 wood 2 food")
    game = at("wood", cards="mushroom_collector basket", piles={"wood": 6}).script("take 3 wood 5 food")
    assert (game.goods(), game.world.piles["wood"]) == ({"wood": 3, "food": 5}, {"wood": 3})


@ruling("mushroom_collector", 2)
def test_the_mushroom_collector_may_leave_the_only_wood():
    game = at("p4_wood_1", cards="mushroom_collector woodcutter berry_picker").script("take 2 food")
    assert (game.goods(), game.world.piles["p4_wood_1"]) == ({"wood": 1, "food": 2 + 1}, {"wood": 1})


@ruling("mushroom_collector", 3)
@pytest.mark.parametrize(("space", "moves", "usual"), WOOD_SPACES[-2:])
def test_the_mushroom_collector_is_not_asked_where_wood_does_not_accumulate(space, moves, usual):
    game = at(space, cards="mushroom_collector").script(*moves)
    assert (game.goods(), game.waiting_for()) == (usual, [BEN])


@example("clay_mixer")
def test_the_clay_mixer_takes_three_clay_from_one():
    assert used("clay", cards="clay_mixer") == {"clay": 3}


@ruling("clay_mixer", 1)
def test_the_clay_mixer_gains_on_every_space_that_gives_clay():
    for space, clay in {"clay": 1, "p3_clay": 1, "p4_clay": 2, "p5_clay": 3}.items():
        assert used(space, cards="clay_mixer") == {"clay": clay + 2}
    assert used("p3_resource", "take clay", cards="clay_mixer") == {"clay": 1 + 2}
    assert used("p3_resource", "take reed", cards="clay_mixer") == {"reed": 1}


@ruling("clay_mixer", 2)
def test_the_clay_mixer_adds_nothing_to_clay_from_a_card():
    assert building_material("clay", cards="clay_mixer") == {"clay": 1}
    game = placing(cards="clay_mixer dock_worker", wood=3).script("trade 3 wood for 1 clay")
    assert game.goods() == {"clay": 1}


@ruling("clay_mixer", 2)
def test_goods_that_a_card_gives_in_the_same_action_do_not_stop_the_clay_mixer():
    game = at("p3_resource", cards="clay_mixer grocer", food=1).script("trade 1 food for 1 reed", "take clay")
    assert game.goods() == {"clay": 3, "reed": 1}


@example("stone_carrier")
def test_the_stone_carriers_extra_stone_is_free_alone_and_costs_a_food_with_other_resources():
    assert used("stone_1", cards="stone_carrier", piles={"stone_1": 2}) == {"stone": 3}
    goods = used("p5_reed_stone_wood", "take stone", cards="stone_carrier", food=1)
    assert goods == {"reed": 1, "wood": 1, "stone": 2}


@ruling("stone_carrier", 1)
@pytest.mark.parametrize(
    ("space", "moves"), [("stone_1", []), ("stone_2", []), ("p3_resource", ["take stone"])]
)
def test_the_stone_carrier_pays_nothing_where_only_stone_is_taken(space, moves):
    assert used(space, *moves, cards="stone_carrier", food=1) == {"stone": 2, "food": 1}


@ruling("stone_carrier", 1)
@pytest.mark.parametrize(
    ("space", "usual"),
    [
        ("p4_reed_stone_food", {"reed": 1, "food": 3}),
        ("p5_reed_stone_wood", {"reed": 1, "wood": 1, "food": 2}),
    ],
)
def test_the_stone_carrier_may_pay_a_food_where_other_resources_come_too(space, usual):
    carrier = {"cards": "stone_carrier", "food": 2}
    assert used(space, "done", **carrier) == {**usual, "stone": 1}
    assert used(space, "take stone", **carrier) == {**usual, "stone": 2, "food": usual["food"] - 1}


@ruling("stone_carrier", 2)
def test_the_stone_carrier_ignores_the_quarry_and_adds_to_the_stone_tongs():
    game = at("day_laborer", cards="stone_carrier quarry")
    assert (game.goods(), game.waiting_for()) == ({"food": 2, "stone": 3}, [BEN])
    assert used("stone_1", cards="stone_carrier stone_tongs") == {"stone": 1 + 1 + 1}


@ruling("stone_carrier", 3)
def test_the_stone_carrier_may_pay_with_the_food_from_the_space():
    assert used("p4_reed_stone_food", "take stone", cards="stone_carrier") == {"reed": 1, "stone": 2}
