import pytest

from games.bargello.rules.world import Phase
from tests.games.bargello.positions import ANN, BEN, CAT, ScriptedTower, selecting


@pytest.mark.parametrize("players", [2, 5, 6])
def test_case_2a_the_fourth_space_is_open(players):
    game = selecting(players)
    game.play(ANN, "place a4")
    assert game.world.workers == {"A4": ANN}


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("space", ["a4", "b4", "c4", "d4"])
def test_case_2a_the_fourth_space_is_blocked(players, space):
    selecting(players).refuses(ANN, f"place {space}", "no open space")


@pytest.mark.parametrize("players", range(2, 7))
def test_case_2b_any_empty_space_may_be_chosen_and_nobody_may_pass(players):
    game = selecting(players)
    game.play(ANN, "place e6")
    game.refuses(BEN, "place e6", "already a worker")
    game.refuses(BEN, "pass", "nobody may pass")


@pytest.mark.parametrize(("players", "placements"), [(2, 6), (3, 12), (4, 12), (5, 15), (6, 18)])
def test_case_2c_selection_ends_when_every_worker_is_placed(players, placements):
    game = selecting(players)
    for placed in range(placements):
        assert game.world.phase is Phase.SELECTION
        game.play(placed % players, game.decision(placed % players).examples()[0])
    assert game.world.phase is Phase.EXECUTION


def test_case_3_workers_act_by_area_and_then_by_space_number():
    game = selecting(waiting="r11 g1", dice=ScriptedTower("cases", script=[2] * 10))
    for placed, space in enumerate(["e5", "e2", "c4", "c1", "a3", "b2"]):
        game.play(placed % 2, f"place {space}")
    for seat, space in [(ANN, "A3"), (BEN, "B2"), (BEN, "C1"), (ANN, "C4"), (BEN, "E2"), (ANN, "E5")]:
        assert (game.waiting_for(), game.world.acting) == ([seat], space)
        game.play(seat, "drop 10 red" if space == "A3" else "decline")
    assert game.world.round == 2


def test_placing_goes_clockwise_from_the_first_player():
    game = selecting(3, first=CAT)
    game.refuses(ANN, "place b1", "not your turn")
    game.play(CAT, "place b1")
    assert game.waiting_for() == [ANN]


@pytest.mark.parametrize("space", ["e7", "e0", "a5", "f1", "e", "e1 e2", ""])
def test_only_one_printed_space_may_be_named(space):
    selecting(6).refuses(ANN, f"place {space}")
