"""Occupations that bring more crops, food or animals from the action spaces."""

import pytest

from tests.games.agricola.deck.occupation_tables import (
    played,
    skip_to,
    turn_of,
    used,
)
from tests.games.agricola.deck.tables import at, example, ruling
from tests.games.agricola.positions import ANN, BEN, CAT, a_farm

TRAVELING = ["p4_traveling", "p5_room_traveling"]


def traveling(space, food, **parts):
    """Ann, who cannot build a room, has joined the Traveling Players."""
    return at(space, piles={space: food}, **parts)


@example("land_agent")
def test_the_land_agent_brings_a_vegetable_and_later_a_grain_with_the_next():
    game = played("land_agent", round=9)
    assert game.goods() == {"vegetable": 1}
    assert turn_of(game).script("place vegetable").goods() == {"vegetable": 2, "grain": 1}


@ruling("land_agent", 1)
def test_no_cards_vegetable_brings_the_land_agent_grain():
    assert played("land_agent").goods() == {"vegetable": 1}
    assert played("hobby_farmer", cards="land_agent", food=1).goods() == {"vegetable": 1}
    assert used("day_laborer", cards="land_agent undergardener") == {"food": 2, "vegetable": 1}


@example("undergardener")
def test_the_undergardener_gains_a_vegetable_as_a_day_laborer():
    assert used("day_laborer", round=2, cards="undergardener") == {"food": 2, "vegetable": 1}


@ruling("undergardener", 1)
def test_the_undergardener_works_from_round_1_beside_the_seasonal_worker_and_the_quarry():
    goods = used("day_laborer", round=1, cards="undergardener seasonal_worker quarry")
    assert goods == {"food": 2, "vegetable": 1, "grain": 1, "stone": 3}


@example("greengrocer")
def test_the_greengrocer_gains_a_vegetable_with_the_grain():
    assert used("grain", cards="greengrocer") == {"grain": 1, "vegetable": 1}


@ruling("greengrocer", 1)
def test_the_greengrocer_adds_to_the_corn_scoop_and_brings_the_land_agent_nothing():
    assert used("grain", cards="greengrocer corn_scoop land_agent") == {"grain": 2, "vegetable": 1}


@example("seasonal_worker")
def test_the_seasonal_worker_gains_grain_and_from_round_6_may_choose_a_vegetable():
    game = at("day_laborer", round=5, cards="seasonal_worker")
    game.refused("take vegetable", "not your turn")
    assert game.goods() == {"food": 2, "grain": 1}
    game = at("day_laborer", round=6, cards="seasonal_worker").script("take vegetable")
    assert game.goods() == {"food": 2, "vegetable": 1}


@ruling("seasonal_worker", 1)
@pytest.mark.parametrize("crop", ["grain", "vegetable"])
def test_the_seasonal_worker_keeps_the_food_and_has_no_help_from_cards_for_the_grain_space(crop):
    goods = used("day_laborer", f"take {crop}", round=6, cards="seasonal_worker corn_scoop greengrocer")
    assert goods == {"food": 2, crop: 1}


@example("swineherd")
def test_the_swineherd_takes_three_boar_from_two():
    assert used("boar", cards="swineherd", pastures="e1", piles={"boar": 2}) == {"boar": 3}


@ruling("swineherd", 1)
def test_the_swineherd_adds_nothing_on_the_five_player_animals_space():
    assert used("p5_animals", "take boar", cards="swineherd", pastures="e1") == {"boar": 1}


@example("fisherman")
def test_the_fisherman_doubles_the_catch_and_pays_for_a_rivals_boats():
    game = at("fishing", cards="fisherman", piles={"fishing": 3}, ben=a_farm(cards="raft canoe"))
    game.play("take 6 food")
    assert (game.goods(), game.goods(BEN)) == ({"food": 4}, {"food": 2})


@ruling("fisherman", 1)
def test_the_fisherman_doubles_only_what_lies_there_and_pays_nothing_for_her_own_cards():
    goods = used("fishing", "take food", cards="fisherman fishing_rod raft canoe", piles={"fishing": 3})
    assert goods == {"food": 2 * 3 + 1 + 1 + 1, "reed": 1}


