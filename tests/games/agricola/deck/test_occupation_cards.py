"""Occupations that change how other cards are played, or pay for playing them."""

import pytest

from tests.games.agricola.deck.occupation_tables import (
    played,
    skip_to,
    turn_of,
    used,
)
from tests.games.agricola.deck.tables import at, example, placing, ruling
from tests.games.agricola.positions import BEN, a_farm


@example("academic")
def test_the_academic_and_one_other_occupation_make_three():
    game = at("improvement", cards="academic tutor", hand="fruit_tree quarry")
    game.refused("play quarry", "4 occupations")
    assert "fruit_tree" in game.script("play fruit_tree").farm().cards


@ruling("academic", 1)
def test_the_academic_alone_rules_out_a_rivals_outhouse():
    def builder(ben):
        rivals = {"ben": a_farm(cards=ben), "cat": a_farm(cards="maid tutor")}
        return at("improvement", hand="outhouse spices", wood=1, clay=1, **rivals)

    builder("academic").refused("play outhouse", "at most 1 occupation")
    assert builder("woodcutter").script("play outhouse").farm().cards == ["outhouse"]


@ruling("academic", 2)
def test_the_patron_pays_once_for_the_academic():
    assert played("academic", cards="patron").goods() == {"food": 2 - 1}


@ruling("academic", 3)
def test_the_occupation_after_the_academic_is_priced_as_the_second():
    assert used("p4_occupation", "play tutor", cards="academic", hand="tutor", food=2) == {"food": 1}


@example("patron")
def test_the_patron_pays_for_the_next_occupation_and_leaves_a_food_over():
    assert played("tutor", cards="patron").goods() == {"food": 1}


@ruling("patron", 1)
def test_the_patron_pays_nothing_for_itself_but_makes_the_next_occupation_affordable():
    assert played("patron").goods() == {}
    game = at("p4_occupation", cards="patron maid", hand="tutor chief")
    game.refused("play chief", "4 food")
    assert (game.script("play tutor").goods(), game.farm().hand) == ({}, ["chief"])


@ruling("patron", 2)
def test_the_patron_pays_for_both_cards_of_the_writing_desk_and_for_a_free_chiefs_daughter():
    game = played("tutor", hand="maid", cards="patron writing_desk").script("play maid")
    assert game.goods() == {"food": 2 - 1 + 2 - 2}
    game = placing(seat=BEN, cards="patron", hand="chiefs_daughter", ben=a_farm(hand="chief", food=2))
    assert game.script("Ben place occupation", "Ben play chief", "play chiefs_daughter").goods() == {
        "food": 2
    }


@example("merchant")
def test_the_merchant_buys_a_fireplace_and_trades_it_up_in_one_turn():
    game = at("improvement", cards="merchant", food=1, clay=2)
    game.script("play fireplace_2", "play cooking_hearth_4 return fireplace_2")
    assert (game.farm().cards, game.goods()) == (["merchant", "cooking_hearth_4"], {})


@ruling("merchant", 1)
@pytest.mark.parametrize("space", ["improvement", "renovate_improvement"])
@pytest.mark.parametrize("cards", ["fireplace_2 spices", "spices fireplace_2", "fireplace_2 fireplace_3"])
def test_the_merchant_mixes_major_and_minor_where_the_space_allows_both(space, cards):
    game = at(space, cards="merchant", hand="spices", food=1, clay=7, reed=1)
    game.script(*(f"play {card}" for card in cards.split()))
    assert game.farm().cards == ["merchant", *cards.split()]


@ruling("merchant", 1)
@pytest.mark.parametrize("space", ["start_player", "growth_minor"])
@pytest.mark.parametrize(
    ("first", "second"), [("spices", "clogs"), ("baking_tray", "clay_oven"), ("ceramics", "pottery")]
)
def test_the_merchants_second_card_is_minor_or_sold_as_one_where_the_space_allows_no_other(
    space, first, second
):
    hand = "spices clogs baking_tray ceramics"
    game = at(space, cards="merchant stone_oven", hand=hand, rooms="b1", food=1, wood=1, clay=3)
    game.play(f"play {first}")
    game.refused("play fireplace_2", "major improvement")
    assert game.script(f"play {second}").farm().cards[2:] == [first, second]


