"""Minor improvements that are played for their points."""

import pytest

from tests.games.agricola.deck.minor_tables import (
    arrivals,
    cannot_play,
    card_points,
    final_score,
    next_round,
    occupations,
    playing,
    vegetables_on,
)
from tests.games.agricola.deck.tables import at, example, ruling
from tests.games.agricola.positions import BEN, a_farm

TIMBERS = {"wood": 1, "clay": 1, "reed": 1, "stone": 2}
PLANKS = {"wood": 1, "clay": 1}


@example("half_timbered_house")
def test_the_half_timbered_house_scores_a_point_for_each_stone_room():
    stone = final_score(cards="half_timbered_house", house="stone", rooms="b1 b2")
    assert (stone["Rooms"], stone["Bonus"]) == (8, 4)
    assert final_score(cards="half_timbered_house", house="clay", rooms="b1 b2")["Bonus"] == 0


@ruling("half_timbered_house", 1)
@pytest.mark.parametrize("house", ["wood", "clay", "stone"])
def test_the_half_timbered_house_goes_with_any_house_and_is_no_room(house):
    game = playing("half_timbered_house", round=7, house=house, **TIMBERS)
    assert (game.farm().cards, game.goods()) == (["half_timbered_house"], {})
    game.script("Ben place wood").refused("place growth_minor", "2 rooms for 2 people")


@ruling("half_timbered_house", 2)
def test_a_stone_room_is_worth_four_with_the_half_timbered_house_and_the_chief():
    score = final_score(cards="half_timbered_house chief", house="stone", rooms="b1")
    assert score["Rooms"] + score["Bonus"] == 3 * 4


@ruling("half_timbered_house", 3)
def test_the_thatcher_and_the_stonecutter_cheapen_the_half_timbered_house_but_not_the_clay_roof():
    assert playing("half_timbered_house", cards="thatcher", **TIMBERS).goods() == {"reed": 1}
    assert playing("half_timbered_house", cards="stonecutter", **TIMBERS).goods() == {"stone": 1}
    cannot_play("half_timbered_house", "1 reed", cards="clay_roof", wood=1, clay=2, stone=2)


@example("manger")
def test_the_manger_scores_two_for_seven_fenced_spaces_and_nothing_for_five():
    assert final_score(cards="manger", pastures="d1 d2 e1 e2, d3 e3, c3")["Bonus"] == 2
    assert final_score(cards="manger", pastures="d1 d2 e1 e2, e3")["Bonus"] == 0


@ruling("manger", 1)
@pytest.mark.parametrize(("spaces", "bonus"), [(5, 0), (6, 1), (7, 2), (8, 3), (9, 4), (10, 4)])
def test_the_manger_counts_only_the_spaces_in_pastures(spaces, bonus):
    squares = ["e1", "e2", "e3", "d1", "d2", "d3", "c1", "c2", "c3", "b1"]
    pasture = " ".join(squares[:spaces])
    assert final_score(cards="manger animal_yard", pastures=pasture, stables="a3 b3")["Bonus"] == bonus


@example("clogs")
def test_clogs_score_two_for_a_stone_house():
    assert final_score(cards="clogs", house="stone", rooms="a3 b1 b2")["Bonus"] == 2


@ruling("clogs", 1)
@pytest.mark.parametrize(
    ("house", "alone", "together"), [("wood", 0, 0), ("clay", 1, 1 + 1), ("stone", 2, 2 + 3 + 4 + 4)]
)
def test_clogs_score_once_for_the_house_and_on_top_of_other_cards(house, alone, together):
    assert final_score(cards="clogs", house=house, rooms="b1 b2")["Bonus"] == alone
    cards = "clogs chiefs_daughter chief half_timbered_house"
    assert final_score(cards=cards, house=house, rooms="b1 b2")["Bonus"] == together


@example("madonna_statue")
def test_the_madonna_replaces_two_improvements_and_cancels_their_wood():
    game = at("improvement", round=7, cards="fireplace_2", hand="private_forest madonna_statue", food=6)
    next_round(game.script("play private_forest"))
    assert (game.world.round, card_points(game)) == (8, 1)
    game.script("place improvement", "play madonna_statue return fireplace_2 private_forest")
    assert ("fireplace_2" in game.world.majors, card_points(game)) == (True, 2)
    assert arrivals(game, "wood") == {}


