"""What the guide's captions say is true of their figures."""

import re

import pytest
from django.template.loader import get_template

from games.bargello.game import BARGELLO
from portal.learning.example_positions import position

FIGURE = re.compile(
    r'{% figure after=(\d+)(?: draft="([^"]*)")? %}.*?{% caption %}(.*?){% endfigure %}', re.S
)


@pytest.fixture(scope="module")
def figure():
    figures = FIGURE.findall(get_template("bargello/guide.html").template.source)

    def captioned(words):
        ((after, draft),) = [(after, draft) for after, draft, caption in figures if words in caption]
        return position(BARGELLO, int(after), 0, draft)["board"]

    return captioned


def test_the_aim(figure):
    mine = figure("Two of these three have both, which scores 5").mine
    assert [{"orange", "blue"} <= set(face.threads) for face in mine.made] == [True, True, False]
    assert (mine.commissions[3].name, mine.commissions[3].points) == ("The Fresco Painter", 5)


def test_the_tray(figure):
    board = figure("Persephone Pomegranate needs 3 orange, 2 green and 1 yellow")
    face, tray = board.mat.row[0].face, board.controls.tray
    assert (face.name, face.needs) == ("Persephone Pomegranate", "3 orange, 2 green, 1 yellow")
    assert [thread.picked for thread in tray] == [True] * 5 + [False] * 3 + [True]
    assert (tray[-1].colour, board.controls.note.good) == ("yellow", True)


def test_a_round(figure):
    board = figure("Your last worker goes to E4")
    assert (board.controls.move, board.mine.workers_left) == ("place E4", 1)
    assert sorted(space for space in board.view.workers if space[0] == "E") == ["E1", "E2", "E3"]


def test_the_factory(figure):
    view = figure("Seven threads fell").view
    assert sum(view.outlet.values()) == 7
    assert [seat for space, seat in view.workers.items() if space[0] == "A"] == [0]


def test_the_commissions(figure):
    drawn = figure("The Fresco Painter would score 5 and The Milliner 1").controls.bench
    assert {face.name: face.points for face, _ in drawn} == {"The Fresco Painter": 5, "The Milliner": 1}


def test_the_shop_and_the_upgrades(figure):
    view = figure("first in both areas, with 18 threads and four pieces").view
    assert (view.workers["C1"], view.workers["D1"], sum(view.shop.values())) == (0, 0, 18)
    assert all(view.upgrades)


def test_the_workshop(figure):
    board = figure("Rill Ribbon is third in the row. You pay an orange onto the first card and a green")
    assert (board.mat.row[2].face.name, board.mat.row[2].press.picked) == ("Rill Ribbon", True)
    assert board.controls.paying == ["orange", "green"]


def test_the_score(figure):
    mine = figure("four commissions give 13 and three threads give 1, which makes 14").mine
    points = [face.points for face in mine.commissions]
    assert (len(points), sum(points), len(mine.tray), mine.score) == (4, 13, 3, 14)