@ruling("fisherman", 2)
def test_the_fisherman_may_pay_from_the_catch_but_must_pay_everybody():
    rivals = {"ben": a_farm(cards="raft canoe"), "cat": a_farm(cards="fishing_rod")}
    game = at("fishing", cards="fisherman", **rivals)
    assert (game.goods(), game.goods(BEN), game.waiting_for()) == ({"food": 1}, {}, [BEN])
    game = at("fishing", cards="fisherman", piles={"fishing": 2}, **rivals).script("take 4 food")
    assert [game.goods(seat) for seat in (ANN, BEN, CAT)] == [{"food": 1}, {"food": 2}, {"food": 1}]


@ruling("fisherman", 3)
def test_the_fisherman_owes_nothing_for_a_plain_catch():
    game = at("fishing", cards="fisherman", piles={"fishing": 3}, ben=a_farm(cards="raft canoe"))
    game.play("take 3 food")
    assert (game.goods(), game.goods(BEN)) == ({"food": 3}, {})


@example("conjurer")
def test_the_conjurer_gains_a_grain_with_the_traveling_players():
    assert traveling("p4_traveling", 2, cards="conjurer").goods() == {"food": 2, "grain": 1}


@ruling("conjurer", 1)
def test_with_five_players_the_conjurer_gains_with_the_food_and_not_with_the_room():
    builder = {"cards": "conjurer", "wood": 5, "reed": 2}
    assert used("p5_room_traveling", "take 1 food", **builder) == {
        "wood": 5,
        "reed": 2,
        "food": 1,
        "grain": 1,
    }
    assert used("p5_room_traveling", "rooms b1", **builder) == {}


@example("storyteller")
def test_the_storyteller_leaves_a_food_for_a_vegetable():
    game = traveling("p4_traveling", 3, cards="storyteller").script("take 2 food 1 vegetable")
    assert game.goods() == {"food": 2, "vegetable": 1}
    assert skip_to(game, 2).world.piles["p4_traveling"] == {"food": 2}


@ruling("storyteller", 1)
@pytest.mark.parametrize("space", TRAVELING)
def test_the_storyteller_leaves_one_food_at_most_which_may_be_the_only_one(space):
    traveling(space, 3, cards="storyteller").refused("take 1 food 2 vegetables", "1 vegetable")
    game = traveling(space, 1, cards="storyteller").script("take 1 vegetable")
    assert (game.goods(), game.world.piles[space]) == ({"vegetable": 1}, {"food": 1})


@ruling("storyteller", 2)
@ruling("dancer", 2)
@pytest.mark.parametrize(("lying", "food"), [(1, 4), (4, 4), (5, 4), (6, 5)])
def test_the_storyteller_leaves_the_food_before_the_dancer_tops_up(lying, food):
    game = traveling("p4_traveling", lying, cards="dancer storyteller")
    game.play(f"take {lying - 1} food 1 vegetable" if lying > 1 else "take 1 vegetable")
    assert (game.goods(), game.world.piles["p4_traveling"]) == ({"food": food, "vegetable": 1}, {"food": 1})


@example("dancer")
def test_the_dancer_takes_at_least_four_food():
    assert traveling("p4_traveling", 1, cards="dancer").goods() == {"food": 4}
    assert traveling("p4_traveling", 5, cards="dancer").goods() == {"food": 5}


@ruling("dancer", 1)
@pytest.mark.parametrize("space", TRAVELING)
def test_the_dancer_empties_either_space_of_the_traveling_players(space):
    game = traveling(space, 2, cards="dancer")
    assert game.goods() == {"food": 4}
    assert skip_to(game, 2).world.piles[space] == {"food": 1}


@ruling("dancer", 1)
def test_the_dancer_gains_nothing_by_building_the_room():
    assert used("p5_room_traveling", "rooms b1", cards="dancer", wood=5, reed=2) == {}
