"""Minor improvements that turn vegetables, animals and wood into food."""

import pytest

from tests.games.agricola.deck.minor_tables import cannot_play, playing, vegetables_on
from tests.games.agricola.deck.tables import at, example, harvest, placing, ruling

LARDER = {"sheep": 2, "boar": 2, "grain": 2, "vegetable": 2, "pastures": "d1, e1"}


def food_from(cards, *moves):
    """Ann is on “Sow, Bake” with a full larder, and may bake or cook."""
    return at("sow_bake", cards=cards, fields="c1", **LARDER).script(*moves).farm().stock["food"]


@example("gypsys_crock")
def test_the_crock_adds_one_food_for_a_pair_cooked_together():
    cards = "gypsys_crock fireplace_2"
    assert food_from(cards, "convert 2 sheep 1 vegetable") == 7
    assert food_from(cards, "convert 1 sheep", "convert 1 sheep", "convert 1 vegetable") == 6


@ruling("gypsys_crock", 1)
@pytest.mark.parametrize(
    ("cards", "move", "food"),
    [
        ("cooking_hearth_4", "convert 1 sheep 1 boar", 2 + 3 + 1),
        ("simple_fireplace", "convert 1 sheep 1 vegetable", 1 + 2 + 1),
        ("simple_fireplace cooking_hearth_4", "bake 1 cook 1 boar in simple_fireplace", 2 + 3 + 1),
    ],
)
def test_a_pair_in_the_crock_may_mix_goods_and_improvements(cards, move, food):
    assert food_from(f"gypsys_crock {cards}", move) == food


@ruling("gypsys_crock", 2)
@pytest.mark.parametrize(
    ("card", "move", "food"),
    [
        ("fireplace_2", "bake 2", 2 + 2 + 1),
        ("cooking_hearth_4", "bake 2", 3 + 3 + 1),
        ("fireplace_2", "bake 1 cook 1 sheep", 2 + 2 + 1),
    ],
)
def test_grain_baked_on_a_fireplace_or_a_hearth_counts_for_the_crock(card, move, food):
    assert food_from(f"gypsys_crock {card}", move) == food


@ruling("gypsys_crock", 3)
@pytest.mark.parametrize(
    ("cards", "move", "food"),
    [
        ("stone_oven", "bake 2", 4 + 4),
        ("clay_oven fireplace_2", "bake 1 cook 1 sheep", 5 + 2),
        ("clay_oven meat_seller", "convert 2 sheep 2 boar", 4 + 6),
        ("windmill fireplace_2", "convert 2 grain 1 sheep", 4 + 2),
        ("fireplace_2", "convert 2 grain 1 sheep", 2 + 2),
        ("", "convert 2 vegetable", 2),
    ],
)
def test_the_crock_ignores_what_goes_through_anything_else(cards, move, food):
    assert food_from(f"gypsys_crock {cards}", move) == food


@ruling("gypsys_crock", 3)
def test_lettuce_makes_no_pair_in_the_crock():
    lettuce = vegetables_on("lettuce_patch", 2)
    game = harvest(cards="gypsys_crock fireplace_2 lettuce_patch", crops=lettuce, sheep=1)
    assert game.script("take 4 food", "feed 1 sheep").goods() == {"food": 2}


@ruling("gypsys_crock", 4)
def test_the_crock_counts_each_batch_by_itself():
    cards = "gypsys_crock fireplace_2"
    assert food_from(cards, "convert 2 sheep 1 boar", "convert 1 boar") == 8 + 1
    assert food_from(cards, "convert 2 sheep 2 boar") == 8 + 2
    assert food_from(cards, "convert 1 sheep", "bake 1") == 4
    assert food_from(cards, "bake 1 cook 1 sheep 1 boar 1 vegetable") == 8 + 2
    assert harvest(cards=cards, sheep=1, vegetable=1).script("feed 1 sheep 1 vegetable").goods() == {
        "food": 1
    }


@example("simple_fireplace")
def test_the_simple_fireplace_cooks_sheep_for_one_food_each():
    game = at("sheep", cards="simple_fireplace", piles={"sheep": 3}).script("keep 1 sheep")
    assert game.goods() == {"sheep": 1, "food": 2}


