"""Occupations that bake, or profit when somebody does."""

import pytest

from tests.games.agricola.deck.occupation_tables import (
    harvest_of,
    played,
    skip_to,
    used,
)
from tests.games.agricola.deck.tables import at, example, harvest, placing, ruling
from tests.games.agricola.positions import ANN, BEN, CAT, a_farm


def ben_bakes(loaves=1, **parts):
    ben = a_farm(cards="stone_oven", grain=loaves)
    return placing("sow_bake", seat=BEN, ben=ben, **parts).script("Ben place sow_bake", f"Ben bake {loaves}")


@example("master_baker")
def test_the_master_baker_bakes_after_another_player_and_earns_more_from_her_own_bake():
    game = ben_bakes(cards="master_baker clay_oven", grain=2).script("bake 1")
    assert game.goods() == {"grain": 1, "food": 5}
    game = skip_to(game, 2).script("place sow_bake", "bake 1")
    assert game.goods() == {"food": 5 + 6}


@ruling("master_baker", 1)
@pytest.mark.parametrize("ann", [{"cards": "master_baker", "grain": 1}, {"cards": "master_baker clay_oven"}])
def test_the_master_baker_needs_her_own_oven_and_grain(ann):
    assert "bake" not in ben_bakes(2, **ann).offers()


@ruling("master_baker", 1)
def test_the_master_baker_does_not_bake_after_a_player_who_only_sows():
    ben = a_farm(cards="stone_oven", grain=2, fields="c1")
    game = placing("sow_bake", seat=BEN, ben=ben, cards="master_baker clay_oven", grain=1)
    game.script("Ben place sow_bake", "Ben sow grain c1", "Ben done")
    assert "bake" not in game.offers()


@ruling("master_baker", 2)
@pytest.mark.parametrize(("space", "card"), [("improvement", "clay_oven"), ("occupation", "baker")])
def test_the_master_baker_follows_a_bake_from_a_new_oven_or_the_baker(space, card):
    ben = a_farm(cards="fireplace_2", hand="baker", grain=1, clay=3, stone=1)
    game = placing(space, seat=BEN, ben=ben, cards="master_baker stone_oven", grain=1)
    game.script(f"Ben place {space}", f"Ben play {card}", "Ben bake 1", "bake 1")
    assert game.goods() == {"food": 4}


@ruling("master_baker", 2)
def test_the_master_bakers_own_bakes_from_a_new_oven_or_the_baker_earn_the_extra_food():
    oven = used("improvement", "play clay_oven", "bake 1", cards="master_baker", grain=1, clay=3, stone=1)
    baker = played("baker", cards="master_baker clay_oven", grain=1, food=1).script("bake 1")
    assert oven == baker.goods() == {"food": 6}


@ruling("master_baker", 3)
def test_the_bake_that_the_master_baker_grants_pays_the_millstone_and_the_bread_seller():
    game = ben_bakes(cards="master_baker clay_oven millstone", grain=1, cat=a_farm(cards="bread_seller"))
    game.play("bake 1")
    assert (game.goods(), game.goods(CAT)) == ({"food": 5 + 2}, {"food": 1 + 1})


@example("baker")
def test_the_baker_feeds_the_family_on_the_grain_just_reaped():
    game = harvest(cards="baker clay_oven", sown="c1 1 grain").script("bake 1").idle_until(5)
    assert (game.goods(), game.farm().begging) == ({"food": 1}, 0)


@ruling("baker", 1)
def test_the_baker_may_be_played_without_an_oven_but_bakes_only_with_one():
    without = played("baker", grain=1)
    assert (without.farm().cards, without.goods(), without.waiting_for()) == (["baker"], {"grain": 1}, [BEN])
    assert "bake" not in harvest_of(without, 4).offers()
    assert played("baker", cards="clay_oven", grain=1).script("bake 1").goods() == {"food": 5}


@ruling("baker", 2)
def test_the_baker_bakes_once_in_a_harvest():
    game = harvest(cards="baker fireplace_2 millstone", sown="c1 1 grain, c2 1 grain").script("bake 1")
    assert game.goods() == {"grain": 1, "food": 2 + 2}
    assert "bake" not in game.offers()


@ruling("baker", 3)
def test_nobody_pays_food_until_the_bakers_bake_and_all_that_follows_from_it_are_done():
    game = harvest(
        cards="baker stone_oven",
        grain=2,
        ben=a_farm(cards="bread_seller", food=1),
        cat=a_farm(cards="master_baker clay_oven", grain=1),
    )
    assert game.waiting_for() == [ANN]
    game.play("bake 2")
    assert not any(farm.fed for farm in game.world.farms)
    game.script("Cat bake 1").idle_until(5)
    assert (game.goods(BEN), game.farm(BEN).begging) == ({}, 0)  # 1 + 2 + 1 food feeds two people
    assert (game.goods(), game.goods(CAT)) == ({"food": 8 - 4}, {"food": 5 - 4})


