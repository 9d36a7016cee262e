"""Which moves cannot be undone, and whether their offers say so beforehand."""

import pytest

from tests.games.bargello.positions import ANN, BEN, ScriptedTower, executing, selecting, starting


def flagged_and_revealed(game, seat, move):
    flagged = game.offers(seat)[move.split()[0]].reveals
    game.play(seat, move)
    return flagged, any(event.revealed for event in game.events)


@pytest.mark.parametrize(
    ("space", "move", "parts", "reveals"),
    [
        ("A1", "drop r5 g5", {"waiting": "r6 g6"}, True),
        ("B1", "draw deck", {}, True),
        ("B1", "decline", {}, False),
        ("C1", "shop r left r left r left", {}, False),
        ("D1", "upgrade e01", {"upgrades": ["E01", None, None, None]}, False),
        ("E1", "take slot 1", {}, True),
        ("E1", "take slot 1", {"tapestry_deck": []}, False),
        ("E1", "construct t01 left 3", {}, False),
        ("E1", "construct t01 left 3", {"last": True}, True),
        ("E1", "take slot 1", {"row": "T05", "tapestry_deck": []}, True),
        ("C1", "decline", {"row": "", "tapestry_deck": []}, True),
    ],
)
def test_an_action(space, move, parts, reveals):
    game = executing({space: ANN}, ann={"tray": "g g r", "hand": "T01"}, **parts)
    assert flagged_and_revealed(game, ANN, move) == (reveals, reveals)


def test_only_the_last_starting_order_reveals():
    game = starting("r g b", "o o p")
    assert flagged_and_revealed(game, BEN, "arrange o p o") == (False, False)
    assert flagged_and_revealed(game, ANN, "arrange r g b") == (True, True)


@pytest.mark.parametrize(("waiting", "reveals"), [("r6 g6", False), ("r1", True)])
def test_the_last_worker_reveals_if_it_forces_the_drop(waiting, reveals):
    game = selecting(waiting=waiting, dice=ScriptedTower("cases", script=[2]))
    for placed, space in enumerate(["e1", "e2", "e3", "e4", "e5"]):
        assert flagged_and_revealed(game, placed % 2, f"place {space}") == (False, False)
    assert flagged_and_revealed(game, BEN, "place a1") == (reveals, reveals)


def test_emptying_the_shop_may_run_on_into_the_next_round():
    game = executing({"C1": ANN, "C2": BEN}, last=True, shop="r3 g1", ann={"equipment": "E12"})
    assert flagged_and_revealed(game, ANN, "shop r left r left r left g left") == (True, True)
