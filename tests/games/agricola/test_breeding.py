import pytest

from tests.games.agricola.positions import ANN, BEN, a_farm, harvest

ROOMY = {"pastures": "d1 e1, d2 e2", "stables": "e1 b3", "food": 4}
ROOM_FOR_ONE = {"pastures": "e1, e2", "sheep": 2, "boar": 2, "food": 4}


def test_each_kind_with_a_pair_has_one_young():  # 37a
    assert harvest(**ROOMY, sheep=6, boar=2, cattle=1).goods() == {"sheep": 7, "boar": 3, "cattle": 1}


def test_the_parents_need_not_stand_together():  # 37b
    assert harvest(**ROOMY, cattle=2).goods() == {"cattle": 3}


@pytest.mark.parametrize(
    ("move", "goods"),
    [
        ("feed", {"sheep": 3}),
        ("feed 1 sheep", {"sheep": 3, "food": 2}),
        ("feed 2 sheep", {"sheep": 1, "food": 4}),
        ("feed release 1 sheep", {"sheep": 3}),
    ],
)
def test_room_for_the_young_is_made_while_feeding(move, goods):  # 38
    assert harvest(pastures="e1", sheep=3, cards="fireplace_2", food=4).script(move).goods() == goods


@pytest.mark.parametrize(
    ("young", "goods"), [("sheep", {"sheep": 3, "boar": 2}), ("boar", {"sheep": 2, "boar": 3})]
)
def test_the_player_chooses_which_young_get_the_room(young, goods):  # 39
    game = harvest(**ROOM_FOR_ONE).script("feed")
    assert sorted(game.offers()["breed"].examples()) == ["breed 1 boar", "breed 1 sheep"]
    assert game.script(f"breed {young}").goods() == goods


@pytest.mark.parametrize("move", ["breed sheep boar", "breed none", "breed", "breed cattle", "breed 2 sheep"])
def test_neither_more_nor_fewer_are_born_than_fit(move):  # 39
    harvest(**ROOM_FOR_ONE).script("feed").refused(move, "There is room for 1 ")


def test_with_no_room_nothing_is_born_and_nothing_is_asked():  # 39
    game = harvest(**ROOM_FOR_ONE, cattle=1).script("feed")
    assert (game.goods(), game.world.round) == ({"sheep": 2, "boar": 2, "cattle": 1}, 5)


@pytest.mark.parametrize("crops", [0, 1])
def test_no_animal_is_cooked_until_the_next_round(crops):  # 38a
    game = harvest(**ROOMY, sheep=2, grain=crops, cards="fireplace_2", ben=a_farm(grain=1)).script("feed")
    assert (game.farm().stock["sheep"], game.waiting_for()) == (3, [BEN])
    game.refused("convert 1 sheep", "breeding phase")
    game.play("feed 1 grain", BEN)
    assert game.script("convert 3 sheep").farm().stock["food"] == 6


def test_no_parent_is_cooked_or_let_go_to_make_room_once_breeding_has_begun():
    game = harvest(**ROOM_FOR_ONE, cards="fireplace_2").script("feed")
    assert game.waiting_for() == [ANN]
    game.refused("convert 1 sheep", "breeding phase")
    game.refused("release 1 sheep", "breeding phase")


def test_one_farm_breeds_while_another_feeds():
    game = harvest(**ROOM_FOR_ONE, ben=a_farm(grain=4)).script("feed")
    assert game.waiting_for() == [ANN, BEN]
    assert game.script("Ben feed 4 grain").world.round == 4
    assert game.script("breed boar").world.round == 5