@example("bread_seller")
def test_the_bread_seller_gains_food_for_each_grain_that_another_player_bakes():
    game = ben_bakes(2, cards="bread_seller")
    assert (game.goods(BEN), game.goods()) == ({"food": 8}, {"food": 2})


@ruling("bread_seller", 1)
def test_the_bread_sellers_food_costs_the_baking_player_nothing():
    game = ben_bakes(cards="bread_seller")
    assert (game.goods(BEN), game.goods()) == ({"food": 4}, {"food": 1})
    assert used("sow_bake", "bake 2", cards="bread_seller stone_oven", grain=2) == {"food": 8 + 2}


@ruling("bread_seller", 2)
@pytest.mark.parametrize(("card", "food"), [("windmill", 2), ("master_brewer", 3), ("", 1)])
def test_the_bread_seller_ignores_grain_that_is_milled_brewed_or_eaten_raw(card, food):
    game = harvest(cards="bread_seller", food=4, ben=a_farm(cards=card, grain=1, food=4))
    game.script("Ben feed 1 grain")
    assert (game.goods(BEN), game.goods()) == ({"food": food}, {})


@example("master_brewer")
def test_the_master_brewer_brews_one_grain_and_the_other_is_eaten_raw():
    game = harvest(cards="master_brewer", grain=2).script("feed 2 grain")
    assert (game.goods(), game.farm().begging) == ({}, 0)


@ruling("master_brewer", 1)
def test_brewing_is_not_baking():
    ben = a_farm(cards="master_baker clay_oven", grain=1)
    game = harvest(cards="master_brewer millstone bread_seller", grain=1, food=4, ben=ben)
    assert game.script("feed 1 grain").goods() == {"food": 3}
    assert "bake" not in game.offers(BEN)
    both = harvest(cards="master_brewer master_baker", grain=1, food=4)
    assert both.script("feed 1 grain").goods() == {"food": 3}


@example("charcoal_burner")
def test_the_charcoal_burner_gains_from_a_rivals_fireplace_and_again_from_his_hearth():
    game = placing("improvement", first=BEN, cards="charcoal_burner", ben=a_farm(clay=2))
    game.script("Ben place improvement", "Ben play fireplace_2")
    game = skip_to(game, 2).script("Ben place improvement", "Ben play cooking_hearth_4 return fireplace_2")
    assert game.goods() == {"wood": 2, "food": 2}


def burner_gains(move, **ben):
    game = placing("improvement", seat=BEN, cards="charcoal_burner", ben=a_farm(**ben))
    return game.script("Ben place improvement", f"Ben play {move}").goods()


@ruling("charcoal_burner", 1)
@pytest.mark.parametrize(
    "card",
    ["fireplace_3", "cooking_hearth_5", "clay_oven", "stone_oven", "simple_fireplace", "wood_fired_oven"],
)
def test_every_baking_improvement_pays_the_charcoal_burner(card):
    hand = "simple_fireplace wood_fired_oven"
    assert burner_gains(card, hand=hand, wood=3, clay=5, stone=3) == {"wood": 1, "food": 1}


@ruling("charcoal_burner", 1)
@pytest.mark.parametrize("card", ["windmill", "millstone", "baking_tray", "pottery"])
def test_no_other_improvement_pays_the_charcoal_burner(card):
    assert burner_gains(card, hand="windmill millstone baking_tray", wood=3, clay=2, stone=2) == {}


@ruling("charcoal_burner", 2)
@pytest.mark.parametrize(("old", "new"), [("fireplace_2", "cooking_hearth_4"), ("clay_oven", "bakers_oven")])
def test_trading_up_pays_the_charcoal_burner_and_so_does_buying_what_was_given_back(old, new):
    ben = a_farm(cards=old, hand="bakers_oven", clay=3, stone=1)
    game = placing("improvement", first=BEN, cards="charcoal_burner", ben=ben)
    game.script("Ben place improvement", f"Ben play {new} return {old}")
    assert game.goods() == {"wood": 1, "food": 1}
    game = skip_to(game, 2).script("Ben place improvement", f"Ben play {old}")
    assert game.goods() == {"wood": 2, "food": 2}


@ruling("charcoal_burner", 3)
def test_the_charcoal_burner_gains_nothing_for_old_cards_and_cannot_pay_with_the_wood_to_come():
    assert played("charcoal_burner", cards="clay_oven", ben=a_farm(cards="fireplace_2")).goods() == {}
    burner = {"cards": "charcoal_burner", "hand": "wood_fired_oven spices", "stone": 1}
    at("improvement", wood=2, **burner).refused("play wood_fired_oven", "3 wood")
    assert used("improvement", "play wood_fired_oven", wood=3, **burner) == {"wood": 1, "food": 1}
