"""Minor improvements that act once and pass to the left."""

import pytest

from games.agricola.rules.fences import fences_used
from tests.games.agricola.deck.minor_tables import cannot_play, playing, was_passed_on
from tests.games.agricola.deck.tables import example, ruling
from tests.games.agricola.positions import BEN

BIG_PASTURE = "c1 c2 c3 d1 d2 d3 e1 e2"


@example("field")
def test_the_field_plows_one_field_and_is_passed_on():
    game = playing("field", food=2, fields="c1").script("plow c2")
    assert (game.goods(), game.farm().yard.fields) == ({"food": 1}, ("c1", "c2"))
    assert was_passed_on(game, "field")


@ruling("field", 1)
@pytest.mark.parametrize("card", ["riding_plow", "turnwrest_plow", "plow_maker"])
def test_no_plow_adds_to_the_field(card):
    game = playing("field", cards=card, food=3)
    game.refused("plow c1 c2", "only one field")
    assert (game.script("plow c1").waiting_for(), game.goods()) == ([BEN], {"food": 2})


@example("building_material")
def test_building_material_gives_a_clay_and_is_passed_on():
    game = playing("building_material").script("take clay")
    assert game.goods() == {"clay": 1}
    assert was_passed_on(game, "building_material")


@ruling("building_material", 1)
@pytest.mark.parametrize(("good", "goods"), [("wood", {"wood": 1, "food": 1}), ("clay", {"clay": 1})])
def test_building_material_pays_only_the_berry_picker_and_only_for_wood(good, goods):
    cards = "woodcutter clay_mixer basket mushroom_collector berry_picker"
    game = playing("building_material", cards=cards).script(f"take {good}")
    assert (game.goods(), game.waiting_for()) == (goods, [BEN])


@example("market_stall")
def test_the_market_stall_swaps_a_grain_for_a_vegetable_and_is_passed_on():
    game = playing("market_stall", grain=1)
    assert game.goods() == {"vegetable": 1}
    assert was_passed_on(game, "market_stall")


@ruling("market_stall", 1)
def test_grain_on_a_field_cannot_pay_for_the_market_stall():
    cannot_play("market_stall", "1 grain", sown="c1 3 grain")


@ruling("market_stall", 2)
def test_the_market_stalls_vegetable_does_not_pay_the_land_agent():
    assert playing("market_stall", cards="land_agent", grain=1).goods() == {"vegetable": 1}


@example("mini_pasture")
def test_the_mini_pasture_fences_one_space_without_wood_and_is_passed_on():
    game = playing("mini_pasture", pastures="e1", food=2, wood=3).script("fence e2")
    assert (game.pastures(), fences_used(game.farm().yard), game.goods()) == ({"e1", "e2"}, 7, {"wood": 3})
    assert was_passed_on(game, "mini_pasture")


@ruling("mini_pasture", 1)
def test_the_mini_pasture_divides_no_pasture_but_may_hold_a_stable():
    game = playing("mini_pasture", pastures="d1 e1", stables="e2", food=2)
    game.refused("fence e1", "outside your others")
    assert game.script("fence e2").pastures() == {"d1 e1", "e2"}


@ruling("mini_pasture", 2)
def test_the_mini_pasture_must_touch_the_others_and_uses_up_fences():
    playing("mini_pasture", pastures="e1", food=2).refused("fence c3", "touch")
    assert playing("mini_pasture", food=2).script("fence c3").pastures() == {"c3"}

    with_twelve = playing("mini_pasture", pastures=f"{BIG_PASTURE} e3", food=2)
    assert fences_used(with_twelve.script("fence b1").farm().yard) == 15
    cannot_play("mini_pasture", "1 fence", pastures=f"{BIG_PASTURE}, e3", food=2)


@ruling("mini_pasture", 3)
def test_the_mini_pasture_pays_the_farmer_and_the_stablehand():
    assert playing("mini_pasture", cards="farmer", food=2).script("fence e1").goods() == {"boar": 1}
    game = playing("mini_pasture", cards="stablehand", food=2).script("fence e1", "stables e1")
    assert (game.farm().yard.stables, game.goods()) == (("e1",), {})


@ruling("mini_pasture", 3)
def test_the_hedge_keepers_fences_may_join_the_mini_pasture_to_the_others():
    game = playing("mini_pasture", cards="hedge_keeper", pastures="c1", food=2)
    game.refused("fence c3", "touch")
    game.refused("fence c2 + c3 + d1", "up to 3 fences more")
    game.play("fence c2 + c3")
    assert (game.pastures(), game.goods()) == ({"c1", "c2", "c3"}, {})


@ruling("mini_pasture", 4)
def test_wood_buys_no_more_fences_with_the_mini_pasture():
    game = playing("mini_pasture", food=2, wood=15)
    game.refused("fence e1 e2", "one pasture of 1 square")
    game.refused("fence e1 + e2", "one pasture of 1 square")
    assert (game.script("fence e1").waiting_for(), game.goods()) == ([BEN], {"wood": 15})


@example("helpful_neighbors")
def test_helpful_neighbors_swap_a_clay_for_a_stone_and_are_passed_on():
    game = playing("helpful_neighbors", clay=1).script("take stone")
    assert game.goods() == {"stone": 1}
    assert was_passed_on(game, "helpful_neighbors")


@ruling("helpful_neighbors", 1)
@pytest.mark.parametrize(("paid", "kept"), [("wood", "clay"), ("clay", "wood")])
@pytest.mark.parametrize("good", ["stone", "reed"])
def test_either_payment_buys_exactly_one_of_either_good_from_the_neighbors(paid, kept, good):
    game = playing(
        f"helpful_neighbors for 1 {paid}", cards="stone_carrier stone_tongs", wood=1, clay=1, food=1
    )
    game.play(f"take {good}")
    assert (game.goods(), game.waiting_for()) == ({kept: 1, good: 1, "food": 1}, [BEN])


@example("stable")
def test_the_stable_builds_one_stable_and_is_passed_on():
    game = playing("stable", wood=1).script("stables e3")
    assert (game.farm().yard.stables, game.goods()) == (("e3",), {})
    assert was_passed_on(game, "stable")


@ruling("stable", 1)
def test_the_stable_is_one_of_the_four_and_pays_the_stockman():
    cannot_play("stable", "all 4 of your stables", stables="b3 c3 d3 e3", wood=1)
    game = playing("stable", cards="stockman", stables="d3", wood=1).script("stables e3")
    assert game.goods() == {"cattle": 1}


@example("cattle_market")
def test_the_cattle_market_swaps_a_sheep_for_a_cattle_and_is_passed_on():
    game = playing("cattle_market", sheep=1)
    assert game.goods() == {"cattle": 1}
    assert was_passed_on(game, "cattle_market")


@ruling("cattle_market", 1)
def test_the_cattle_market_takes_one_sheep_uncooked_and_frees_its_place():
    game = playing("cattle_market", cards="fireplace_2", sheep=3, pastures="e1")
    assert (game.goods(), game.waiting_for()) == ({"sheep": 2, "cattle": 1}, [BEN])


@ruling("cattle_market", 2)
def test_the_cattle_from_the_market_may_be_cooked_without_being_housed():
    game = playing("cattle_market", cards="fireplace_2", sheep=2, boar=1, pastures="e1")
    assert game.script("keep 1 sheep 1 boar").goods() == {"sheep": 1, "boar": 1, "food": 3}
