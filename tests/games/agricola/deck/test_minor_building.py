"""Minor improvements for rooms and renovations."""

import pytest

from tests.games.agricola.deck.minor_tables import arrivals, cannot_play, playing, was_passed_on
from tests.games.agricola.deck.tables import at, example, placing, ruling
from tests.games.agricola.positions import ANN, BEN, a_farm

PLENTY = {"wood": 10, "clay": 10, "reed": 6, "stone": 6}


def spent(game):
    """By a farm that began with plenty."""
    stock = game.farm().stock
    return {good: had - stock[good] for good, had in PLENTY.items() if stock[good] != had}


def building(cards, house="wood"):
    return at("rooms_stables", cards=cards, house=house, **PLENTY)


@example("axe")
def test_the_axe_builds_two_rooms_for_four_wood_and_four_reed():
    game = at("rooms_stables", cards="axe", wood=4, reed=4).script("rooms b1 b2")
    assert (len(game.farm().yard.rooms), game.goods()) == (4, {})


@ruling("axe", 1)
def test_the_axe_works_for_every_room_of_the_action():
    assert spent(building("axe").script("rooms b1 b2 b3")) == {"wood": 6, "reed": 6}


@ruling("axe", 2)
def test_the_axes_price_is_lowered_by_the_thatcher_and_the_clay_roof_but_not_the_carpenter():
    assert spent(building("axe carpenter").script("rooms b1")) == {"wood": 2, "reed": 2}
    building("axe carpenter").refused("rooms b1 for 2 reed", "would cost")
    assert spent(building("axe thatcher").script("rooms b1")) == {"wood": 2, "reed": 1}
    assert spent(building("axe clay_roof").script("rooms b1 for 2 wood 2 clay")) == {"wood": 2, "clay": 2}


@ruling("axe", 3)
@pytest.mark.parametrize("house", ["clay", "stone"])
def test_the_axe_is_useless_for_a_better_house(house):
    game = building("axe", house)
    game.refused("rooms b1 for 2 wood 2 reed", "would cost")
    assert spent(game.script("rooms b1")) == {house: 5, "reed": 2}


@example("clay_roof")
def test_the_clay_roof_builds_a_room_without_reed():
    game = at("rooms_stables", cards="clay_roof", wood=5, clay=2).script("rooms b1")
    assert (len(game.farm().yard.rooms), game.goods()) == (3, {})


@ruling("clay_roof", 1)
@pytest.mark.parametrize(
    ("house", "rooms", "price"),
    [
        ("wood", "b1", {"wood": 5, "clay": 1, "reed": 1}),
        ("clay", "b1", {"clay": 7}),
        ("stone", "b1", {"stone": 5, "clay": 2}),
        ("wood", "b1 b2", {"wood": 10, "clay": 1, "reed": 3}),
    ],
)
def test_the_clay_roof_replaces_any_of_the_reed_of_any_room(house, rooms, price):
    goods = " ".join(f"{count} {good}" for good, count in price.items())
    assert spent(building("clay_roof", house).script(f"rooms {rooms} for {goods}")) == price


def test_the_clay_roof_replaces_the_reed_of_a_renovation():
    game = at("renovate_improvement", cards="clay_roof", house="clay", stone=2, clay=1)
    assert (game.farm().house, game.goods()) == ("stone", {})


@ruling("clay_roof", 2)
@pytest.mark.parametrize("card", ["basket", "stone_house_extension"])
def test_the_clay_roof_does_not_replace_the_reed_of_a_card(card):
    cannot_play(card, "1 reed", cards="clay_roof", house="stone", stone=3, clay=5)


@example("clay_supports")
def test_clay_supports_price_one_room_while_another_is_built_as_usual():
    game = at("rooms_stables", cards="clay_supports", house="clay", clay=7, wood=1, reed=3)
    game.play("rooms b1 b2")
    assert (len(game.farm().yard.rooms), game.goods()) == (4, {})


@ruling("clay_supports", 1)
@pytest.mark.parametrize(
    ("helper", "rooms", "price"),
    [
        ("", "b1 b2", {"clay": 4, "wood": 2, "reed": 2}),
        ("", "b1 b2", {"clay": 7, "wood": 1, "reed": 3}),
        ("", "b1 b2", {"clay": 10, "reed": 4}),
        ("carpenter", "b1", {"clay": 2, "wood": 1, "reed": 1}),
        ("thatcher", "b1", {"clay": 2, "wood": 1}),
        ("clay_roof", "b1", {"clay": 3, "wood": 1}),
    ],
)
def test_clay_supports_are_a_base_price_chosen_room_by_room(helper, rooms, price):
    game = building(f"clay_supports {helper}", "clay")
    game.refused("rooms b1 for 1 wood 1 reed", "would cost")
    goods = " ".join(f"{count} {good}" for good, count in price.items())
    assert spent(game.script(f"rooms {rooms} for {goods}")) == price


