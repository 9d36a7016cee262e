"""Occupations that come into their own when fences or stables are built."""

import pytest

from games.agricola.rules.fences import fences_used
from tests.games.agricola.deck.occupation_tables import (
    played,
    skip_to,
    turn_of,
    used,
)
from tests.games.agricola.deck.tables import at, example, placing, ruling
from tests.games.agricola.positions import BEN


def mini_pasture(**parts):
    return at("improvement", hand="mini_pasture", food=2, **parts).script("play mini_pasture")


def stables(game):
    return " ".join(game.farm().yard.stables)


@example("farmer")
def test_the_farmer_gains_a_boar_for_the_first_fences_and_a_cattle_for_the_next():
    game = at("fences", round=5, cards="farmer", wood=10).script("fence e1 e2 + e3")
    assert game.goods() == {"wood": 1, "boar": 1}
    game = skip_to(game, 7).script("place fences", "fence e1")
    assert game.goods() == {"boar": 1, "cattle": 1}


@ruling("farmer", 1)
def test_the_farmer_gains_one_animal_for_each_action_since_it_was_played():
    game = at("fences", hand="farmer", wood=15).script("fence e1")
    turn_of(game).script("place occupation", "play farmer")
    game = skip_to(game, 2).script("place fences", "fence e2 + e3")
    assert game.goods() == {"wood": 5, "boar": 1}
    game = skip_to(game, 3).script("place fences", "fence d1")
    game = skip_to(game, 5).script("place fences", "fence d2")
    assert game.goods() == {"boar": 1, "cattle": 2}


@ruling("farmer", 2)
def test_the_farmers_boar_may_live_in_the_new_mini_pasture():
    assert mini_pasture(cards="farmer", sheep=1).script("fence e1").goods() == {"sheep": 1, "boar": 1}


@example("hedge_keeper")
def test_the_hedge_keeper_pays_three_wood_for_six_fences_and_one_for_four():
    assert used("fences", "fence d1 e1", cards="hedge_keeper", wood=6) == {"wood": 3}
    assert used("fences", "fence e1", cards="hedge_keeper", wood=6) == {"wood": 5}


@ruling("hedge_keeper", 1)
@pytest.mark.parametrize(
    ("old", "new", "fences", "wood"),
    [
        ("d1 e1", "e1", 1, 1),
        ("d1 d2 e1 e2", "e1", 2, 1),
        ("e1", "e2", 3, 1),
        ("", "e1", 4, 1),
        ("e1", "e2 e3", 5, 2),
        ("", "d1 d2 e1 e2", 8, 5),
    ],
)
def test_the_hedge_keeper_pays_one_wood_for_four_fences_and_one_for_each_further(old, new, fences, wood):
    game = at("fences", cards="hedge_keeper", pastures=old, wood=wood)
    before = fences_used(game.farm().yard)
    game.play(f"fence {new}")
    assert (fences_used(game.farm().yard) - before, game.goods()) == (fences, {})


@ruling("hedge_keeper", 1)
def test_the_hedge_keeper_cannot_fence_without_wood():
    placing("fences", cards="hedge_keeper", pastures="d1 e1").refused("place fences", "1 wood")


@ruling("hedge_keeper", 2)
def test_the_hedge_keeper_saves_no_free_fences_for_later():
    game = at("fences", cards="hedge_keeper", pastures="d1 e1", wood=5).script("fence e1")
    game = skip_to(game, 2).script("place fences", "fence e2 e3")
    assert game.goods() == {"wood": 5 - 1 - 2}  # 1 fence, and then 5


@ruling("hedge_keeper", 2)
def test_the_hedge_keepers_free_fences_may_close_a_pasture_but_count_towards_the_fifteen():
    assert at("fences", cards="hedge_keeper", wood=1).script("fence e1").pastures() == {"e1"}
    game = at("fences", cards="hedge_keeper", pastures="c1 c2 c3 d1 d2 d3 e1 e2 e3", wood=9)
    game.refused("fence b1 b2", "15")
    assert fences_used(game.script("fence b1").farm().yard) == 15


