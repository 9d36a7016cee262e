import pytest

from benchmarks.waiting.__main__ import Trial, row
from benchmarks.waiting.visits import Tally, play, visit
from games.agricola.game import AGRICOLA
from games.bargello.game import BARGELLO
from games.florence.game import FLORENCE
from games.kit import Dice
from tests.games.bargello.orders.tables import Table
from tests.games.bargello.positions import ANN, BEN, selecting


def test_a_row_compares_means():
    trials = [
        Trial(Tally(100, [], 0, 0), Tally(30, [], 9, 1), plain_score=50, ordering_score=49),
        Trial(Tally(140, [], 0, 0), Tally(66, [], 9, 2), plain_score=30, ordering_score=27),
    ]
    # The gaps are -1 and -3, so their standard error is 1, which is 2.5% of 40.
    expected = ["120.0", "48.0", "60.0% (50%)", "1.5", "40.0", "38.0", "95.0% ± 4.9% (95%)"]
    assert row("florence", trials)[1:] == expected


def test_a_stand_in_leaves_orders_in_its_own_visit_and_from_its_own_view():
    table, seen = Table(selecting()).attended, []

    def stand_in(view, standing):
        seen.append((view.seat, len(view.workers)))
        return ["order place e e for 2 workers"]

    visit(table, ANN, Dice("bots"), stand_in)
    assert (seen, table.ordered) == ([(ANN, 1)], [])

    # Ann's orders answer each of Ben's placements at once, so he need not come back.
    visit(table, BEN, Dice("bots"), None)
    assert [seat for seat, _ in table.ordered] == [ANN, ANN]
    assert len(table.match.view(BEN).workers) == 6


@pytest.mark.parametrize("game", [AGRICOLA, BARGELLO, FLORENCE], ids=lambda game: game.slug)
def test_the_game_takes_every_order_that_its_stand_in_leaves(game):
    assert play(game, 3, {}, seed=1, ordering=(0,)).ordered > 0