@pytest.mark.parametrize("house", ["wood", "stone"])
def test_clay_supports_hold_up_only_a_clay_house(house):
    building("clay_supports", house).refused("rooms b1 for 2 clay 1 wood 1 reed", "would cost")


@example("builders_trowel")
def test_the_trowel_renovates_without_a_person():
    game = placing(cards="builders_trowel", rooms="b1", clay=3, reed=1).script("renovate")
    assert (game.farm().house, game.goods(), game.farm().at_home) == ("clay", {}, 2)
    assert game.script("place grain").goods() == {"grain": 1}


@ruling("builders_trowel", 1)
def test_the_trowel_never_renovates_to_stone_nor_in_the_middle_of_an_action():
    placing(cards="builders_trowel conservator", **PLENTY).refused("renovate to stone", "only to clay")
    placing(cards="builders_trowel", house="clay", **PLENTY).refused("renovate", "")

    game = building("builders_trowel")
    game.refused("renovate", "middle of an action")
    game.script("rooms b1").refused("renovate", "middle of an action")
    assert game.script("done", "renovate").farm().house == "clay"


@ruling("builders_trowel", 2)
@pytest.mark.parametrize(
    ("helper", "move", "price"),
    [
        ("renovator", "renovate", {"clay": 1, "reed": 1}),
        ("thatcher", "renovate", {"clay": 3}),
        ("clay_roof", "renovate for 4 clay", {"clay": 4}),
    ],
)
def test_the_trowels_renovation_is_priced_like_any_other_and_brings_nothing_more(helper, move, price):
    game = placing(cards=f"builders_trowel {helper}", hand="spices", rooms="b1", **PLENTY).script(move)
    assert (game.farm().house, spent(game), list(game.offers())) == ("clay", price, ["place"])


@ruling("builders_trowel", 2)
def test_the_trowels_renovation_brings_the_maids_food():
    game = at("occupation", round=12, cards="builders_trowel", hand="maid", clay=2, reed=1)
    assert arrivals(game.script("play maid", "renovate"), "food") == {13: 1, 14: 1}


@example("stone_house_extension")
def test_the_extension_adds_a_stone_room_and_is_passed_on():
    game = playing("stone_house_extension", house="stone", rooms="b1", stone=3, reed=1).script("rooms b2")
    assert (len(game.farm().yard.rooms), game.goods()) == (4, {})
    assert was_passed_on(game, "stone_house_extension")


@ruling("stone_house_extension", 1)
@pytest.mark.parametrize(("helper", "stone"), [("stonecutter", 2), ("thatcher", 3), ("carpenter", 3)])
def test_the_extension_is_priced_as_an_improvement_and_not_as_a_room(helper, stone):
    game = playing("stone_house_extension", cards=helper, house="stone", **PLENTY).script("rooms b1")
    assert spent(game) == {"reed": 1, "stone": stone}


@ruling("stone_house_extension", 1)
def test_the_extension_cannot_be_roofed_with_clay():
    cannot_play(
        "stone_house_extension for 3 stone 1 clay", "would cost", cards="clay_roof", house="stone", **PLENTY
    )


@ruling("stone_house_extension", 2)
def test_the_extension_can_leave_the_pastor_with_the_smallest_house():
    others = {"ben": a_farm(cards="pastor"), "cat": a_farm(rooms="b1"), "dan": a_farm(rooms="b1")}
    game = playing("stone_house_extension", house="stone", stone=3, reed=1, **others)
    assert game.goods(BEN) == {}
    assert game.script("rooms b1").goods(BEN) == {"wood": 3, "clay": 2, "reed": 1, "stone": 1}


@ruling("stone_house_extension", 2)
@pytest.mark.parametrize(("builder", "rooms", "total"), [("mason", "b1", 5), ("master_builder", "b1 c1", 6)])
def test_the_extension_counts_towards_a_builders_free_room(builder, rooms, total):
    game = at(
        "improvement", hand="stone_house_extension", cards=builder, house="stone", rooms=rooms, **PLENTY
    )
    game.script("play stone_house_extension", "rooms b2")
    assert ANN not in game.waiting_for()
    assert len(game.script("rooms b3").farm().yard.rooms) == total


@ruling("stone_house_extension", 3)
@pytest.mark.parametrize("house", ["wood", "clay"])
def test_the_extension_needs_a_stone_house(house):
    cannot_play("stone_house_extension", "needs a stone house", house=house, **PLENTY)


@ruling("stone_house_extension", 4)
def test_the_extension_may_follow_the_renovation_to_stone():
    game = at("renovate_improvement", hand="stone_house_extension", house="clay", stone=5, reed=2)
    game.script("play stone_house_extension", "rooms b1")
    assert (game.farm().house, len(game.farm().yard.rooms), game.goods()) == ("stone", 3, {})
