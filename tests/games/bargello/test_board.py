"""The board's buttons, followed as a player would follow them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.bargello.board import draw_board
from games.bargello.board.faces import commission_face
from games.bargello.board.removing import pointed_at
from games.bargello.game import BARGELLO
from games.bargello.rules.construction import Removal
from games.kit import Dice, Scene
from games.kit.running.match import Match
from tests.games.boards import is_legal, presses_in


def board_of(sight, draft=""):
    return draw_board(Scene(sight.view, sight.seat, sight.decision, draft))


def sights(players, seed, moves):
    match, _ = Match.start(BARGELLO, players, {}, seed, BARGELLO.revision)
    dice = Dice(seed)
    for _ in range(moves):
        if match.result():
            return
        sight = match.sight(match.owing()[0])
        yield sight
        match.play(sight.seat, sight.decision.random_move(dice))


ONE_OF_EACH_TASK = list(
    {sight.view.players[sight.seat].task: sight for sight in sights(3, "tasks", 200)}.values()
)


@pytest.mark.parametrize("players", [2, 4, 6])
def test_pointing_at_random_never_loses_the_draft_or_offers_an_illegal_move(players):
    match, _ = Match.start(BARGELLO, players, {}, "pointing", BARGELLO.revision)
    dice = Dice("pointing")
    for _ in range(300):
        if match.result():
            break
        sight = match.sight(match.owing()[0])
        board = board_of(sight)
        for taps in range(12):
            if taps > dice.roll(6) and board.move and is_legal(sight, board.move):
                break
            press = dice.pick(presses_in(board.drawing.controls))
            assert not press.whole or is_legal(sight, press.text)
            board = board_of(sight, press.text)
            assert board.move.casefold().split() == press.text.split() or press.text.startswith("drop")
        pointed = board.move and is_legal(sight, board.move)
        match.play(sight.seat, board.move if pointed else sight.decision.random_move(dice))


def test_a_card_marked_as_fitting_is_constructed_by_pointing_at_it():
    fitting = 0
    for sight in sights(2, "fitting", 300):
        drawing = board_of(sight).drawing
        for card in drawing.controls.fitting if drawing.task == "workshop" else ():
            move = board_of(sight, drawing.controls.presses[card].text).move
            assert "construct" in move
            assert is_legal(sight, move)
            fitting += 1
    assert fitting > 10


WORDS = "arrange place drop pick draw keep shop upgrade take construct shuttle decline pay gain tweeze"


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*WORDS.split(), "left", "right", "red", "1", "2", "99", "-1", "<b>"])))
def test_any_draft_leaves_a_board_to_point_at(words):
    for sight in ONE_OF_EACH_TASK:
        assert presses_in(board_of(sight, " ".join(words)).drawing.controls)


def test_a_spectator_has_nothing_to_point_at():
    match, _ = Match.start(BARGELLO, 2, {}, "watching", BARGELLO.revision)
    assert presses_in(board_of(match.sight(None), "place a1").drawing) == []


@pytest.mark.parametrize(
    ("before", "position", "tweezers", "after"),
    [
        (Removal(), 2, 0, Removal(2, 0)),
        (Removal(), 6, 0, Removal(0, 2)),
        (Removal(3, 0), 2, 0, Removal(1, 0)),
        (Removal(0, 3), 5, 0, Removal(0, 2)),
        (Removal(1, 0), 4, 1, Removal(1, 0, (4,))),
        (Removal(1, 0), 2, 1, Removal(2, 0)),
        (Removal(1, 0, (4,)), 4, 1, Removal(1, 0)),
        (Removal(1, 0, (3,)), 4, 1, Removal(4, 0)),
    ],
)
def test_pointing_at_a_tray_of_seven(before, position, tweezers, after):
    assert pointed_at(before, position, 7, tweezers) == after


def test_a_small_commission_shows_the_rung_it_has_reached_and_the_highest():
    goldsmith = commission_face("C08", ["T29", "T20"])  # three yellow threads
    assert [(rung.counts, rung.points, rung.reached) for rung in goldsmith.nearby] == [
        ("0–2", 0, False),
        ("3", 1, True),
        ("4", 2, False),
        ("5", 4, False),
        ("10+", 14, False),
    ]


def test_a_commission_puts_its_points_into_words():
    bride = commission_face("C15", [])
    assert bride.ladder == "A count of 1 scores 5, 2 scores 13, 3+ scores 20"


def test_the_top_row_of_equipment_is_marked_as_leaving():
    upgrades = board_of(next(sights(2, "leaving", 1))).drawing.mat.upgrades
    assert [upgrade.is_leaving for upgrade in upgrades] == [True, True, False, False]
