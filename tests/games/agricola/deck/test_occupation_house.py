"""Occupations that add free rooms, or wait for a house to change."""

import pytest

from tests.games.agricola.deck.occupation_tables import (
    arrivals,
    played,
    rooms,
    skip_to,
    turn_of,
)
from tests.games.agricola.deck.tables import at, example, placing, ruling
from tests.games.agricola.positions import DAN, a_farm

FOUR, FIVE = "b1 b2", "a3 b1 b2"
HEMMED_IN = "b3 c1 c2"
"""Fields on every square that touches the five rooms."""
PASTORS_GOODS = {"wood": 3, "clay": 2, "reed": 1, "stone": 1}


@example("master_builder")
def test_the_master_builder_adds_one_free_room_to_five():
    small = placing(cards="master_builder", house="clay", rooms=FOUR)
    assert "rooms" not in small.offers()
    game = placing(cards="master_builder", house="clay", rooms=FIVE, clay=5, reed=2).script("rooms c1")
    assert (rooms(game), game.goods(), game.farm().at_home) == ((6, "clay"), {"clay": 5, "reed": 2}, 2)
    assert "rooms" not in game.offers()


@ruling("master_builder", 1)
@pytest.mark.parametrize("house", ["wood", "clay", "stone"])
def test_the_master_builder_adds_to_any_house_that_had_its_five_rooms_already(house):
    assert rooms(played("master_builder", house=house, rooms=FIVE).script("rooms c1")) == (6, house)


@ruling("master_builder", 2)
def test_the_master_builder_needs_a_quiet_moment_and_a_legal_square():
    game = at("plow", cards="master_builder", rooms=FIVE)
    game.refused("rooms c1", "middle of an action")
    game.play("plow e1")
    game.refused("rooms d3", "must touch")
    placing(cards="master_builder", rooms=FIVE, fields=HEMMED_IN).refused("rooms d1", "no square")


@ruling("master_builder", 2)
def test_the_masons_room_may_be_the_master_builders_fifth():
    game = placing(cards="master_builder mason", house="stone", rooms=FOUR).script("rooms c1", "rooms c2")
    assert rooms(game) == (6, "stone")
    assert "rooms" not in game.offers()


@example("mason")
def test_the_mason_adds_a_free_room_once_four_rooms_are_stone():
    game = placing("renovate_improvement", cards="mason", house="clay", rooms=FOUR, stone=4, reed=1)
    assert "rooms" not in game.offers()
    game.script("place renovate_improvement", "rooms c1")
    assert (rooms(game), game.goods()) == ((5, "stone"), {})
    assert "rooms" not in game.offers()


@ruling("mason", 1)
def test_the_masons_four_rooms_may_be_older_than_the_card_and_the_renovation():
    game = at("renovate_improvement", hand="mason", house="clay", rooms=FOUR, stone=4, reed=1)
    turn_of(game).script("place occupation", "play mason", "rooms c1")
    assert rooms(game) == (5, "stone")
    assert "rooms" not in played("mason", house="stone", rooms="b1").offers()


@ruling("mason", 2)
def test_the_mason_needs_a_quiet_moment_and_a_legal_square():
    game = at("renovate_improvement", cards="mason", house="clay", rooms=FOUR, stone=4, reed=1, clay=2)
    game.refused("rooms c1", "middle of an action")
    game.play("done")
    game.refused("rooms d3", "must touch")
    placing(cards="mason", house="stone", rooms=FIVE, fields=HEMMED_IN).refused("rooms d1", "no square")


def hut_builder_in_round_11(round=3, **parts):
    return skip_to(played("hut_builder", round=round, rooms="b1", **parts), 11)


@example("hut_builder")
def test_the_hut_builder_played_early_adds_a_room_in_round_11_unless_the_house_is_stone():
    game = hut_builder_in_round_11(house="clay").script("rooms b2")
    assert (rooms(game), game.goods()) == ((4, "clay"), {})
    assert "rooms" not in hut_builder_in_round_11(house="stone").offers()
    assert "rooms" not in hut_builder_in_round_11(round=5, house="clay").offers()


@ruling("hut_builder", 1)
def test_the_hut_builder_played_after_round_4_is_only_an_occupation():
    assert "rooms" in hut_builder_in_round_11(round=4).offers()
    game = hut_builder_in_round_11(round=5, hand="animal_yard", wood=2)
    assert "rooms" not in game.offers()
    game.script("place improvement", "play animal_yard")
    assert game.farm().cards == ["hut_builder", "animal_yard"]


