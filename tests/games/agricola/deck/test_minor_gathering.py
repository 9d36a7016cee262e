"""Minor improvements that add to an action space."""

import pytest

from tests.games.agricola.deck.minor_tables import next_round, occupations, playing
from tests.games.agricola.deck.tables import at, example, harvest, placing, ruling
from tests.games.agricola.positions import BEN, a_farm


def fishing(cards, food=2, **parts):
    return at("fishing", cards=cards, piles={"fishing": food}, **parts)


def in_the_woods(cards, wood):
    return at("wood", cards=cards, piles={"wood": wood})


@example("fishing_rod")
def test_the_fishing_rod_adds_one_food_and_from_round_eight_two():
    assert fishing("fishing_rod", 3, round=7).goods() == {"food": 4}
    assert fishing("fishing_rod", 3, round=8).goods() == {"food": 5}


@ruling("fishing_rod", 1)
@pytest.mark.parametrize("round", [8, 14])
def test_the_fishing_rods_two_food_replace_the_one(round):
    assert fishing("fishing_rod", 1, round=round).goods() == {"food": 1 + 2}


@ruling("fishing_rod", 2)
def test_the_fisherman_does_not_double_the_fishing_rods_food():
    game = fishing("fishing_rod fisherman", 3, round=8, ben=a_farm(cards="raft")).script("take 6 food")
    assert (game.goods(), game.goods(BEN)) == ({"food": 3 * 2 + 2 - 1}, {"food": 1})


@example("raft")
def test_the_raft_adds_a_food_or_a_reed():
    assert fishing("raft").script("take food").goods() == {"food": 3}
    assert fishing("raft").script("take reed").goods() == {"food": 2, "reed": 1}


@ruling("raft", 1)
def test_the_raft_is_chosen_anew_each_time_on_top_of_the_canoe_and_the_rod():
    game = fishing("raft canoe fishing_rod").script("take reed")
    assert game.goods() == {"food": 2 + 1 + 1, "reed": 2}
    next_round(game).script("place fishing", "take food")
    assert game.goods() == {"food": 4 + (1 + 1 + 1 + 1), "reed": 3}


@example("canoe")
def test_the_canoe_adds_a_food_and_a_reed():
    assert fishing("canoe").goods() == {"food": 3, "reed": 1}


@ruling("canoe", 1)
def test_the_canoe_gives_both_goods_unasked_on_top_of_the_rod_and_the_raft():
    game = fishing("canoe fishing_rod")
    assert (game.goods(), game.waiting_for()) == ({"food": 4, "reed": 1}, [BEN])
    assert fishing("canoe raft").script("take food").goods() == {"food": 4, "reed": 1}


@example("basket")
def test_the_basket_leaves_two_wood_on_the_space_for_three_food():
    game = in_the_woods("basket", 6).script("take 4 wood 3 food")
    assert game.goods() == {"wood": 4, "food": 3}
    assert next_round(game).world.piles["wood"] == {"wood": 5}


def test_the_basket_may_be_left_at_home():
    assert in_the_woods("basket", 6).script("take 6 wood").goods() == {"wood": 6}


@ruling("basket", 1)
def test_the_basket_works_once_in_an_action_and_beside_the_mushroom_collector():
    in_the_woods("basket", 6).refused("take 2 wood 6 food", "take 4 wood 3 food")
    game = in_the_woods("basket mushroom_collector", 6).script("take 3 wood 5 food")
    assert (game.goods(), game.world.piles["wood"]) == ({"wood": 3, "food": 5}, {"wood": 3})


@ruling("basket", 2)
def test_leaving_all_the_wood_still_pays_the_woodcutter_and_the_berry_picker():
    game = in_the_woods("basket woodcutter berry_picker", 2).script("take 3 food")
    assert (game.goods(), game.world.piles["wood"]) == ({"wood": 1, "food": 4}, {"wood": 2})


@ruling("basket", 3)
@pytest.mark.parametrize(
    ("space", "moves", "goods"),
    [
        ("p4_wood_1", [], {"wood": 2}),
        ("p3_resource", ["take wood"], {"wood": 2}),
        ("p5_reed_stone_wood", [], {"wood": 2, "reed": 1, "stone": 1}),
    ],
)
def test_the_basket_needs_two_wood_that_have_accumulated(space, moves, goods):
    game = at(space, cards="basket woodcutter").script(*moves)
    assert (game.goods(), game.waiting_for()) == (goods, [BEN])


