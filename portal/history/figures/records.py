"""A player's record in each game."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Avg, Count, Q

from games.kit.game import SomeGame
from games.kit.running.registry import all_games
from portal.accounts.models import User
from portal.history.figures.leaderboard import FEWEST_GAMES
from portal.history.figures.rating_charts import RatingChart, rating_charts
from portal.history.figures.readers import parts_for
from portal.history.figures.shares import Share
from portal.history.models import Rating, Role
from portal.play.offering import is_withheld


class Totals(NamedTuple):
    games: int = 0
    private: int = 0
    contests: int = 0
    """The games that the win rate is out of."""
    wins: int = 0
    scored: int = 0
    """The games that the mean is from."""
    mean_score: float | None = None

    @property
    def won(self) -> Share:
        return Share(self.wins, self.contests)


@dataclass(frozen=True)
class Record:
    game: SomeGame
    totals: Totals
    rating: Rating | None
    course: RatingChart | None

    @property
    def provisional(self) -> bool:
        return self.rating is not None and self.rating.games < FEWEST_GAMES


def records_of(player: User, reader: User | None) -> list[Record]:
    """The game played most comes first."""
    totals, charts = _totals(player, reader), rating_charts(player, reader)
    ratings = {rating.slug: rating for rating in player.ratings.filter(games__gt=0)}
    records = [
        Record(game, totals.get(game.slug, Totals()), ratings.get(game.slug), charts.get(game.slug))
        for game in all_games()
        if game.slug in totals or (game.slug in ratings and not is_withheld(game.slug))
    ]
    return sorted(records, key=lambda record: -record.totals.games)


def _totals(player: User, reader: User | None) -> dict[str, Totals]:
    stayed = Q(role=Role.STAYED)
    # A substitute's game counts towards the win rate only if it raises it.
    contested = Q(outcome__table__players__gt=1) & (Q(won=True) | ~Q(role=Role.SUBSTITUTE))
    rows = (
        parts_for(player, reader)
        .filter(outcome__counted=True)
        .values_list("outcome__table__slug")
        .annotate(
            games=Count("pk"),
            private=Count("pk", filter=Q(outcome__table__private=True)),
            contests=Count("pk", filter=contested),
            wins=Count("pk", filter=Q(won=True)),
            scored=Count("score", filter=stayed),
            mean=Avg("score", filter=stayed),
        )
    )
    return {row[0]: Totals(*row[1:]) for row in rows}
