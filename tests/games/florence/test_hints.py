"""A newcomer is told about every kind of decision."""

import re
from importlib.resources import files

import pytest

from games.florence.game import FLORENCE
from games.kit import Dice
from games.kit.running.match import Match
from tests.games.florence.positions import BEN, in_auctions, in_turn
from tests.games.florence.test_board import board_of, drawn

CHAPTERS = re.findall(
    r'<h2 id="(.+?)"', (files("games.florence") / "templates/florence/rules.html").read_text()
)
RICH = {"points": 3, "recruiting": 1, "hand": "poet", "jesters": 3}


def check(hint):
    assert len(hint.text.split()) < 45
    assert hint.chapter in CHAPTERS


@pytest.mark.parametrize(("players", "start"), [(3, "1"), (4, "random"), (5, "5")])
def test_every_decision_of_a_game_has_a_hint(players, start):
    match, _ = Match.start(FLORENCE, players, {"start": start}, "hints", FLORENCE.revision)
    dice = Dice("hints")
    while not match.result():
        sight = match.sight(match.owing()[0])
        check(board_of(sight).hint)
        match.play(sight.seat, sight.decision.random_move(dice))


@pytest.mark.parametrize(
    ("position", "draft", "title"),
    [
        (in_auctions(), "", "Opening an auction"),
        (in_auctions(first=BEN).script("Ben decline, Cat decline"), "", "The last buyer"),
        (in_auctions().script("Ann open prestige, Ben pass, Cat pass"), "", "Keeping a prestige card"),
        (in_turn().script("Ann bonus"), "", "Keeping a bonus card"),
        (in_turn().script("Ann profession"), "", "Keeping a profession"),
        (in_turn(ann=RICH), "work poet", "Completing a work"),
        (in_turn(BEN, ann=RICH), "sell", "Selling points"),
        (in_turn(BEN, ann=RICH, ben={"works": "lawyer"}), "recruit lawyer", "Recruiting"),
    ],
)
def test_the_hint_follows_the_question_and_the_pick(position, draft, title):
    hint = drawn(position, draft).hint
    assert hint.title == title
    check(hint)


def test_a_player_who_only_waits_is_told_nothing():
    assert drawn(in_turn(BEN, ann=RICH)).hint is None
