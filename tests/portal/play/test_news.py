"""“Since your last move” keeps the latest lines in sight, and pins every one."""

import pytest

from games.kit import who
from portal.play.logbook import News
from portal.play.models import LogLine


@pytest.mark.parametrize(("lines", "folded"), [(0, 0), (5, 0), (6, 0), (7, 2), (30, 25)])
def test_a_long_list_folds_its_older_lines_and_keeps_their_numbers(lines, folded):
    news = News([LogLine(spot=f"space-{each}") for each in range(lines)], earlier=0)

    assert len(news.older) == folded
    assert [each.number for each in news.older + news.newer] == list(range(1, lines + 1))


def test_lines_about_one_place_lead_to_the_pin_of_the_last():
    news = News([LogLine(spot=spot) for spot in ("farm-0", "", "farm-0", "farm-1")], earlier=0)

    assert [each.pin for each in news.newer] == [3, None, 3, 4]


def test_what_happened_to_the_reader_is_never_folded():
    lines = [LogLine(text=f"{who(seat)} begged.") for seat in (0, 0, 0, 1, *[2] * 10)]

    assert [len(News(lines, 0, reader).older) for reader in (0, 1, 3)] == [0, 3, 9]