@pytest.mark.parametrize(("good", "food"), [("vegetable", 2), ("boar", 2), ("cattle", 3)])
def test_the_simple_fireplace_cooks_the_rest_as_any_fireplace_does(good, food):
    assert placing(cards="simple_fireplace", **{good: 1}).script(f"convert 1 {good}").goods() == {
        "food": food
    }


@ruling("simple_fireplace", 1)
def test_the_simple_fireplace_is_a_fireplace_and_no_oven():
    assert food_from("simple_fireplace gypsys_crock", "bake 2") == 2 + 2 + 1
    assert food_from("simple_fireplace spices", "convert 1 vegetable") == 3
    assert playing("simple_fireplace", cards="charcoal_burner", clay=1).goods() == {"wood": 1, "food": 1}

    assert food_from("simple_fireplace meat_seller", "convert 1 sheep") == 1
    cannot_play("ceramics", "needs 1 oven", cards="simple_fireplace", clay=1)


@ruling("simple_fireplace", 2)
@pytest.mark.parametrize("hearth", ["cooking_hearth_4", "cooking_hearth_5"])
def test_the_simple_fireplace_pays_for_a_hearth_and_leaves_the_game(hearth):
    game = at("improvement", cards="simple_fireplace").script(f"play {hearth} return simple_fireplace")
    assert game.farm().cards == [hearth]
    assert "simple_fireplace" not in game.world.majors
    assert not any(farm.hand for farm in game.world.farms)


@ruling("simple_fireplace", 3)
def test_the_simple_fireplace_may_stand_beside_others():
    game = playing("simple_fireplace", cards="fireplace_2 fireplace_3", clay=1)
    assert game.farm().cards == ["fireplace_2", "fireplace_3", "simple_fireplace"]
    game = at("improvement", cards="simple_fireplace", clay=2).script("play fireplace_2")
    assert game.farm().cards == ["simple_fireplace", "fireplace_2"]


@example("spices")
def test_spices_make_two_vegetables_worth_eight_on_a_hearth():
    assert food_from("spices cooking_hearth_4", "convert 2 vegetable") == 8


@ruling("spices", 1)
@pytest.mark.parametrize("card", ["fireplace_2", "simple_fireplace"])
def test_spices_pay_for_each_vegetable_and_for_nothing_else(card):
    assert food_from(f"spices {card}", "convert 2 vegetable 1 boar") == 3 + 3 + 2


@ruling("spices", 2)
def test_spices_add_nothing_to_a_raw_vegetable_or_to_lettuce():
    assert food_from("spices", "convert 1 vegetable") == 1
    game = harvest(cards="spices fireplace_2 lettuce_patch", crops=vegetables_on("lettuce_patch", 2), grain=1)
    assert game.script("take 4 food").goods() == {"grain": 1, "food": 4}


@example("plane")
def test_the_plane_makes_the_joinery_give_three_food_for_one_wood_or_four_for_two():
    farm = {"cards": "plane joinery", "wood": 2, "food": 4}
    assert harvest(**farm).script("feed 1 wood").goods() == {"wood": 1, "food": 3}
    assert harvest(**farm).script("feed 2 wood").goods() == {"food": 4}


@ruling("plane", 1)
def test_the_plane_never_gives_five_food():
    game = harvest(cards="plane joinery", wood=3, food=4)
    game.refused("feed 3 wood", "only 2 wood")
    assert game.script("feed 2 wood").goods() == {"wood": 1, "food": 4}
    game = harvest(cards="plane joinery", wood=3, food=4).script("convert 1 wood", "convert 1 wood")
    game.refused("feed 1 wood", "You have made this harvest’s exchange")
    assert game.script("feed").goods() == {"wood": 1, "food": 4}


@ruling("plane", 2)
def test_the_plane_needs_the_joinery_and_does_not_help_the_turner():
    harvest(cards="plane", wood=2, grain=1, food=4).refused("feed 1 wood", "no card that turns wood")
    assert harvest(cards="plane turner", wood=2, food=4).script("feed 2 wood").goods() == {"food": 2}
    assert placing(cards="plane joinery turner", wood=2).script("convert 2 wood").goods() == {"food": 2}
