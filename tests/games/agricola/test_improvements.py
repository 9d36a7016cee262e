import pytest

from tests.games.agricola.positions import ANN, BEN, a_farm, at, placing

LARDER = {"vegetable": 1, "sheep": 1, "boar": 1, "cattle": 1, "stables": "e1 e2"}
COOK_IT_ALL = "convert 1 vegetable 1 sheep 1 boar 1 cattle"


def card_points(game):
    return game.view().farms[ANN].score["cards"]


@pytest.mark.parametrize(
    ("card", "cost", "points"),
    [
        ("fireplace_2", {"clay": 2}, 1),
        ("fireplace_3", {"clay": 3}, 1),
        ("cooking_hearth_4", {"clay": 4}, 1),
        ("cooking_hearth_5", {"clay": 5}, 1),
        ("clay_oven", {"clay": 3, "stone": 1}, 2),
        ("stone_oven", {"clay": 1, "stone": 3}, 3),
        ("joinery", {"wood": 2, "stone": 2}, 2),
        ("pottery", {"clay": 2, "stone": 2}, 2),
        ("basketmakers_workshop", {"reed": 2, "stone": 2}, 2),
        ("well", {"wood": 1, "stone": 3}, 4),
    ],
)
def test_a_major_improvement_has_its_printed_cost_and_points(card, cost, points):
    game = at("improvement", **cost).script(f"play {card}")
    assert (game.goods(), card_points(game)) == ({}, points)
    assert card not in game.world.majors


def test_there_is_one_copy_of_each_card():
    game = at("improvement", clay=3, ben=a_farm(cards="fireplace_2"))
    game.refused("play fireplace_2", "no longer on offer")


def buying_an_oven():
    return at("improvement", cards="fireplace_2", clay=4, stone=1, grain=3)


def test_buying_an_oven_gives_a_bake_with_all_the_cards():  # 29a
    assert buying_an_oven().script("play clay_oven", "bake 3").goods() == {"clay": 1, "food": 9}


def test_the_bake_may_be_declined():  # 29b
    assert buying_an_oven().script("play clay_oven", "done").goods() == {"clay": 1, "grain": 3}


def test_buying_a_hearth_gives_no_bake():  # 29c
    game = buying_an_oven().script("play cooking_hearth_4 for 4 clay")
    assert game.waiting_for() == [BEN]
    game.refused("bake 1", "not your turn")


def test_a_fireplace_is_the_whole_price_of_a_hearth_and_goes_back_on_offer():  # 30a
    game = at("improvement", cards="fireplace_2", clay=4).script("play cooking_hearth_5 return fireplace_2")
    assert (game.farm().cards, game.goods(), card_points(game)) == (["cooking_hearth_5"], {"clay": 4}, 1)
    game.idle_until(game.world.round + 1)
    clay = game.goods()["clay"]
    assert game.script("place improvement", "play fireplace_2").goods()["clay"] == clay - 2


def test_the_owner_of_a_fireplace_may_pay_clay_and_keep_both():  # 30b
    game = at("improvement", cards="fireplace_2", clay=4, **LARDER).script("play cooking_hearth_4 for 4 clay")
    assert (game.farm().cards, card_points(game)) == (["fireplace_2", "cooking_hearth_4"], 2)
    assert game.script(COOK_IT_ALL).goods() == {"food": 12}


def test_a_fireplace_cooks_at_lower_rates():  # 30b
    assert placing(cards="fireplace_2", **LARDER).script(COOK_IT_ALL).goods() == {"food": 9}


def test_only_a_fireplace_of_ones_own_is_returned_and_only_for_a_hearth():
    game = at("improvement", cards="fireplace_2 clay_oven", clay=4)
    game.refused("play cooking_hearth_4 return fireplace_3", "4 clay or your Fireplace (2 clay)")
    game.refused("play cooking_hearth_4 return clay_oven", "4 clay or your Fireplace (2 clay)")
    game.refused("play fireplace_3 return fireplace_2", "no card that can be returned")


@pytest.mark.parametrize(("bought", "fed"), [(6, [7, 8, 9, 10, 11]), (12, [13, 14])])
def test_the_well_gives_food_at_the_start_of_the_next_five_rounds(bought, fed):  # 31
    game = at("improvement", round=bought, wood=1, stone=3).script("play well")
    assert (game.goods(), card_points(game)) == ({}, 4)
    rounds = []
    while game.waiting_for():
        if "Ann took 1 food, thanks to the Well." in game.idle().log():
            rounds.append(game.world.round)
    assert rounds == fed