@ruling("hedge_keeper", 3)
def test_the_hedge_keeper_adds_up_to_three_fences_to_the_mini_pasture():
    game = mini_pasture(cards="hedge_keeper", wood=5)
    game.refused("fence e1 + e2 e3", "3 fences")
    game.play("fence e1 + e2")
    assert (game.pastures(), game.goods()) == ({"e1", "e2"}, {"wood": 5})


@ruling("hedge_keeper", 4)
def test_the_hedge_keepers_fences_are_no_second_action_for_the_farmer_or_the_stablehand():
    game = at("fences", cards="hedge_keeper farmer stablehand", wood=4).script("fence e1 + e2", "stables e1")
    assert (game.goods(), stables(game), game.waiting_for()) == ({"boar": 1}, "e1", [BEN])


@example("stablehand")
def test_the_stablehand_puts_a_free_stable_in_the_new_pasture():
    game = placing("fences sheep", cards="stablehand", wood=4, piles={"sheep": 6})
    assert game.script("place fences", "fence e1", "stables e1").goods() == {}
    assert turn_of(game).script("place sheep").goods() == {"sheep": 4 + 1}  # one lives in the house


@ruling("stablehand", 1)
@pytest.mark.parametrize("square", ["e2", "b3"])
def test_the_stablehand_builds_one_stable_anywhere_after_any_fences(square):
    fenced = at("fences", cards="stablehand", wood=9).script("fence e1 + e2")
    for game in (fenced, mini_pasture(cards="stablehand").script("fence e2")):
        game.refused("stables e1 e2", "Only 1 stable")
        game.play(f"stables {square}")
        assert (stables(game), game.waiting_for()) == (square, [BEN])


@ruling("stablehand", 2)
def test_the_stablehands_stable_cannot_be_declined():
    at("fences", cards="stablehand", wood=4).script("fence e1").refused("done", "cannot be declined")


@ruling("stablehand", 2)
@pytest.mark.parametrize(
    "farm",
    [{"stables": "b1 b2 b3 c1"}, {"stables": "e1", "fields": "a3 b1 b2 b3 c1 c2 c3 d1 d2 d3 e2 e3"}],
    ids=["no stable left", "no square left"],
)
def test_the_fences_stand_when_the_stablehand_cannot_build(farm):
    game = at("fences", cards="stablehand", wood=4, **farm).script("fence e1")
    assert (game.pastures(), stables(game), game.waiting_for()) == ({"e1"}, farm["stables"], [BEN])


@ruling("stablehand", 3)
def test_the_stablehands_stable_pays_the_stockman():
    farm = {"cards": "stablehand stockman", "stables": "b3", "wood": 4}
    assert used("fences", "fence e1", "stables e1", **farm) == {"cattle": 1}


@example("stockman")
def test_the_stockman_gains_a_cattle_and_a_boar_for_the_second_and_third_stables():
    assert used("rooms_stables", "stables e2 e3", cards="stockman", stables="e1", wood=4) == {
        "cattle": 1,
        "boar": 1,
    }


@ruling("stockman", 1)
def test_the_stockman_counts_earlier_stables_and_is_paid_for_one_from_a_card():
    game = played("stockman", hand="stable", stables="e1 e2 e3", wood=1, round=4)
    assert game.goods() == {"wood": 1}
    turn_of(game).script("place improvement", "play stable", "stables d1")
    assert game.goods() == {"sheep": 1}
    assert used("rooms_stables", "stables e1", cards="stockman", wood=2) == {}


@ruling("stockman", 2)
def test_the_stockmans_animals_arrive_once_the_last_stable_stands():
    farm = {"cards": "stockman", "pastures": "e1", "sheep": 3, "wood": 8}
    goods = used("rooms_stables", "stables b3 c3 d3 e1", **farm)
    assert goods == {"sheep": 4, "boar": 1, "cattle": 1}
    two = used("rooms_stables", "stables b3 c3", cards="stockman", stables="e1", sheep=2, wood=4)
    assert two == {"sheep": 2, "boar": 1, "cattle": 1}
