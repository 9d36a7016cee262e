"""Occupations that make rooms, renovations and improvements cheaper."""

import pytest

from tests.games.agricola.deck.occupation_tables import (
    rooms,
    used,
)
from tests.games.agricola.deck.tables import at, example, placing, ruling

PLENTY = {"wood": 20, "clay": 20, "reed": 20, "stone": 20}
MINORS = "half_timbered_house stone_house_extension basket millstone dovecote"


def paid(space, *moves, **parts):
    """What a player who could afford anything pays."""
    left = used(space, *moves, **PLENTY, **parts)
    return {good: had - left[good] for good, had in PLENTY.items() if left[good] != had}


def paid_for_card(card, **parts):
    return paid("improvement", f"play {card}", hand=MINORS, **parts)


@example("thatcher")
def test_the_thatcher_saves_a_reed_on_each_room_and_on_a_renovation():
    assert paid("rooms_stables", "rooms b1 b2", cards="thatcher") == {"wood": 10, "reed": 2}
    assert paid("renovate_improvement", cards="thatcher", rooms="b1 b2") == {"clay": 4}


@ruling("thatcher", 1)
@pytest.mark.parametrize(
    ("card", "house", "price"),
    [
        ("axe", "wood", {"wood": 2, "reed": 1}),
        ("clay_supports", "clay", {"wood": 1, "clay": 2}),
        ("carpenter", "stone", {"stone": 3, "reed": 1}),
        ("clay_roof", "wood", {"wood": 5, "clay": 1}),
    ],
)
def test_the_thatcher_combines_with_every_base_price_and_the_clay_roof(card, house, price):
    game = at("rooms_stables", cards=f"thatcher {card}", house=house, **price).script("rooms b1")
    assert (rooms(game), game.goods()) == ((3, house), {})


@ruling("thatcher", 2)
@pytest.mark.parametrize(
    ("card", "price"),
    [
        ("half_timbered_house", {"wood": 1, "clay": 1, "stone": 2}),
        ("stone_house_extension", {"reed": 1, "stone": 3}),
        ("basket", {"reed": 1}),
        ("basketmakers_workshop", {"reed": 2, "stone": 2}),
    ],
)
def test_the_thatcher_makes_no_card_cheaper_but_the_half_timbered_house(card, price):
    assert paid_for_card(card, cards="thatcher", house="stone") == price


@example("renovator")
def test_the_renovator_saves_two_clay():
    assert paid("renovate_improvement", cards="renovator", rooms="b1") == {"clay": 1, "reed": 1}
    assert paid("renovate_improvement", cards="renovator") == {"reed": 1}


@ruling("renovator", 1)
def test_the_renovator_saves_two_for_the_whole_house_and_no_reed():
    house = {"cards": "renovator", "house": "clay", "rooms": "b1 b2 b3"}
    assert paid("renovate_improvement", **house) == {"stone": 3, "reed": 1}
    placing("renovate_improvement", stone=5, **house).refused("place renovate_improvement", "1 reed")


@ruling("renovator", 2)
def test_the_renovator_combines_with_the_other_cards_for_renovating():
    four = {"rooms": "b1 b2"}
    cheapest = paid("renovate_improvement", cards="renovator stonecutter thatcher", house="clay", **four)
    assert cheapest == {"stone": 1}
    straight = paid("renovate_improvement", "renovate to stone", cards="renovator conservator", **four)
    assert straight == {"stone": 2, "reed": 1}
    game = placing(cards="renovator builders_trowel", clay=2, reed=1, **four).script("renovate")
    assert (rooms(game), game.goods()) == ((4, "clay"), {})


@example("conservator")
def test_the_conservator_renovates_from_wood_straight_to_stone():
    game = at("renovate_improvement", cards="conservator", rooms="b1", stone=3, reed=1)
    assert (rooms(game), game.goods()) == ((3, "stone"), {})


@ruling("conservator", 1)
@pytest.mark.parametrize("space", ["renovate_improvement", "renovate_fences"])
@pytest.mark.parametrize("material", ["clay", "stone"])
def test_the_conservator_chooses_the_material_and_pays_only_that(space, material):
    assert paid(space, f"renovate to {material}", cards="conservator") == {material: 2, "reed": 1}


