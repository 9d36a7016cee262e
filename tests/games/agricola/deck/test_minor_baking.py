"""Minor improvements for grain and ovens."""

import pytest

from tests.games.agricola.deck.minor_tables import cannot_play, card_points, next_round, playing
from tests.games.agricola.deck.tables import at, example, harvest, placing, ruling
from tests.games.agricola.positions import BEN, a_farm


@example("bakers_oven")
def test_the_bakers_oven_replaces_an_oven_and_bakes_two_grain_at_once():
    game = at("improvement", hand="bakers_oven", cards="clay_oven", grain=3)
    assert card_points(game) == 2
    game.play("play bakers_oven")
    game.refused("bake 3", "only 2 grain")
    game.play("bake 2")
    assert (game.goods(), card_points(game)) == ({"grain": 1, "food": 10}, 3)
    assert "clay_oven" in game.world.majors


@ruling("bakers_oven", 1)
@pytest.mark.parametrize(
    ("oven", "on_sale"), [("clay_oven", True), ("stone_oven", True), ("wood_fired_oven", False)]
)
def test_any_oven_pays_for_the_bakers_oven_and_takes_its_points_with_it(oven, on_sale):
    game = playing(f"bakers_oven return {oven}", cards=oven)
    assert (game.farm().cards, card_points(game)) == (["bakers_oven"], 3)
    assert (oven in game.world.majors) == on_sale
    assert not any(farm.hand for farm in game.world.farms)


@ruling("bakers_oven", 2)
def test_the_bakers_ovens_first_bake_uses_the_other_improvements_but_not_the_oven_given_up():
    game = playing("bakers_oven", cards="clay_oven fireplace_2", grain=3).script("bake 3")
    assert game.goods() == {"food": 5 + 5 + 2}


@ruling("bakers_oven", 3)
@pytest.mark.parametrize("card", ["fireplace_2", "cooking_hearth_4", "simple_fireplace"])
def test_a_fireplace_or_a_hearth_cannot_pay_for_the_bakers_oven(card):
    cannot_play(f"bakers_oven return {card}", "1 oven", cards=card)
    cannot_play(f"bakers_oven return {card}", "Clay Oven", cards=f"{card} clay_oven")


@example("baking_tray")
def test_the_baking_tray_buys_the_clay_oven_on_start_player_without_the_stone():
    game = at("start_player", cards="baking_tray", clay=3, grain=1).script("play clay_oven")
    assert (game.farm().cards, game.goods()) == (["baking_tray", "clay_oven"], {"grain": 1})
    assert game.script("bake 1").goods() == {"food": 5}


@pytest.mark.parametrize(("price", "left"), [("2 wood 1 stone", {"wood": 1}), ("3 wood", {"stone": 1})])
def test_the_baking_tray_leaves_any_one_resource_out_of_the_wood_fired_oven(price, left):
    assert playing(f"wood_fired_oven for {price}", cards="baking_tray", wood=3, stone=1).goods() == left


@ruling("baking_tray", 1)
@pytest.mark.parametrize("space", ["start_player", "growth_minor"])
@pytest.mark.parametrize(("oven", "other"), [("clay_oven", "stone_oven"), ("stone_oven", "clay_oven")])
def test_the_baking_tray_lets_a_minor_action_buy_an_oven_that_is_still_on_sale(space, oven, other):
    game = at(space, cards="baking_tray", rooms="b1", clay=3, stone=3, ben=a_farm(cards=other))
    game.refused(f"play {other}", "no longer on offer")
    game.refused("play fireplace_2", "major improvement")
    assert game.script(f"play {oven}").farm().cards == ["baking_tray", oven]


@ruling("baking_tray", 2)
@pytest.mark.parametrize("price", [{"clay": 1, "stone": 1}, {"stone": 2}])
def test_the_baking_tray_and_the_stonecutter_each_take_one_off(price):
    game = at("improvement", cards="baking_tray stonecutter", **price).script("play stone_oven")
    assert ("stone_oven" in game.farm().cards, game.goods()) == (True, {})


@ruling("baking_tray", 3)
def test_the_baking_tray_refunds_nothing_and_its_ovens_go_back_on_sale():
    assert playing("baking_tray", cards="clay_oven stone_oven", wood=1).goods() == {}

    game = placing("improvement", players=1, cards="baking_tray", hand="bakers_oven", clay=3)
    game.script("place start_player", "play clay_oven", "done")
    assert "clay_oven" not in game.world.majors
    assert "clay_oven" in game.script("place improvement", "play bakers_oven").world.majors


@example("wood_fired_oven")
def test_the_wood_fired_oven_bakes_at_once_beside_the_clay_oven():
    game = playing("wood_fired_oven", cards="clay_oven", wood=3, stone=1, grain=3).script("bake 3")
    assert game.goods() == {"food": 11}