@example("corn_scoop")
def test_the_corn_scoop_adds_a_grain():
    assert at("grain", cards="corn_scoop").goods() == {"grain": 2}


@ruling("corn_scoop", 1)
def test_the_corn_scoop_adds_nothing_to_other_grain():
    assert at("day_laborer", cards="corn_scoop seasonal_worker").goods() == {"grain": 1, "food": 2}
    assert harvest(cards="corn_scoop", sown="c1 3 grain").goods() == {"grain": 1}
    cart = playing("sack_cart", round=4, cards=f"corn_scoop {occupations(2)}", wood=2)
    assert next_round(cart).goods() == {"grain": 1}


@example("quarry")
def test_the_quarry_adds_three_stone_to_the_day_laborer():
    assert at("day_laborer", cards="quarry").goods() == {"food": 2, "stone": 3}


@ruling("quarry", 1)
def test_the_quarrys_stone_brings_no_more_stone():
    game = at("day_laborer", cards="quarry stone_carrier stone_tongs")
    assert (game.goods(), game.waiting_for()) == ({"food": 2, "stone": 3}, [BEN])


@example("stone_tongs")
def test_the_stone_tongs_add_a_stone():
    assert at("stone_1", cards="stone_tongs", piles={"stone_1": 2}).goods() == {"stone": 3}


@ruling("stone_tongs", 1)
@pytest.mark.parametrize(
    ("space", "moves", "helper", "stone"),
    [
        ("p3_resource", ["take stone"], "", 1),
        ("p4_reed_stone_food", [], "", 1),
        ("p5_reed_stone_wood", [], "", 1),
        ("stone_2", [], "", 2),
        ("stone_1", [], "stone_carrier", 3),
    ],
)
def test_the_stone_tongs_work_only_on_the_stone_spaces_and_beside_the_carrier(space, moves, helper, stone):
    assert at(space, cards=f"stone_tongs {helper}").script(*moves).farm().stock["stone"] == stone


DESK = f"writing_desk {occupations(2)}"


@example("writing_desk")
def test_the_writing_desk_plays_a_second_occupation_for_two_food():
    game = at("occupation", cards=DESK, hand="tutor carpenter", food=3).script("play tutor", "play carpenter")
    assert (game.farm().cards, game.goods()) == ([*DESK.split(), "tutor", "carpenter"], {})


@ruling("writing_desk", 1)
@pytest.mark.parametrize(("space", "price"), [("occupation", 1), ("p3_occupation", 2), ("p4_occupation", 2)])
def test_the_first_occupation_at_the_desk_costs_what_the_space_asks(space, price):
    game = at(space, cards=DESK, hand="tutor carpenter", food=9)
    assert game.script("play tutor").goods() == {"food": 9 - price}
    assert game.script("play carpenter").goods() == {"food": 9 - price - 2}


@ruling("writing_desk", 1)
@pytest.mark.parametrize(("first", "food"), [("patron", 1), ("land_agent", 2)])
def test_the_first_occupation_at_the_desk_can_help_to_pay_for_the_second(first, food):
    game = at("occupation", cards=DESK, hand=f"{first} tutor", food=food).script(
        f"play {first}", "play tutor"
    )
    assert (game.farm().hand, game.goods()) == ([], {})


@ruling("writing_desk", 2)
def test_the_desk_plays_no_third_and_the_patron_and_the_chief_count_as_usual():
    game = at("occupation", cards=f"{DESK} patron", hand="tutor carpenter woodcutter")
    game.script("play tutor", "play carpenter")
    assert (game.goods(), game.waiting_for()) == ({"food": 2 - 1 + 2 - 2}, [BEN])
    assert "play" not in game.offers()

    game = at("occupation", cards=DESK, hand="tutor chief", food=6).script("play tutor", "play chief")
    assert game.goods() == {"food": 6 - 1 - 4}


@ruling("writing_desk", 3)
def test_the_desk_follows_neither_growth_nor_a_free_chiefs_daughter():
    game = at("p5_occupation_growth", round=5, cards=DESK, hand="tutor", rooms="b1", food=9).script("grow")
    assert (game.farm().people, game.waiting_for(), "play" in game.offers()) == (3, [BEN], False)

    game = placing(
        seat=BEN, cards=DESK, hand="chiefs_daughter tutor", food=9, ben=a_farm(hand="chief", food=2)
    )
    game.script("Ben place occupation", "Ben play chief", "play chiefs_daughter")
    assert (game.farm().hand, game.goods(), list(game.offers())) == (["tutor"], {"food": 9}, ["place"])