@ruling("madonna_statue", 1)
def test_the_madonna_is_paid_with_cards_in_play_which_stop_working_and_scoring():
    cannot_play("madonna_statue return well spices", "2 improvements that you have in play", cards="well")
    cannot_play(
        "madonna_statue return well tutor", "2 improvements that you have in play", cards="well tutor"
    )

    game = playing("madonna_statue return well canoe", cards="well canoe clay_oven")
    assert (game.farm().cards, card_points(game)) == (["clay_oven", "madonna_statue"], 2 + 2)
    assert ("well" in game.world.majors, "canoe" in game.world.majors, game.farm().hand) == (True, False, [])
    assert game.script("Ben place wood", "place fishing").goods() == {"food": 1}


@ruling("madonna_statue", 2)
def test_the_madonna_cancels_the_promises_of_the_cards_given_up_and_no_others():
    game = at("improvement", round=10, cards="clogs", hand="dovecote madonna_statue", wood=1, stone=5)
    game.script("play well", "Ben place wood", "place start_player", "play dovecote", "done")
    assert next_round(game).goods() == {"food": 2}
    game.script("place improvement", "play madonna_statue return well clogs")
    assert arrivals(game, "food") == {12: 1, 13: 1, 14: 1}


@ruling("madonna_statue", 3)
def test_crops_go_with_the_card_fields_given_up_for_the_madonna():
    crops = vegetables_on("bean_field", 2) | vegetables_on("lettuce_patch", 1)
    game = playing("madonna_statue", cards="bean_field lettuce_patch", crops=crops)
    assert (game.goods(), game.farm().growing("vegetable")) == ({}, 0)


@ruling("madonna_statue", 3)
@pytest.mark.parametrize(
    ("second", "stables", "moves", "goods"),
    [
        ("clogs", "d3 e3", [], {"boar": 3}),
        ("clogs", "", ["keep 1 boar"], {"boar": 1, "food": 4}),
        ("fireplace_2", "", [], {"boar": 1}),
    ],
)
def test_animals_that_lose_their_yard_are_rehoused_cooked_or_let_go(second, stables, moves, goods):
    farm = {"cards": "animal_yard clogs fireplace_2", "stables": stables, "boar": 3}
    game = playing(f"madonna_statue return animal_yard {second}", **farm).script(*moves)
    assert (game.goods(), game.waiting_for()) == (goods, [BEN])


@example("outhouse")
def test_the_outhouse_needs_another_player_with_fewer_than_two_occupations():
    game = playing("outhouse", ben=a_farm(cards=occupations(3)), cat=a_farm(cards="tutor"), **PLANKS)
    assert (game.goods(), card_points(game)) == ({}, 2)
    others = {"ben": a_farm(cards=occupations(3)), "cat": a_farm(cards="tutor carpenter")}
    cannot_play("outhouse", "at most 1 occupation", **others, **PLANKS)


@ruling("outhouse", 1)
def test_your_own_occupations_matter_to_the_outhouse_only_in_a_solo_game():
    assert "outhouse" in playing("outhouse", cards=occupations(4), **PLANKS).farm().cards
    cannot_play("outhouse", "at most 1 occupation", ben=a_farm(cards=occupations(2)), **PLANKS)

    assert "outhouse" in playing("outhouse", players=1, cards=occupations(1), **PLANKS).farm().cards
    cannot_play("outhouse", "at most 1 occupation", players=1, cards=occupations(2), **PLANKS)


@ruling("outhouse", 2)
def test_the_academic_counts_as_two_against_the_outhouse():
    others = {"ben": a_farm(cards="academic"), "cat": a_farm(cards=occupations(2))}
    cannot_play("outhouse", "at most 1 occupation", **others, **PLANKS)


@ruling("outhouse", 3)
def test_the_outhouse_keeps_its_points_when_the_others_learn_more_trades():
    game = playing("outhouse", ben=a_farm(cards="tutor", hand="carpenter", food=1), **PLANKS)
    assert card_points(game.script("Ben place occupation", "Ben play carpenter")) == 2
    assert final_score(cards="outhouse", ben=a_farm(cards=occupations(3)))["Cards"] == 2
