"""Scores and wins by seat, for each number of players."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean

from django.db.models import Avg, Count, Max

from portal.history.figures.samples import Sample
from portal.history.figures.shares import Share
from portal.history.models import Part, Role


@dataclass(frozen=True)
class Scores:
    """Of the games with one number of players."""

    players: int
    games: int
    mean: float | None
    highest: int | None
    winning: float | None
    seats: list[Share]
    """Wins, from the start player on. Empty for solo games, and if no game kept all its players."""

    @property
    def even_share(self) -> Share:
        return Share(1, self.players)


@dataclass(frozen=True)
class _Win:
    score: int
    orders: list[int]
    """Of all who share it."""


def scores_of(sample: Sample) -> list[Scores]:
    games = sample.outcomes().values_list("table__players").annotate(Count("pk")).order_by("table__players")
    totals = sample.stayers().values_list("outcome__table__players").annotate(Avg("score"), Max("score"))
    scores = {players: (mean, highest) for players, mean, highest in totals}
    wins = _wins(sample)
    changed = Part.objects.filter(outcome__in=sample.outcomes()).exclude(role=Role.STAYED)
    changed_hands = set(changed.values_list("outcome", flat=True))

    rows = []
    for players, count in games:
        mean, highest = scores.get(players, (None, None))
        won = wins[players]
        winning = fmean(win.score for win in won.values()) if won else None
        whole = [win for outcome_id, win in won.items() if outcome_id not in changed_hands]
        rows.append(Scores(players, count, mean, highest, winning, _by_seat(whole, players)))
    return rows


def _wins(sample: Sample) -> dict[int, dict[int, _Win]]:
    """By number of players, then by outcome."""
    wins: dict[int, dict[int, _Win]] = defaultdict(dict)
    winners = sample.stayers().filter(won=True, place=1).order_by()
    for players, outcome_id, score, order in winners.values_list(
        "outcome__table__players", "outcome", "score", "order"
    ):
        wins[players].setdefault(outcome_id, _Win(score or 0, [])).orders.append(order)
    return wins


def _by_seat(wins: list[_Win], players: int) -> list[Share]:
    """A shared win is split, so that the seats' shares add up to the whole."""
    if not wins:
        return []
    return [
        Share(round(sum(1 / len(win.orders) for win in wins if order in win.orders), 6), len(wins))
        for order in range(1, players + 1)
    ]