@ruling("merchant", 2)
def test_the_merchant_repeats_only_the_improvement_and_pays_its_cost():
    merchant = {"cards": "merchant", "hand": "spices clogs", "food": 2, "wood": 1}
    game = at("growth_minor", rooms="b1 b2", **merchant).script("play spices", "play clogs")
    assert (game.farm().people, game.goods(), game.waiting_for()) == (3, {"food": 1}, [BEN])
    game = at("renovate_improvement", clay=2, stone=2, reed=2, **merchant).script("play spices", "play clogs")
    assert (game.farm().house, game.waiting_for()) == ("clay", [BEN])
    assert game.goods() == {"food": 1, "stone": 2, "reed": 1}


@ruling("merchant", 3)
def test_the_merchants_first_card_may_pay_for_the_second_or_meet_its_prerequisite():
    game = at("improvement", cards="merchant", hand="ceramics", clay=4, stone=1, grain=1)
    game.script("play clay_oven", "bake 1", "play ceramics")
    assert game.goods() == {"food": 5 - 1 + 2}
    game = at("improvement", cards="merchant", hand="building_material", clay=1, food=1)
    game.script("play building_material", "take clay", "play fireplace_2")
    assert (game.farm().cards, game.goods()) == (["merchant", "fireplace_2"], {})


@ruling("merchant", 4)
@pytest.mark.parametrize("space", ["improvement", "start_player"])
def test_the_merchant_plays_no_third_improvement(space):
    game = at(space, cards="merchant", hand="spices clogs plane", food=5, wood=2)
    game.script("play spices", "play clogs")
    assert (game.farm().hand, "play" in game.offers()) == (["plane"], False)


@example("guildmaster")
def test_the_guildmaster_gains_two_for_an_old_workshop_and_four_for_each_new_card():
    game = played("guildmaster", hand="potter", cards="joinery", round=4, food=1, stone=2)
    assert game.goods() == {"wood": 2, "food": 1, "stone": 2}
    game = skip_to(game, 5).script("place occupation", "play potter")
    assert game.goods() == {"wood": 2, "clay": 4, "stone": 2}
    turn_of(game).script("place improvement", "play pottery")
    assert game.goods() == {"wood": 2, "clay": 4 - 2 + 4}


@ruling("guildmaster", 1)
def test_the_guildmaster_ignores_a_rivals_cards_and_pays_too_late_to_buy_with():
    game = played("guildmaster", round=4, ben=a_farm(cards="pottery", wood=2, stone=2))
    assert game.script("Ben place improvement", "Ben play joinery").goods() == {}
    game = at("improvement", cards="guildmaster", wood=1, stone=2, clay=2)
    game.refused("play joinery", "2 wood")


@ruling("guildmaster", 2)
def test_each_card_pays_the_guildmaster_separately():
    old = "joinery pottery potter basketmakers_workshop basketmaker"
    assert played("guildmaster", cards=old, food=1).goods() == {"wood": 2, "clay": 4, "reed": 4}
    game = played("basketmaker", cards="guildmaster", round=4, food=1, stone=2)
    turn_of(game).script("place improvement", "play basketmakers_workshop")
    assert game.goods() == {"reed": 3 - 2 + 3}


@ruling("guildmaster", 2)
def test_a_workshop_pays_the_guildmaster_again_when_bought_anew_and_even_when_free():
    game = at("improvement", cards="guildmaster spices", hand="madonna_statue", wood=2, stone=4)
    turn_of(game.script("play joinery"))
    game.script("place start_player", "play madonna_statue return joinery spices", "done")
    game = skip_to(game, 2).script("place improvement", "play joinery")
    assert game.goods() == {"wood": 2 - 2 + 4 - 2 + 4}
    assert used("start_player", "play pottery", cards="guildmaster ceramics") == {"clay": 4}


@ruling("guildmaster", 3)
def test_no_other_craftsman_pays_the_guildmaster_in_the_cabinetmakers_place():
    at("occupation", hand="turner").refused("play cabinetmaker", "cabinetmaker")
    assert played("guildmaster", cards="turner carpenter plane", food=1).goods() == {}
    assert played("turner", cards="guildmaster", food=1).goods() == {}
