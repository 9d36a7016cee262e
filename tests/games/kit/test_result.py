import pytest

from games.kit import Result, ScoreLine


def lines(*points):
    return [ScoreLine("Line", "", each) for each in points]


def test_a_score_is_the_sum_of_its_lines():
    assert Result.of("Over.", [lines(5, -2), lines()]).scores == [3, 0]


@pytest.mark.parametrize(
    ("scores", "tie_breaks", "places"),
    [
        ([1, 3, 2], [], [3, 1, 2]),
        ([5, 5, 4], [], [1, 1, 3]),
        ([-1, -3, -3, -4], [], [1, 2, 2, 4]),
        ([5, 5, 4], [0, 1, 9], [2, 1, 3]),
        ([5, 5, 5], [2, 1, 2], [1, 3, 1]),
    ],
)
def test_places_go_by_score_and_then_by_tie_break(scores, tie_breaks, places):
    assert Result.of("Over.", [lines(score) for score in scores], tie_breaks).places == places


def test_every_seat_needs_a_tie_break_if_any_has_one():
    with pytest.raises(ValueError, match="shorter"):
        Result.of("Over.", [lines(1), lines(1)], [1])
