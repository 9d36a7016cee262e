import pytest

from tests.games.agricola.positions import ANN, BEN, at, placing


def sheep_kept(**farm):
    return at("sheep", piles={"sheep": 99}, **farm).goods()["sheep"]


def fits(sheep, boar=0, cattle=0, **farm):
    """Whether the farm keeps them all, without a question, when the last sheep arrives."""
    game = at("sheep", sheep=sheep - 1, boar=boar, cattle=cattle, **farm)
    return game.waiting_for() == [BEN] and sum(game.goods().values()) == sheep + boar + cattle


@pytest.mark.parametrize(
    ("pasture", "stables", "holds"),
    [
        ("e1", "", 2),
        ("e1", "e1", 4),
        ("d1 e1", "e1", 8),
        ("d1 e1", "d1 e1", 16),
        ("c1 d1 e1", "d1", 12),
        ("d1 d2 e1 e2", "d1 d2 e1", 64),
    ],
)
def test_each_stable_doubles_its_pasture(pasture, stables, holds):  # 10
    assert sheep_kept(pastures=pasture, stables=stables) == holds + 1


def building_stables():
    return at("rooms_stables", fields="b1", pastures="e1", wood=10)


def test_a_stable_stands_in_a_pasture_or_alone():  # 11a
    game = building_stables().script("stables e1 c3")
    assert game.goods() == {"wood": 6}
    game.world.piles["sheep"] = {"sheep": 9}
    assert game.idle().script("place sheep").goods()["sheep"] == 6


def test_a_stable_needs_a_square_with_nothing_built_on_it():  # 11b
    game = building_stables()
    game.refused("stables b1", "b1, which is a field")
    game.refused("stables a1", "a1, which has a room")
    game.refused("stables e1 e1", "named twice")
    at("rooms_stables", stables="e1", wood=2).refused("stables e1", "e1, which has a stable")


def test_a_player_has_four_stables():  # 11c, 11d
    game = building_stables()
    game.refused("stables c1 c2 c3 d1 d2", "only 4 stables")
    assert game.script("stables c1 c2 c3 d1").goods() == {"wood": 2}
    game.idle_until(2).refused("place stable_bake", "all 4 of your stables")


def test_a_stable_that_is_fenced_in_has_no_place_of_its_own():  # 12
    assert sheep_kept(stables="e1") == 2
    game = placing("fences sheep", stables="e1", wood=6, piles={"sheep": 12})
    assert game.script("place fences", "fence d1 e1").idle().script("place sheep").goods() == {"sheep": 9}


@pytest.mark.parametrize("farm", [{}, {"cards": "clay_oven"}, {"rooms": "b1 b2"}])
def test_animals_that_can_be_neither_housed_nor_cooked_are_let_go(farm):  # 13a, 13c, 13d
    game = at("sheep", piles={"sheep": 3}, **farm)
    assert (game.goods(), game.world.piles.get("sheep")) == ({"sheep": 1}, None)
    assert game.log() == ["Ann took 3 sheep.", "Ann let 2 sheep go for lack of room."]
    game.refused("keep 2 sheep", "not your turn")


@pytest.mark.parametrize(
    ("move", "goods"),
    [
        ("keep 1 sheep", {"sheep": 1, "food": 4}),
        ("convert 2 sheep", {"sheep": 1, "food": 4}),
        ("keep none", {"food": 6}),
        ("convert 3 sheep", {"food": 6}),
        ("release 2 sheep", {"sheep": 1}),
    ],
)
def test_animals_may_be_cooked_without_ever_being_housed(move, goods):  # 13b
    game = at("sheep", piles={"sheep": 3}, cards="fireplace_2")
    game.refused("keep 2 sheep", "no room for 2 sheep")
    game.play(move)
    assert (game.goods(), game.world.piles.get("sheep"), game.waiting_for()) == (goods, None, [BEN])


@pytest.mark.parametrize("herd", [(5, 0), (4, 1), (1, 4)])
def test_the_house_takes_an_animal_of_any_kind(herd):  # 14
    assert fits(*herd, pastures="d1 e1")


@pytest.mark.parametrize(
    ("herd", "fits_with_a_stable"),
    [((6, 0, 0), True), ((2, 2, 0), True), ((1, 1, 1), True), ((3, 3, 0), False)],
)
def test_a_pasture_holds_one_kind(herd, fits_with_a_stable):  # 14
    assert not fits(*herd, pastures="d1 e1")
    assert fits(*herd, pastures="d1 e1", stables="b3") == fits_with_a_stable


def taking_boar(count):
    return at("boar", piles={"boar": count}, pastures="d1 e1, e2", sheep=2, boar=2)


def test_animals_are_rearranged_to_make_room():  # 15
    game = taking_boar(3)
    assert (game.goods(), game.waiting_for()) == ({"sheep": 2, "boar": 5}, [BEN])


@pytest.mark.parametrize(
    ("released", "kept"), [("boar", {"sheep": 2, "boar": 5}), ("sheep", {"sheep": 1, "boar": 6})]
)
def test_an_old_animal_may_make_way_for_a_new_one(released, kept):  # 15
    game = taking_boar(4)
    assert game.waiting_for() == [ANN]
    game.play(f"release 1 {released}")
    assert (game.goods(), game.waiting_for()) == (kept, [BEN])


def test_waiting_animals_are_settled_before_anything_else_but_converting():
    game = at("sheep", piles={"sheep": 4}, cards="fireplace_2", grain=1)
    game.refused("place wood", "Start your move with “keep”")
    game.script("convert 1 grain", "convert 1 sheep")
    assert game.waiting_for() == [ANN]
    assert game.script("keep 1 sheep").goods() == {"sheep": 1, "food": 1 + 3 * 2}


def test_only_animals_that_the_farm_has_are_kept():
    game = taking_boar(4)
    game.refused("keep 1 cattle", "you have no cattle")
    game.refused("keep 1 wood", "only sheep, boar and cattle")
    game.refused("keep", "Say which animals to keep")