@ruling("conservator", 2)
def test_the_conservator_does_not_take_the_builders_trowel_to_stone():
    game = placing(cards="conservator builders_trowel", **PLENTY)
    game.refused("renovate to stone", "only to clay")
    assert rooms(game.script("renovate")) == (2, "clay")


@example("stonecutter")
def test_the_stonecutter_saves_a_stone_on_rooms_renovations_and_improvements():
    cutter = {"cards": "stonecutter"}
    assert paid("rooms_stables", "rooms b1 b2", house="stone", **cutter) == {"stone": 8, "reed": 4}
    assert paid("renovate_improvement", house="clay", rooms="b1 b2", **cutter) == {"stone": 3, "reed": 1}
    assert paid_for_card("millstone", **cutter) == {}


@ruling("stonecutter", 1)
def test_the_stonecutter_saves_once_for_a_card_or_a_renovation_and_once_for_each_room():
    cutter = {"cards": "stonecutter"}
    assert paid_for_card("well", **cutter) == {"wood": 1, "stone": 2}
    assert paid_for_card("dovecote", **cutter) == {"stone": 1}
    assert paid("rooms_stables", "rooms b1 b2 b3", house="stone", **cutter) == {"stone": 12, "reed": 6}
    assert paid("renovate_improvement", house="clay", rooms="b1 b2 b3", **cutter) == {"stone": 4, "reed": 1}


@ruling("stonecutter", 2)
def test_the_stonecutter_saves_only_stone_and_adds_to_other_discounts():
    assert paid_for_card("fireplace_2", cards="stonecutter") == {"clay": 2}
    assert paid("rooms_stables", "rooms b1", cards="stonecutter") == {"wood": 5, "reed": 2}
    assert paid("renovate_improvement", cards="stonecutter") == {"clay": 2, "reed": 1}
    both = {"cards": "stonecutter thatcher", "house": "stone"}
    assert paid("rooms_stables", "rooms b1", **both) == {"stone": 4, "reed": 1}
    assert paid_for_card("half_timbered_house", **both) == {"wood": 1, "clay": 1, "stone": 1}


@example("carpenter")
def test_the_carpenter_builds_two_clay_rooms_for_six_clay_and_four_reed():
    assert paid("rooms_stables", "rooms b1 b2", cards="carpenter", house="clay") == {"clay": 6, "reed": 4}


@ruling("carpenter", 1)
@pytest.mark.parametrize("house", ["wood", "clay", "stone"])
def test_the_carpenters_price_holds_for_every_room_of_any_house(house):
    assert paid("rooms_stables", "rooms b1 b2 b3", cards="carpenter", house=house) == {house: 9, "reed": 6}


@ruling("carpenter", 2)
@pytest.mark.parametrize(
    ("card", "house", "price"),
    [
        ("axe", "wood", {"wood": 2, "reed": 2}),
        ("clay_supports", "clay", {"wood": 1, "clay": 2, "reed": 1}),
        ("thatcher", "wood", {"wood": 3, "reed": 1}),
        ("stonecutter", "stone", {"stone": 2, "reed": 2}),
        ("clay_roof", "wood", {"wood": 3, "clay": 2}),
    ],
)
def test_the_carpenters_price_takes_discounts_but_does_not_lower_another_base_price(card, house, price):
    farm = {"cards": f"carpenter {card}", "house": house}
    assert used("rooms_stables", "rooms b1", **farm, **price) == {}
    short = placing(**farm, **{**price, house: price[house] - 1}, stables="e1 e2 e3 d1")
    short.refused("place rooms_stables", "A room would cost")


@ruling("carpenter", 3)
def test_the_carpenter_changes_neither_a_renovation_nor_the_stone_house_extension():
    assert paid("renovate_improvement", cards="carpenter", rooms="b1 b2 b3") == {"clay": 5, "reed": 1}
    assert paid_for_card("stone_house_extension", cards="carpenter", house="stone") == {"reed": 1, "stone": 3}
