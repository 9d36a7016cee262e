"""Every decision has a hint, and every public event a place on the board."""

import re
from pathlib import Path

import pytest

import games.agricola
from games.kit import Dice
from tests.games.agricola.boards import board_of, drawn
from tests.games.agricola.deck.tables import at, harvest, placing
from tests.games.agricola.positions import BEN, starting

RULES = (Path(games.agricola.__file__).parent / "templates/agricola/rules.html").read_text()
CHAPTERS = re.findall(r'<h2 id="(\w+)"', RULES)
ROOMY = {"rooms": "a3", "hand": "maid", "food": 1}
CROWDED = {"pastures": "e1, e2", "sheep": 2, "boar": 2}


def check(hint):
    assert hint.chapter in CHAPTERS
    assert len(hint.text.split()) < 45, hint.title


@pytest.mark.parametrize(
    ("players", "options"),
    [(1, {"variant": "standard", "deal": "10"}), (2, {}), (4, {"variant": "standard", "draft": "yes"})],
)
def test_a_whole_game_has_a_hint_for_each_decision_and_a_spot_for_each_public_event(players, options):
    match, dice = starting(players, "hints", **options).match, Dice("hints")
    while not match.result():
        seat = match.owing()[0]
        sight = match.sight(seat)
        board = board_of(sight)
        check(board.hint)
        for opener in (board.drawing.make_food, *(pick.press for pick in board.drawing.at_will)):
            if opener:
                check(board_of(sight, opener.text).hint)
        _, events = match.play(seat, sight.bot_move("easy", dice))
        assert [event.kind for event in events if event.audience is None and not event.spot] == []


@pytest.mark.parametrize(
    ("position", "draft", "title"),
    [
        (lambda: placing(round=3), "", "Placing a person"),
        (lambda: placing(round=4), "", "A harvest ends this round"),
        (lambda: placing(grain=1), "convert", "Making food"),
        (lambda: placing(cards="grocer", food=1), "trade", "Trading with a card"),
        (lambda: at("rooms_stables", wood=7, reed=2), "", "Building rooms"),
        (lambda: at("rooms_stables", wood=7, reed=2), "stables", "Building stables"),
        (lambda: at("sow_bake", grain=2, fields="c1", cards="fireplace_2"), "bake 1", "Baking bread"),
        (lambda: at("start_player", hand="spices"), "play spices", "Going first"),
        (lambda: at("start_player", hand="spices").script("start"), "done", "Minor improvements"),
        (lambda: at("improvement", clay=2), "", "Choosing an improvement"),
        (lambda: at("p3_resource"), "", "Choosing goods"),
        (lambda: at("wood", cards="basket"), "", "A card asks you"),
        (lambda: at("p5_occupation_growth", round=5, **ROOMY), "grow", "Growing your family"),
        (lambda: at("renovate_improvement", cards="clay_roof", clay=3, reed=1), "", "Renovating"),
        (
            lambda: harvest(food=4, **CROWDED).script("feed"),
            "",
            "Choosing the young",
        ),
    ],
)
def test_the_hint_is_about_what_is_open(position, draft, title):
    hint = drawn(position(), draft).hint
    assert hint.title == title
    check(hint)


def test_there_is_no_hint_while_waiting_or_watching():
    assert [drawn(placing(grain=1), seat=seat).hint for seat in (BEN, None)] == [None, None]


def test_the_contents_lead_to_every_chapter():
    contents = RULES.partition("<nav")[2].partition("</nav>")[0]
    assert re.findall(r'href="#(\w+)"', contents) == [*CHAPTERS, "symbols"]
