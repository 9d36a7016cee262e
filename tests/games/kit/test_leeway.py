import pytest

from games.kit import Dice
from games.kit.leeway import Leeway

WORTHS = {"poor": 0, "best": 100, "fair": 60, "good": 90}


@pytest.mark.parametrize(
    ("leeway", "expected"),
    [
        (Leeway(choices=2, loss=100), {"best", "good"}),
        (Leeway(choices=4, loss=40), {"best", "good", "fair"}),
        (Leeway(choices=4, loss=9), {"best"}),
    ],
)
def test_only_the_few_that_are_near_the_best_are_picked(leeway, expected):
    dice = Dice("leeway")
    assert {leeway.pick(WORTHS, dice) for _ in range(40)} == expected
