"""Occupations that plow and sow."""

import pytest

from tests.games.agricola.deck.occupation_tables import (
    played,
    skip_to,
)
from tests.games.agricola.deck.tables import at, example, placing, ruling
from tests.games.agricola.positions import BEN


def crops(game):
    return {field: (crop.count, crop.good) for field, crop in game.farm().crops.items()}


def fields(game):
    return " ".join(game.farm().yard.fields)


@example("hobby_farmer")
def test_the_hobby_farmer_sows_its_vegetable_and_keeps_the_grain():
    game = played("hobby_farmer", fields="c1 c2", grain=1).script("sow vegetable c1")
    assert (crops(game), game.goods(), game.waiting_for()) == ({"c1": (2, "vegetable")}, {"grain": 1}, [BEN])


@ruling("hobby_farmer", 1)
def test_the_hobby_farmer_sows_nothing_else_and_keeps_a_vegetable_that_has_no_field():
    game = played("hobby_farmer", fields="c1 c2", grain=1, vegetable=1)
    for move in ("sow grain c1", "sow vegetable c1 c2", "sow vegetable c1 grain c2"):
        game.refused(move, "Only 1 vegetable")
    game = played("hobby_farmer", sown="c1 1 grain")
    assert (game.goods(), game.waiting_for()) == ({"vegetable": 1}, [BEN])


@ruling("hobby_farmer", 2)
@pytest.mark.parametrize("field", ["c1", "bean_field", "lettuce_patch"])
def test_the_hobby_farmers_sowing_is_a_real_one(field):
    game = played("hobby_farmer", cards="potato_dibber bean_field lettuce_patch", fields="c1")
    assert crops(game.script(f"sow vegetable {field}")) == {field: (3, "vegetable")}


def plow_driver_with_a_well():
    """Round 12 has begun, with the first food from the Well."""
    game = at("improvement", round=11, cards="plow_driver", house="stone", wood=1, stone=3)
    return skip_to(game.script("play well"), 12)


@example("plow_driver")
def test_the_plow_driver_plows_with_the_wells_food_before_anybody_is_placed():
    game = plow_driver_with_a_well().script("plow c1")
    assert (fields(game), game.goods(), game.world.workers) == ("c1", {}, {})


@ruling("plow_driver", 1)
def test_the_plow_driver_plows_once_in_each_round_without_a_person():
    game = skip_to(placing(cards="plow_driver", house="stone", food=5), 2).script("plow c1")
    assert (game.goods(), game.farm().at_home) == ({"food": 4}, 2)
    assert "plow" not in game.offers()
    assert fields(skip_to(game, 3).script("plow c2")) == "c1 c2"


@ruling("plow_driver", 1)
def test_the_plow_driver_needs_a_stone_house_and_food_which_may_have_just_arrived():
    assert "plow" in plow_driver_with_a_well().offers()
    assert "plow" not in skip_to(placing(cards="plow_driver", house="stone"), 2).offers()
    assert "plow" not in skip_to(placing(cards="plow_driver", house="clay", food=1), 2).offers()


@ruling("plow_driver", 2)
@pytest.mark.parametrize("card", ["riding_plow", "turnwrest_plow", "plow_maker"])
def test_no_plow_adds_to_the_plow_drivers_field(card):
    game = skip_to(placing(cards=f"plow_driver {card}", house="stone", food=5), 2)
    game.refused("plow c1 c2", "only one field")
    assert fields(game.script("plow c1")) == "c1"
    assert "plow" not in game.offers()


@example("plow_maker")
def test_the_plow_maker_plows_a_second_field_for_a_food_but_no_third():
    game = at("plow", cards="plow_maker", food=2)
    game.refused("plow c1 c2 c3", "only 2 fields")
    game.play("plow c1 c2")
    assert (fields(game), game.goods()) == ("c1 c2", {"food": 1})


@ruling("plow_maker", 1)
@pytest.mark.parametrize("plow", ["riding_plow", "turnwrest_plow"])
def test_the_plow_maker_adds_one_field_to_a_plows_three(plow):
    game = at("plow", cards=f"plow_maker {plow}", food=5)
    game.refused("plow c1 c2 c3 d1 d2", "only 4 fields")
    game.play("plow c1 c2 c3 d1")
    assert (fields(game), game.goods(), game.waiting_for()) == ("c1 c2 c3 d1", {"food": 4}, [BEN])


@ruling("plow_maker", 2)
def test_the_plow_makers_field_may_be_sown_at_once():
    game = at("plow_sow", cards="plow_maker", food=1, grain=2).script("plow c1 c2", "sow grain c1 c2")
    assert (crops(game), game.goods()) == ({"c1": (3, "grain"), "c2": (3, "grain")}, {})