@ruling("hut_builder", 2)
def test_the_hut_builders_room_matches_the_house_as_it_is_in_round_11():
    game = skip_to(played("hut_builder", clay=2, reed=1), 10).script("place renovate_improvement")
    assert rooms(skip_to(game, 11).script("rooms b1")) == (3, "clay")


@ruling("hut_builder", 2)
def test_the_hut_builders_room_is_lost_if_declined_or_if_it_has_no_square():
    game = hut_builder_in_round_11().script("done")
    assert "rooms" not in game.offers()
    assert "rooms" not in skip_to(game, 12).offers()
    hemmed_in = hut_builder_in_round_11(fields="a3 b2 b3 c1 c2")
    assert (rooms(hemmed_in), list(hemmed_in.offers())) == ((3, "wood"), ["place"])


@example("maid")
def test_the_maid_brings_food_in_each_round_after_the_renovation():
    game = skip_to(played("maid", round=3, clay=2, reed=1), 9).script("place renovate_improvement")
    assert game.goods() == {}
    assert arrivals(game, "food") == dict.fromkeys(range(10, 15), 1)


@ruling("maid", 1)
@pytest.mark.parametrize("house", ["clay", "stone"])
def test_the_maid_starts_at_once_in_a_house_that_is_not_wooden(house):
    assert arrivals(played("maid", round=11, house=house), "food") == {12: 1, 13: 1, 14: 1}


@ruling("maid", 1)
def test_a_second_renovation_brings_no_more_from_the_maid():
    game = played("maid", round=11, house="clay", stone=2, reed=1)
    turn_of(game).play("place renovate_improvement")
    assert (rooms(game), arrivals(game, "food")) == ((2, "stone"), {12: 1, 13: 1, 14: 1})


@ruling("maid", 2)
def test_the_maid_starts_when_the_conservator_goes_straight_to_stone():
    game = at("renovate_improvement", round=12, cards="maid conservator", stone=2, reed=1)
    assert (rooms(game), arrivals(game, "food")) == ((2, "stone"), {13: 1, 14: 1})


def neighbours(dan):
    return {"ben": a_farm(rooms="b1"), "cat": a_farm(rooms="b1"), "dan": dan}


@example("pastor")
def test_the_pastor_gains_when_the_last_rival_builds_a_third_room():
    game = played("pastor", **neighbours(a_farm(wood=5, reed=2)))
    assert game.goods() == {}
    turn_of(game, DAN).script("Dan place rooms_stables", "Dan rooms b1")
    assert game.goods() == PASTORS_GOODS


@ruling("pastor", 1)
def test_the_pastor_may_pay_as_it_is_played_and_then_never_again():
    game = played("pastor", **neighbours(a_farm(rooms="b1", wood=5, reed=2)))
    assert game.goods() == PASTORS_GOODS
    turn_of(game, DAN).script("Dan place rooms_stables", "Dan rooms b2")
    assert game.goods() == PASTORS_GOODS


@ruling("pastor", 1)
def test_the_pastor_notices_a_room_from_a_card():
    dan = a_farm(house="stone", hand="stone_house_extension", stone=3, reed=1)
    game = placing("improvement", seat=DAN, cards="pastor", **neighbours(dan))
    game.script("Dan place improvement", "Dan play stone_house_extension", "Dan rooms b1")
    assert game.goods() == PASTORS_GOODS


@ruling("pastor", 1)
def test_the_pastor_never_pays_a_player_who_reached_three_rooms_first():
    rivals = {"ben": a_farm(rooms=FOUR), "cat": a_farm(rooms=FOUR), "dan": a_farm(wood=10, reed=4)}
    game = at("rooms_stables", cards="pastor", wood=5, reed=2, **rivals).script("rooms b1")
    game = turn_of(skip_to(game, 2).script("place grain"), DAN)
    game.script("Dan place rooms_stables", "Dan rooms b1 b2")
    assert game.goods() == {"grain": 1}


@ruling("pastor", 2)
def test_the_pastors_goods_arrive_unasked_in_the_middle_of_the_builders_turn():
    game = placing(seat=DAN, cards="pastor", **neighbours(a_farm(wood=7, reed=2)))
    game.script("Dan place rooms_stables", "Dan rooms b1")
    assert (game.goods(), game.waiting_for(), game.offers()) == (PASTORS_GOODS, [DAN], {})
