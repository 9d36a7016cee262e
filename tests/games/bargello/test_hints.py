import re

import pytest
from django.template.loader import render_to_string

from games.bargello.game import BARGELLO
from games.bargello.rules.view import Task
from games.kit.running.match import Match
from tests.games.bargello.positions import ANN, executing, in_workshop
from tests.games.bargello.test_board import board_of, sights


def hint_at(position, draft=""):
    return board_of(Match(BARGELLO, position.state).sight(ANN), draft).hint


@pytest.fixture(scope="module")
def chapters():
    return re.findall(r'<h\d id="([^"]+)"', render_to_string("bargello/rules.html", {"game": BARGELLO}))


@pytest.mark.parametrize("players", [2, 3, 6])
def test_every_decision_has_a_short_hint_with_a_chapter(players, chapters):
    boards = [board_of(sight) for sight in sights(players, "hints", 200)]

    assert {board.drawing.task for board in boards} == set(Task)
    for hint in {board.hint for board in boards}:
        assert len(hint.text.split()) < 45
        assert hint.chapter in chapters


def test_the_workshop_tells_of_constructing_only_when_a_card_fits():
    assert hint_at(in_workshop("b b g", hand="T09", row="T05")).title == "Constructing a tapestry"
    assert hint_at(in_workshop("b b r", hand="T09", row="T05")).title == "Taking a tapestry"


def test_picking_a_card_leaves_the_hint_as_it_is():
    position = in_workshop("b b g", hand="T09", row="T05")
    assert hint_at(position, "take t05") == hint_at(position)


def test_the_last_commission_is_not_explained_as_a_choice_of_two(chapters):
    hint = hint_at(executing({"B1": ANN}, commission_deck=["C01"]))
    assert hint.title == "The last commission"
    assert hint.chapter in chapters
