"""Occupations that change where people may go, and how many."""

import pytest

from tests.games.agricola.deck.occupation_tables import (
    bonus,
    finished,
    harvest_of,
    played,
    skip_to,
    turn_of,
)
from tests.games.agricola.deck.tables import at, example, placing, ruling
from tests.games.agricola.positions import ANN, BEN, a_farm

FOREST = "master_forester"


def after_ben(space, *moves, ben=None, **parts):
    """Ben has used the space, and now it is Ann's turn."""
    game = placing(space, seat=BEN, ben=ben or a_farm(), **parts)
    return turn_of(game.script(f"Ben place {space}", *(f"Ben {move}" for move in moves)))


def people_placed(game, round):
    """By each seat, in a round in which everybody idles."""
    game, placed = skip_to(game, round), [0] * len(game.world.farms)
    while game.world.round == round and game.world.phase == "work":
        seat = game.waiting_for()[0]
        placed[seat] += "place" in game.offers(seat)
        game.idle()
    return placed


@example("head_of_the_family")
def test_the_head_of_the_family_grows_where_another_player_has_grown():
    game = after_ben("growth_minor", ben=a_farm(rooms="b1"), cards="head_of_the_family", rooms="b1")
    assert game.script("place growth_minor").farm().people == 3


@ruling("head_of_the_family", 1)
def test_the_head_of_the_family_blocks_herself_and_everybody_else():
    game = at("growth_minor", cards="head_of_the_family", rooms="b1 b2", ben=a_farm(rooms="b1"))
    game.refused("place growth_minor", "already there", seat=BEN)
    turn_of(game).refused("place growth_minor", "already there")


@ruling("head_of_the_family", 2)
def test_the_head_of_the_family_may_choose_any_action_of_a_shared_space():
    head = {"cards": "head_of_the_family"}
    game = after_ben("rooms_stables", "stables e1", ben=a_farm(wood=2), wood=2, **head)
    assert game.script("place rooms_stables", "stables e1").farm().yard.stables == ("e1",)
    game = after_ben("p5_occupation_growth", ben=a_farm(rooms="b1"), round=5, hand="tutor", food=1, **head)
    assert "tutor" in game.script("place p5_occupation_growth", "play tutor").farm().cards
    game = after_ben("p5_room_traveling", "rooms b1", ben=a_farm(wood=5, reed=2), **head)
    assert game.script("place p5_room_traveling").goods() == {"food": 1}


@ruling("head_of_the_family", 2)
def test_the_head_of_the_family_cannot_join_traveling_players_who_have_no_food_left():
    after_ben("p5_room_traveling", cards="head_of_the_family").refused("place p5_room_traveling", "Nothing")


@ruling("head_of_the_family", 3)
def test_the_head_of_the_family_still_needs_a_spare_room_and_fewer_than_five_people():
    head = {"cards": "head_of_the_family"}
    after_ben("growth_minor", ben=a_farm(rooms="b1"), **head).refused("place growth_minor", "spare room")
    after_ben("growth_no_room", people=5, **head).refused("place growth_no_room", "at most 5")
    assert after_ben("growth_no_room", **head).script("place growth_no_room").farm().people == 3


@example("field_warden")
def test_the_field_warden_plows_where_another_player_has_but_only_once():
    game = after_ben("plow", "plow c1", cards="field_warden").script("place plow", "plow c1")
    assert game.farm().yard.fields == ("c1",)
    turn_of(game).refused("place plow", "already there")


@ruling("field_warden", 1)
def test_the_field_warden_blocks_herself_and_everybody_else():
    game = at("vegetable", cards="field_warden")
    game.refused("place vegetable", "already there", seat=BEN)
    turn_of(game).refused("place vegetable", "already there")


@ruling("field_warden", 2)
def test_the_field_warden_shares_neither_the_grain_nor_sowing_and_baking():
    after_ben("grain", cards="field_warden").refused("place grain", "already there")
    sower = {"fields": "c1", "grain": 1}
    game = after_ben("sow_bake", "sow grain c1", ben=a_farm(**sower), cards="field_warden", **sower)
    game.refused("place sow_bake", "already there")


