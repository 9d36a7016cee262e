"""Occupations that score for the farm."""

import pytest

from tests.games.agricola.deck.occupation_tables import (
    bonus,
    ended,
    finished,
    played,
    points,
)
from tests.games.agricola.deck.tables import example, harvest, ruling
from tests.games.agricola.positions import ANN, CAT, a_farm


@example("mendicant")
def test_the_mendicant_pays_for_the_third_begging_card_only():
    for begging, score in [(3, -3), (1, 0)]:
        assert points(ended(cards="mendicant", begging=begging, food=4), "Begging cards", "Bonus") == score


@ruling("mendicant", 1)
def test_the_mendicant_forgives_begging_from_before_it_was_played_and_from_the_last_harvest():
    game = finished(played("mendicant", begging=1, food=3))
    assert (game.farm().begging, points(game, "Begging cards", "Bonus")) == (2, 0)


@example("yeoman_farmer")
def test_the_yeoman_farmer_makes_up_for_three_empty_categories():
    farm = {"fields": "b1 b2 b3 c1 c2 c3 d3", "pastures": "d1 d2 e1 e2", "grain": 1, "sheep": 1}
    game = ended(cards="yeoman_farmer", begging=1, food=4, **farm)
    assert bonus(game) == 3
    assert points(game, "Vegetables", "Boar", "Cattle", "Unused spaces", "Begging cards", "Bonus") == -5


@ruling("yeoman_farmer", 1)
def test_the_yeoman_farmer_loses_points_only_for_unused_spaces_and_begging():
    game = ended(cards="yeoman_farmer tenant_farmer", begging=1, food=4)
    assert game.result().scores[ANN] == 2 * 3 - 13 - 3


@example("estate_manager")
def test_the_estate_manager_scores_unless_a_rival_has_more_of_some_kind():
    def score(bens_cattle, cats_cattle):
        ann = a_farm(cards="estate_manager", sheep=4, boar=2, pastures="e1 e2", stables="b3")
        ben = a_farm(sheep=4, boar=1, cattle=bens_cattle, pastures="e1 e2", stables="b3" * bens_cattle)
        cat = a_farm(boar=2, cattle=cats_cattle, stables="b3 c3" if cats_cattle else "b3")
        game = ended(ann=ann, ben=ben, cat=cat)
        assert (game.goods(), game.goods(CAT)["boar"]) == ({"sheep": 4, "boar": 2}, 2)  # no room for young
        return bonus(game)

    assert [score(0, 0), score(1, 0), score(0, 1)] == [2, 0, 0]


@ruling("estate_manager", 1)
@pytest.mark.parametrize(("players", "score"), [(3, 2), (4, 3), (5, 4)])
def test_the_estate_manager_compares_each_kind_and_a_tie_at_nothing_is_enough(players, score):
    assert bonus(ended(cards="estate_manager", players=players)) == score
    assert (
        bonus(ended(cards="estate_manager", players=players, sheep=3, pastures="e1", ben=a_farm(boar=1))) == 0
    )


@ruling("estate_manager", 2)
@pytest.mark.parametrize(("move", "score"), [("repay 1 boar", 3), ("repay nothing", 0)])
def test_the_estate_manager_counts_once_a_rivals_loan_is_settled(move, score):
    game = harvest(14, cards="estate_manager", ben=a_farm(cards="tenant_farmer", boar=1, food=4))
    assert bonus(game.script("Ben feed", f"Ben {move}")) == score


@ruling("estate_manager", 2)
@pytest.mark.parametrize(("move", "score"), [("repay 1 boar", 0 - 2), ("repay nothing", 3 - 3)])
def test_the_estate_manager_counts_once_her_own_loan_is_settled(move, score):
    game = harvest(14, cards="estate_manager tenant_farmer", boar=1, food=4, ben=a_farm(boar=1))
    assert bonus(game.script("feed", move)) == score


@example("wooden_hut_builder")
def test_the_wooden_hut_builder_scores_each_room_of_a_wooden_house():
    for house, score in [("wood", 5), ("clay", 0)]:
        assert bonus(ended(cards="wooden_hut_builder", house=house, rooms="b1 b2 b3")) == score


@example("lord_of_the_manor")
def test_the_lord_of_the_manor_scores_for_full_fields_grain_and_fenced_stables():
    yard = {"fields": "c1 c2 c3 d3 e3", "pastures": "d1 d2 e1 e2", "stables": "d1 d2 e1 e2", "rooms": "b1 b2"}
    assert bonus(ended(cards="lord_of_the_manor", house="clay", grain=8, vegetable=3, **yard)) == 3


@ruling("lord_of_the_manor", 1)
def test_the_lord_of_the_manor_scores_eight_at_most_and_never_for_rooms_people_or_cards():
    fours = {"cards": "lord_of_the_manor well", "house": "stone", "people": 4}
    assert bonus(ended(**fours)) == 0
    yard = {"fields": "a3 b1 b2 b3 c1", "pastures": "d1 e1, d2 e2, d3, e3", "stables": "d1 d2 d3 e3"}
    goods = {"grain": 8, "vegetable": 4, "sheep": 8, "boar": 7, "cattle": 6}
    assert bonus(ended(**fours, **yard, **goods)) == 8
