"""Occupations that breed, house or borrow animals."""

import pytest

from tests.games.agricola.deck.occupation_tables import (
    bonus,
    finished,
    harvest_of,
    played,
    points,
    turn_of,
    used,
)
from tests.games.agricola.deck.tables import at, example, harvest, placing, ruling
from tests.games.agricola.positions import ANN

ROOM_FOR_EIGHT = {"pastures": "e1 e2 e3", "stables": "b3"}
ROOM_FOR_FIVE = {"pastures": "e1 e2"}
LOAN = {"sheep": 1, "boar": 1, "cattle": 1}


def flock_after_breeding(sheep, **room):
    return harvest(cards="shepherd", sheep=sheep, food=4, **room).idle_until(5).goods()["sheep"]


def most_sheep(**parts):
    return used("sheep", piles={"sheep": 20}, **parts)["sheep"]


@example("shepherd")
def test_four_of_the_shepherds_sheep_have_two_lambs_if_there_is_room():
    assert [flock_after_breeding(sheep, **ROOM_FOR_EIGHT) for sheep in (4, 3)] == [6, 4]
    assert flock_after_breeding(4, **ROOM_FOR_FIVE) == 5


@ruling("shepherd", 1)
def test_the_shepherd_counts_the_sheep_left_after_feeding_wherever_they_stand():
    game = harvest(cards="shepherd fireplace_2", sheep=4, food=2, **ROOM_FOR_EIGHT).script("feed 1 sheep")
    assert game.goods() == {"sheep": 3 + 1}
    assert flock_after_breeding(4, pastures="e1, e2", stables="b3") == 6


@ruling("shepherd", 2)
def test_the_shepherds_lamb_that_has_no_room_is_not_cooked():
    game = harvest(cards="shepherd fireplace_2", sheep=4, food=4, **ROOM_FOR_FIVE).script("feed")
    assert (game.world.round, game.goods()) == (5, {"sheep": 5})


@example("stablemaster")
def test_the_stablemaster_keeps_three_alike_in_one_of_two_stables():
    farm = {"cards": "stablemaster", "stables": "e1 e3"}
    assert most_sheep(**farm) == 3 + 1 + 1
    game = at("sheep", piles={"sheep": 3}, boar=2, cattle=1, **farm)
    game.refused("keep 2 sheep 2 boar 1 cattle", "no room")
    assert game.script("keep 3 sheep 1 boar 1 cattle").goods() == {"sheep": 3, "boar": 1, "cattle": 1}


@ruling("stablemaster", 1)
def test_neither_the_pipe_nor_the_trough_enlarges_the_stablemasters_stable():
    assert most_sheep(cards="stablemaster shepherds_pipe", stables="e1") == 3 + 1
    assert most_sheep(cards="shepherds_pipe stablemaster", stables="e1 e3") == 3 + 2 + 1
    assert most_sheep(cards="stablemaster drinking_trough", stables="e1") == 3 + 1


@ruling("stablemaster", 2)
@pytest.mark.parametrize("square", ["e1", "e3"])
def test_the_stablemaster_moves_on_when_a_stable_is_fenced_in(square):
    game = placing("fences sheep", cards="stablemaster", stables="e1 e3", wood=4, piles={"sheep": 20})
    turn_of(game.script("place fences", f"fence {square}")).play("place sheep")
    assert game.goods() == {"sheep": 4 + 3 + 1}


@example("animal_keeper")
def test_the_animal_keeper_mixes_four_animals_in_a_pasture_of_two_squares():
    """One more lives in the house."""
    game = at("sheep", cards="animal_keeper", pastures="e1 e2", boar=1, cattle=2, piles={"sheep": 3})
    game.refused("keep 3 sheep 1 boar 2 cattle", "no room")
    assert game.script("keep 2 sheep 1 boar 2 cattle").goods() == {"sheep": 2, "boar": 1, "cattle": 2}


@ruling("animal_keeper", 1)
def test_the_animal_keeper_enlarges_no_pasture_and_mixes_no_stable():
    assert most_sheep(cards="animal_keeper", pastures="e1 e2", stables="e1") == 8 + 1
    game = at("sheep", cards="animal_keeper stablemaster", stables="e1", boar=2, piles={"sheep": 2})
    game.refused("keep 2 sheep 2 boar", "no room")


def loan_at_the_end(**parts):
    """Ann has fed, her animals have bred, and the loan is still open."""
    game = harvest(14, food=4, **{"cards": "tenant_farmer", **parts})
    return game.script("feed")


@example("tenant_farmer")
def test_the_tenant_farmer_gives_back_only_a_sheep_and_loses_two_points():
    game = loan_at_the_end(sheep=4, boar=1, pastures="e1 e2 e3")
    assert game.goods() == {"sheep": 5, "boar": 1}
    game.play("repay 1 sheep")
    assert [points(game, line) for line in ("Sheep", "Boar", "Cattle", "Bonus")] == [2, 1, -1, -2]


@ruling("tenant_farmer", 1)
def test_the_tenant_farmers_animals_are_housed_cooked_released_and_bred_like_any_others():
    game = played("tenant_farmer", cards="fireplace_2", pastures="e1 e2", sheep=1, food=2)
    game.script("keep 2 sheep 1 boar", "release 1 boar")
    assert game.goods() == {"sheep": 2, "food": 2 + 3}
    assert harvest_of(game, 4).script("feed").goods() == {"sheep": 3, "food": 1}


@ruling("tenant_farmer", 1)
def test_any_animal_of_the_right_kind_repays_the_tenant_farmer():
    game = played("tenant_farmer", stables="e1 e2", round=4)
    assert game.goods() == LOAN
    turn_of(game.script("release 1 sheep")).script("place sheep", "repay 1 sheep 1 boar 1 cattle")
    assert (game.goods(), bonus(finished(game))) == ({}, 0)


@ruling("tenant_farmer", 2)
def test_the_tenant_farmer_may_settle_early_but_only_once():
    game = played("tenant_farmer", stables="e1 e2").script("repay 1 sheep 1 boar")
    assert "repay" not in game.offers()
    game = harvest_of(game, 14)
    assert (game.goods(), bonus(game)) == ({"cattle": 1}, -1)


@ruling("tenant_farmer", 3)
@pytest.mark.parametrize(("move", "cattle", "loan"), [("repay 1 cattle", 2, -2), ("repay nothing", 3, -3)])
def test_the_tenant_farmer_is_asked_after_the_last_breeding_and_may_refuse(move, cattle, loan):
    game = loan_at_the_end(cattle=3, pastures="e1 e2")
    assert (game.goods(), game.waiting_for(), game.result()) == ({"cattle": 4}, [ANN], None)
    game.play(move)
    assert (points(game, "Cattle"), bonus(game)) == (cattle, loan)


@ruling("tenant_farmer", 4)
def test_the_yeoman_farmer_cancels_the_tenant_farmers_lost_points():
    farm = {"fields": "c1 c2", "pastures": "e1, e2", "grain": 1, "vegetable": 1, **LOAN}
    game = loan_at_the_end(cards="tenant_farmer yeoman_farmer", **farm).script("repay nothing")
    assert bonus(game) == 0