@ruling("wood_fired_oven", 1)
@pytest.mark.parametrize("wood", [0, 2])
def test_the_wood_fired_oven_burns_no_wood(wood):
    stock = at("sow_bake", cards="wood_fired_oven", grain=4, wood=wood).script("bake 4").farm().stock
    assert (stock["food"], stock["wood"]) == (12, wood)


@ruling("wood_fired_oven", 2)
def test_the_wood_fired_oven_is_an_oven_and_cooks_nothing():
    butcher = placing(cards="wood_fired_oven meat_seller", boar=1)
    assert butcher.script("convert 1 boar").goods() == {"food": 3}
    assert "ceramics" in playing("ceramics", cards="wood_fired_oven", clay=1).farm().cards
    assert playing("bakers_oven", cards="wood_fired_oven").farm().cards == ["bakers_oven"]

    game = placing(cards="wood_fired_oven", boar=1, vegetable=1)
    game.refused("convert 1 boar", "You need a Fireplace")
    assert game.script("convert 1 vegetable").goods() == {"boar": 1, "food": 1}


@example("ceramics")
def test_ceramics_gives_food_and_later_a_free_pottery_on_start_player():
    game = playing("ceramics", cards="clay_oven", clay=1)
    assert game.goods() == {"food": 2}
    next_round(game).script("place start_player", "play pottery")
    assert ("pottery" in game.farm().cards, game.goods()) == (True, {"food": 2})


@ruling("ceramics", 1)
def test_the_free_pottery_takes_an_action_of_its_own_and_must_be_on_sale():
    game = playing("ceramics", cards="clay_oven", clay=1)
    assert ("pottery" in game.world.majors, game.waiting_for()) == (True, [BEN])
    assert "pottery" in at("improvement", cards="ceramics").script("play pottery").farm().cards

    too_late = at("improvement", cards="ceramics", hand="spices", ben=a_farm(cards="pottery"))
    too_late.refused("play pottery", "no longer on offer")


@ruling("ceramics", 2)
def test_ceramics_needs_an_oven_and_keeps_it():
    cannot_play("ceramics", "needs 1 oven", cards="fireplace_2", clay=1)
    assert playing("ceramics", cards="stone_oven", clay=1).farm().cards == ["stone_oven", "ceramics"]


@example("millstone")
def test_the_millstone_adds_two_food_to_a_bake():
    assert at("sow_bake", cards="millstone fireplace_2", grain=3).script("bake 3").goods() == {"food": 8}


@ruling("millstone", 1)
def test_the_millstone_pays_once_for_a_bake_and_not_without_one():
    farm = {"cards": "millstone clay_oven stone_oven fireplace_2", "grain": 4, "fields": "c1"}
    assert at("sow_bake", **farm).script("bake 4").goods() == {"food": 5 + 8 + 2 + 2}
    assert at("sow_bake", **farm).script("sow grain c1", "done").goods() == {"grain": 3}


@ruling("millstone", 2)
def test_the_millstone_pays_for_bakes_from_cards_but_not_for_milling_or_brewing():
    new_oven = playing("wood_fired_oven", cards="millstone", wood=3, stone=1, grain=1)
    assert new_oven.script("bake 1").goods() == {"food": 3 + 2}
    baker = at("occupation", cards="millstone fireplace_2", hand="baker", grain=1)
    assert baker.script("play baker", "bake 1").goods() == {"food": 2 + 2}

    assert placing(cards="millstone windmill", grain=1).script("convert 1 grain").goods() == {"food": 2}
    brewer = harvest(cards="millstone master_brewer", grain=1, food=4)
    assert brewer.script("feed 1 grain").goods() == {"food": 3}


@example("windmill")
def test_the_windmill_feeds_two_adults_on_two_grain():
    game = harvest(cards="windmill", grain=3).script("feed 2 grain")
    assert (game.goods(), game.farm().begging) == ({"grain": 1}, 0)


@ruling("windmill", 1)
def test_milling_is_no_bake_and_the_windmill_no_baking_improvement():
    watcher = a_farm(cards="bread_seller master_baker charcoal_burner fireplace_2", grain=1)
    game = playing("windmill", cards="millstone", wood=3, stone=1, grain=2, fields="c1", ben=watcher)
    game.play("convert 1 grain")
    assert (game.goods(), game.goods(BEN)) == ({"grain": 1, "food": 2}, {"grain": 1})
    assert "bake" not in game.offers(BEN)
    at("sow_bake", cards="windmill", grain=1, fields="c1").refused("bake 1", "Baking needs")


@ruling("windmill", 2)
def test_the_windmill_cannot_reach_grain_on_a_field():
    game = placing(cards="windmill", grain=1, sown="c1 3 grain")
    game.refused("convert 2 grain", "you have 1 grain in your supply")
    game.play("convert 1 grain")
    assert (game.goods(), game.farm().growing("grain")) == ({"food": 2}, 3)
