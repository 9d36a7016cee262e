import pytest

from tests.games.agricola.positions import at, placing

C_TO_E = "c1 c2 c3 d1 d2 d3 e1 e2 e3"
LOOSE = "Every fence must border a pasture"
APART = "All your pastures must touch"


def sheep_kept(game):
    """Ann's next person takes more sheep than any farm holds."""
    game.world.piles["sheep"] = {"sheep": 99}
    return game.idle().script("place sheep").goods()["sheep"]


@pytest.mark.parametrize("square", ["e1", "b1"])
def test_neither_the_border_nor_the_house_stands_in_for_a_fence(square):  # 1a, 1b
    game = at("fences", wood=4).script(f"fence {square}")
    assert (game.pastures(), game.goods()) == ({square}, {})


def test_a_corner_of_the_farm_needs_more_than_two_fences():  # 1c
    at("fences", wood=4).refused("fence e1.N e1.W", LOOSE)


def test_at_least_one_fence_is_built():  # 1d
    game = at("fences", wood=4)
    game.refused("fence", "expected a square")
    game.refused("done", "You must carry out an action here")


def test_three_wood_make_no_first_pasture():  # 1e
    game = placing("fences", wood=3)
    assert "fences" not in game.usable()
    game.refused("place fences", "would cost 4 wood; you have 3 wood")


@pytest.mark.parametrize(
    ("pasture", "fences", "holds"),
    [
        ("d1 e1", 6, 4),
        ("d1 e1 e2", 8, 6),
        ("d1 e1 d2 e2", 8, 8),
        (C_TO_E, 12, 18),
        (f"b1 b2 b3 {C_TO_E}", 14, 24),
    ],
)
def test_a_first_pasture_costs_its_outline(pasture, fences, holds):  # 2
    game = placing("fences sheep", wood=20).script("place fences", f"fence {pasture}")
    assert game.goods() == {"wood": 20 - fences}
    assert sheep_kept(game) == holds + 1


def test_the_whole_farm_takes_one_fence_too_many():  # 2
    at("fences", wood=20).refused(f"fence a3 b1 b2 b3 {C_TO_E}", "16 fences in all; you have only 15")


def test_neighbouring_pastures_share_a_fence():  # 3
    game = at("fences", pastures="d1 e1", wood=4).script("fence d2 e2")
    assert (game.pastures(), game.goods()) == ({"d1 e1", "d2 e2"}, {})


@pytest.mark.parametrize(
    ("fences", "pastures", "left"),
    [
        ("d1.E d2.E", {"d1 d2", "e1 e2"}, 2),
        ("e1.N e1.W", {"e1", "d1 d2 e2"}, 2),
        ("d1.E d2.E d1.N e1.N", {"d1", "d2", "e1", "e2"}, 0),
        ("d1 d2", {"d1 d2", "e1 e2"}, 2),
        ("e1", {"e1", "d1 d2 e2"}, 2),
        ("d1 + e2", {"d1", "d2", "e1", "e2"}, 0),
    ],
)
def test_a_pasture_may_be_subdivided(fences, pastures, left):  # 4a, 4b, 4c
    game = at("fences", pastures="d1 e1 d2 e2", wood=4).script(f"fence {fences}")
    assert (game.pastures(), game.farm().stock["wood"]) == (pastures, left)


def test_no_fence_has_one_pasture_on_both_sides():  # 4d
    at("fences", pastures="d1 e1 d2 e2", wood=4).refused("fence d1.E", "the same pasture on both sides")


def test_one_loose_fence_spoils_the_whole_move():  # 5a
    at("fences", pastures="e1", wood=10).refused("fence e2.N e2.E e2.W d2.N", LOOSE)


def test_a_pasture_is_never_enlarged():  # 5b
    at("fences", pastures="e1", wood=10).refused("fence d1 e1", "never enlarged or joined")


def test_a_second_small_pasture_takes_three_fences():  # 5c
    game = at("fences", pastures="e1", wood=10).script("fence d1")
    assert (game.pastures(), game.goods()) == ({"d1", "e1"}, {"wood": 7})


def test_a_pasture_holds_no_field_and_no_room():  # 6a, 6b
    game = at("fences", fields="c1", wood=15)
    game.refused("fence c1 d1", "c1, which is a field")
    game.refused("fence a2 a3", "a2, which has a room")
    game.refused("fence c1.N c1.S c1.W d1.N d1.S d1.E", "c1, which is a field")


def test_a_field_saves_no_fence():  # 6c
    assert at("fences", fields="c1", wood=15).script("fence d1").goods() == {"wood": 11}


@pytest.mark.parametrize("square", ["d2", "c1"])
def test_a_new_pasture_touches_an_old_one_side_to_side(square):  # 7a, 7b
    at("fences", pastures="e1", wood=10).refused(f"fence {square}", APART)


def test_a_new_pasture_may_touch_through_another_new_one():  # 7c
    game = at("fences", pastures="e1", wood=10).script("fence c1 + d1")
    assert (game.pastures(), game.goods()) == ({"c1", "d1", "e1"}, {"wood": 4})


def test_the_first_pastures_touch_each_other():  # 7d
    at("fences", wood=10).refused("fence b1 + e3", APART)


def test_the_fifteenth_fence_is_the_last():  # 8a
    game = placing("fences sheep", pastures=C_TO_E, wood=10).script("place fences", "fence c1.E c2.E c3.E")
    assert (game.pastures(), game.goods()) == ({"c1 c2 c3", "d1 d2 d3 e1 e2 e3"}, {"wood": 7})
    assert sheep_kept(game) == 6 + 12 + 1
    game.idle_until(3).refused("place fences", "all 15 of your fences")


def test_a_sixteenth_fence_is_refused():  # 8b
    at("fences", pastures=C_TO_E, wood=10).refused("fence e1 + e3", "16 fences in all")


def test_subdividing_can_leave_too_little_room():  # 9
    game = at("fences", pastures="d1 e1", stables="e1", sheep=8, wood=1, cards="fireplace_2")
    game.play("fence d1.E")
    game.refused("keep 8 sheep", "no room for 8 sheep")
    assert game.script("keep 7 sheep").goods() == {"sheep": 7, "food": 2}


def test_a_fence_that_stands_is_not_built_again():
    game = at("fences", pastures="e1", wood=3)
    game.refused("fence e1", "already stand")
    assert game.script("fence e1 + e2").goods() == {}


def test_fences_are_paid_for_in_full():
    at("fences", wood=5).refused("fence d1 e1", "6 fences would cost 6 wood; you have 5 wood")
