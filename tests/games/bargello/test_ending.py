import pytest

from games.bargello.rules.world import Ending
from tests.games.bargello.positions import ANN, BEN, counts, executing


def test_case_34_the_round_of_the_sixth_tapestry_is_played_out():
    ann = {"tapestries": "T12 T20 T28 T34 T36", "hand": "T01 T25", "tray": "g g r y y r"}
    ben = {"tapestries": "T02 T03 T04 T05 T06", "hand": "T09", "tray": "b b g"}
    workers = {"E1": ANN, "E2": BEN, "E4": ANN}
    game = executing(workers, last=True, ann=ann | {"commissions": "C06"}, ben=ben, shop="p1")
    game.play(ANN, "construct t01 left 3")
    game.play(BEN, "construct t09 left 3")
    assert game.result() is None
    game.play(ANN, "construct t25 left 3")
    assert game.world.ending is Ending.SIXTH_TAPESTRY
    assert (game.world.round, game.world.first, game.world.shop) == (1, ANN, counts("p1"))
    assert game.result().scores[ANN] == 10  # 8 red threads; 7 without the seventh tapestry
    assert game.waiting_for() == []
    game.refuses(ANN, "decline")


def round_10(space, **parts):
    return executing({space: ANN}, last=True, round=10, idle_rounds=2, **parts)


def test_case_35a_gaining_threads_does_not_prevent_a_stall():
    game = round_10("C1")
    game.play(ANN, "shop r left g left b left")
    assert game.world.ending is Ending.STALL


@pytest.mark.parametrize(
    ("space", "moves"),
    [
        pytest.param("D1", ["upgrade e01"], id="35b"),
        pytest.param("B1", ["draw deck", "keep c01"], id="commission"),
        pytest.param("E1", ["take slot 1"], id="tapestry"),
        pytest.param("E1", ["construct t01 left 3"], id="construction"),
    ],
)
def test_a_card_resets_the_idle_count(space, moves):
    game = round_10(
        space,
        ann={"tray": "g g r", "hand": "T01"},
        upgrades=["E01", None, None, None],
        commission_deck=["C01", "C02"],
    )
    for move in moves:
        game.play(ANN, move)
    assert (game.result(), game.world.idle_rounds, game.world.round) == (None, 0, 11)
    assert game.world.idle


@pytest.mark.parametrize(("number", "ending"), [(29, None), (30, Ending.ROUND_LIMIT)])
def test_case_35c_round_30_is_the_last(number, ending):
    game = executing({"E1": ANN}, last=True, round=number)
    game.play(ANN, "take slot 1")
    assert game.world.ending is ending


def test_two_idle_rounds_are_not_a_stall():
    game = executing({}, last=True, idle_rounds=1)
    assert (game.result(), game.world.idle_rounds) == (None, 2)


@pytest.mark.parametrize(
    ("tapestries", "ending"),
    [("T01 T02 T03 T04 T05 T06", Ending.SIXTH_TAPESTRY), ("T01 T02 T03 T04 T05", Ending.STALL)],
)
def test_the_first_reason_that_holds_is_given(tapestries, ending):
    game = executing({}, last=True, round=30, idle_rounds=2, ann={"tapestries": tapestries})
    assert game.world.ending is ending
