import pytest

from games.bargello.rules.components import COMMISSIONS
from games.bargello.rules.scoring import count
from games.kit import ScoreLine
from tests.games.bargello.positions import ANN, BEN, executing, in_workshop

SIX = "T01 T05 T12 T14 T20 T29"


@pytest.mark.parametrize(
    ("case", "card", "constructed", "n", "points"),
    [
        (27, "C01", SIX, 2, 5),
        (27, "C03", SIX, 1, 1),
        (27, "C05", SIX, 0, 0),
        (27, "C12", SIX, 2, 13),
        (27, "C13", SIX, 1, 5),
        (27, "C15", SIX, 0, 0),
        (28, "C06", SIX, 6, 6),
        (28, "C09", SIX, 5, 4),
        (28, "C10", SIX, 3, 1),
        (28, "C06", "T03 T05 T16 T24", 11, 14),
        (29, "C17", SIX, 3, 10),
        (29, "C18", SIX, 2, 5),
        (29, "C19", SIX, 1, 1),
        (30, "C23", SIX, 3, 5),
        (30, "C24", SIX, 3, 2),
        (30, "C25", SIX, 3, 5),
        (30, "C26", SIX, 2, 5),
        (31, "C20", SIX, 4, 5),
        (31, "C21", SIX, 2, 2),
        (31, "C22", SIX, 3, 9),
        (31, "C22", "T01 T05 T12 T14", 0, 0),
    ],
)
def test_a_commission_scores(case, card, constructed, n, points):
    ann = {"tapestries": constructed, "commissions": card, "hand": "T03"}
    result = executing({}, last=True, round=30, ann=ann).result()
    assert count(COMMISSIONS[card], constructed.split()) == n
    assert result.lines[ANN][0].detail.endswith(f": {n}")
    assert result.scores[ANN] == points


@pytest.mark.parametrize(("equipment", "tray"), [("E01", "r r b g g"), ("E07", "r g g")])
@pytest.mark.parametrize(("card", "points"), [("C06", 6), ("C09", 4), ("C10", 1)])
def test_case_28_only_printed_threads_count(equipment, tray, card, points):
    game = in_workshop(tray, "T05", equipment)
    game.player().tapestries = ["T01", "T12", "T14", "T20", "T29"]
    game.player().commissions = [card]
    game.play(ANN, f"construct t05 left {len(tray.split())}")
    game.play(BEN, "decline")
    assert game.result().scores[ANN] == points


def case_36():
    return executing(
        {},
        3,
        last=True,
        ann={"tapestries": SIX, "commissions": "C01 C17", "tray": "r2", "hand": "T02 T03"},
        ben={"tapestries": "T09 T10 T17 T18", "commissions": "C13", "tray": "r8"},
        cat={"tapestries": "T25 T26 T27", "commissions": "C04 C07", "tray": "r12"},
    ).result()


def test_case_36_level_players_share_a_place():
    result = case_36()
    assert [[line.points for line in lines] for lines in result.lines] == [[5, 10, 0], [13, 2], [10, 0, 4]]
    assert (result.scores, result.places) == ([15, 15, 14], [1, 1, 3])


def test_score_lines_say_what_was_counted():
    assert case_36().lines[BEN] == [
        ScoreLine("The Mint Master", "Pairs of diamond and medallion: 2", 13),
        ScoreLine("Tray", "8 threads, 1 point for every 3", 2),
    ]


def test_no_commission_scores_without_tapestries_and_equipment_never_does():
    ann = {"commissions": " ".join(COMMISSIONS), "equipment": "E01 E07", "hand": SIX}
    assert executing({}, last=True, round=30, ann=ann).result().scores[ANN] == 0
