"""“Since your last move” keeps the latest lines in sight, and pins every one."""

import pytest

from portal.play.logbook import News
from portal.play.models import LogLine


@pytest.mark.parametrize(("lines", "folded"), [(0, 0), (5, 0), (6, 0), (7, 2), (30, 25)])
def test_a_long_list_folds_its_older_lines_and_keeps_their_numbers(lines, folded):
    news = News([LogLine(spot=f"space-{each}") for each in range(lines)], earlier=0)

    assert len(news.older) == folded
    assert [news.pins[line.spot] for _, line in news.older + news.newer] == list(range(1, lines + 1))
    assert [number for number, _ in news.older + news.newer] == list(range(1, lines + 1))
