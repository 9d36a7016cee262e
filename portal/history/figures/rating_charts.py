"""A player's rating, game by game."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from math import ceil

from django.utils import timezone
from django.utils.dateformat import format as format_date

from portal.accounts.models import User
from portal.history.charts import Chart, Series, line_chart
from portal.history.figures.readers import parts_for

_STRETCHES = 60
# On a phone, a third date could run into its neighbours.
_MARKS = (1 / 5, 4 / 5)


@dataclass(frozen=True)
class RatingChart:
    chart: Chart
    since: datetime
    first: int
    last: int
    highest: int
    lowest: int


def rating_charts(player: User, reader: User | None) -> dict[str, RatingChart]:
    """By game."""
    parts = parts_for(player, reader).order_by("outcome_id")
    ratings: dict[str, list[int]] = {}
    dates: dict[str, list[datetime]] = defaultdict(list)
    for slug, ended_at, before, after in parts.values_list(
        "outcome__table__slug", "outcome__ended_at", "rating_before", "rating_after"
    ):
        if before is not None and after is not None:
            ratings.setdefault(slug, [before]).append(after)
            dates[slug].append(ended_at)
    return {slug: _chart(points, dates[slug]) for slug, points in ratings.items()}


def _chart(ratings: list[int], dates: list[datetime]) -> RatingChart:
    """Games are evenly spaced, so that a busy month is as legible as a quiet one."""
    games = [number for share in _MARKS if 0 < (number := round(share * len(dates))) < len(dates)]
    marks = {format_date(timezone.localtime(dates[number - 1]), "j M Y"): number for number in games}
    chart = line_chart(
        [Series("Rating", 1, _thinned(ratings))], [(x, label) for label, x in marks.items()], least_span=100
    )
    return RatingChart(chart, dates[0], ratings[0], ratings[-1], max(ratings), min(ratings))


def _thinned(ratings: list[int]) -> list[tuple[int, int]]:
    """Both ends are kept, and the peak and the trough of each stretch."""
    numbers, length = range(len(ratings)), ceil(len(ratings) / _STRETCHES)
    kept = {numbers[0], numbers[-1]}
    for start in numbers[::length]:
        stretch = sorted(numbers[start : start + length], key=lambda number: ratings[number])
        kept |= {stretch[0], stretch[-1]}
    return [(number, ratings[number]) for number in sorted(kept)]
