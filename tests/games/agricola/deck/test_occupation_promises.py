"""Occupations that promise goods for later rounds."""

import pytest

from tests.games.agricola.deck.occupation_tables import (
    arrivals,
    harvest_of,
    played,
    skip_to,
)
from tests.games.agricola.deck.tables import example, ruling


@example("clay_deliveryman")
def test_the_clay_deliveryman_brings_clay_in_each_of_rounds_6_to_14_still_to_come():
    assert arrivals(played("clay_deliveryman", round=2), "clay") == dict.fromkeys(range(6, 15), 1)
    assert arrivals(played("clay_deliveryman", round=8), "clay") == dict.fromkeys(range(9, 15), 1)


@ruling("clay_deliveryman", 1)
def test_the_clay_mixer_adds_nothing_to_delivered_clay():
    game = played("clay_deliveryman", round=12, cards="clay_mixer", food=1)
    assert arrivals(game, "clay") == {13: 1, 14: 1}


@example("reed_collector")
def test_the_reed_collector_brings_reed_in_the_next_four_rounds():
    assert arrivals(played("reed_collector", round=1), "reed") == {2: 1, 3: 1, 4: 1, 5: 1}


@example("cattle_whisperer")
def test_the_cattle_whisperer_brings_cattle_five_and_nine_rounds_later():
    assert arrivals(played("cattle_whisperer", round=3, pastures="e1"), "cattle") == {8: 1, 12: 1}
    assert arrivals(played("cattle_whisperer", round=6, pastures="e1"), "cattle") == {11: 1}


@ruling("cattle_whisperer", 1)
@pytest.mark.parametrize(("round", "due"), [(5, {10: 1, 14: 1}), (9, {14: 1}), (10, {})])
def test_the_cattle_whisperers_cattle_lapse_after_round_14(round, due):
    assert arrivals(played("cattle_whisperer", round=round, pastures="e1"), "cattle") == due


@ruling("cattle_whisperer", 1)
@pytest.mark.parametrize(
    ("cards", "move", "goods"),
    [
        ("", "keep 1 cattle", {"cattle": 1}),
        ("", "keep 1 boar", {"boar": 1}),
        ("fireplace_2", "keep 1 boar", {"boar": 1, "food": 3}),
    ],
)
def test_the_cattle_whisperers_cattle_is_housed_released_or_cooked_on_arrival(cards, move, goods):
    game = skip_to(played("cattle_whisperer", cards=cards, boar=1), 6)
    assert "place" not in game.offers()
    assert game.script(move).goods() == goods


@example("master_shepherd")
def test_the_master_shepherds_first_sheep_is_alone_at_the_first_harvest():
    def table():
        return played("master_shepherd", round=3, pastures="e1 e2")

    assert arrivals(table(), "sheep") == {4: 1, 5: 1, 6: 1}
    game = harvest_of(table(), 4)
    assert (game.world.round, game.goods()) == (5, {"sheep": 1 + 1})  # the second came with round 5


@ruling("master_shepherd", 1)
def test_the_master_shepherds_sheep_are_housed_cooked_or_released_only_as_they_arrive():
    game = played("master_shepherd", cards="fireplace_2")
    game.refused("convert 1 sheep", "nothing that can be turned into food")
    game = skip_to(game, 2)
    assert game.goods() == {"sheep": 1}
    game = skip_to(game, 3).script("keep 1 sheep")
    assert game.goods() == {"sheep": 1, "food": 2}
    assert skip_to(game, 4).script("release 1 sheep").goods() == {"sheep": 1, "food": 2}