@ruling("field_warden", 2)
def test_other_cards_work_as_usual_on_a_space_that_the_field_warden_shares():
    game = after_ben("vegetable", cards="field_warden land_agent").script("place vegetable")
    assert game.goods() == {"vegetable": 1, "grain": 1}
    game = after_ben("plow_sow", "plow c1", cards="field_warden plow_maker", food=1)
    assert game.script("place plow_sow", "plow c1 c2").farm().yard.fields == ("c1", "c2")


@example("master_forester")
def test_another_player_pays_the_master_forester_two_food_for_the_wood():
    game = skip_to(played(FOREST, round=3, first=BEN, seat=ANN, ben=a_farm(food=2)), 5)
    game.script(f"Ben place {FOREST}")
    assert (game.goods(BEN), game.goods()) == ({"wood": 4}, {"food": 2})


@ruling("master_forester", 1)
def test_the_master_foresters_space_is_empty_until_the_next_round():
    game = turn_of(played(FOREST))
    game.refused(f"place {FOREST}", "Nothing lies there")
    assert skip_to(game, 2).script(f"place {FOREST}").goods() == {"wood": 2}


@ruling("master_forester", 2)
def test_the_master_foresters_space_is_free_for_its_owner_and_takes_one_person():
    game = at(FOREST, cards=f"{FOREST} mushroom_collector", food=2, ben=a_farm(food=2))
    assert game.script("take 1 wood 2 food").goods() == {"wood": 1, "food": 2 + 2}
    game.refused(f"place {FOREST}", "already there", seat=BEN)


@ruling("master_forester", 3)
@pytest.mark.parametrize("card", ["berry_picker", "basket", "mushroom_collector"])
def test_food_from_the_wood_comes_too_late_for_the_master_foresters_fee(card):
    game = placing(seat=BEN, cards=FOREST, ben=a_farm(cards=card, food=1))
    game.refused(f"place {FOREST}", "2 food", seat=BEN)


@ruling("master_forester", 3)
def test_wood_cards_work_as_usual_on_the_master_foresters_space():
    ben = a_farm(cards="woodcutter berry_picker basket mushroom_collector", food=2)
    game = placing(seat=BEN, cards=FOREST, ben=ben, piles={FOREST: 4})
    game.script(f"Ben place {FOREST}", "Ben take 1 wood 5 food")
    assert (game.goods(BEN), game.goods()) == ({"wood": 1 + 1, "food": 5 + 1}, {"food": 2})


@example("ratcatcher")
def test_the_ratcatcher_keeps_one_of_a_large_family_at_home_in_rounds_10_and_12():
    def table():
        return played("ratcatcher", round=8, people=4, cat=a_farm(people=4))

    assert [people_placed(table(), round) for round in (10, 11, 12)] == [[4, 2, 3], [4, 2, 4], [4, 2, 3]]


@ruling("ratcatcher", 1)
def test_the_ratcatcher_spares_its_owner_and_idles_a_grown_child_as_well_as_a_new_one():
    families = {"ben": a_farm(people=3), "cat": a_farm(people=3, newborn=1)}
    assert people_placed(played("ratcatcher", round=9, people=3, **families), 10) == [3, 2, 2]


@ruling("ratcatcher", 2)
def test_a_person_idled_by_the_ratcatcher_still_needs_a_room_and_food():
    game = played("ratcatcher", round=9, first=BEN, seat=ANN, ben=a_farm(people=3, rooms="b1", food=10))
    game = skip_to(game, 10)
    game.refused("place growth_minor", "3 rooms for 3 people", seat=BEN)
    game = harvest_of(game, 11)
    assert (game.farm(BEN).people, game.goods(BEN)) == (3, {"food": 10 - 6})


@ruling("ratcatcher", 3)
def test_the_ratcatcher_played_after_round_9_leaves_the_game():
    game = played("ratcatcher", round=10, ben=a_farm(people=3))
    assert (game.farm().cards, game.farm().hand, game.farm(BEN).hand) == ([], [], [])
    assert people_placed(game, 12) == [2, 3, 2]


@ruling("ratcatcher", 4)
def test_a_late_ratcatcher_is_paid_for_and_pays_the_patron_but_counts_for_nothing():
    ben = a_farm(cards="reeve maid woodcutter")
    game = played("ratcatcher", round=10, cards="patron tutor", ben=ben)
    assert game.goods() == {"food": 2 - 1}
    game = finished(game)
    assert (bonus(game), bonus(game, BEN)) == (0, 3)
