"""A player's record in each game."""

from dataclasses import dataclass

from django.db.models import Avg, Count, Q

from games.kit.game import SomeGame
from games.kit.registry import all_games
from portal.accounts.models import User
from portal.history.figures.leaderboard import FEWEST_GAMES
from portal.history.figures.readers import outcomes_for
from portal.history.figures.shares import Share
from portal.history.models import Rating, Role
from portal.play.offering import is_withheld


@dataclass
class Record:
    game: SomeGame
    rating: Rating | None
    games: int = 0
    private: int = 0
    wins: Share = Share(0, 0)
    scored: int = 0
    mean_score: float | None = None

    @property
    def provisional(self) -> bool:
        return self.rating is not None and self.rating.games < FEWEST_GAMES


def records_of(player: User, reader: User | None) -> list[Record]:
    """The game played most comes first."""
    ratings = {rating.slug: rating for rating in player.ratings.filter(games__gt=0)}
    records = {game.slug: Record(game, ratings.get(game.slug)) for game in all_games()}
    stayed = Q(role=Role.STAYED)
    contested = Q(outcome__table__players__gt=1) & (Q(won=True) | ~Q(role=Role.SUBSTITUTE))
    totals = (
        player.parts.filter(outcome__in=outcomes_for(reader).filter(counted=True))
        .values_list("outcome__table__slug")
        .annotate(
            games=Count("outcome", distinct=True),
            private=Count("outcome", distinct=True, filter=Q(outcome__table__private=True)),
            contests=Count("outcome", distinct=True, filter=contested),
            wins=Count("pk", filter=Q(won=True)),
            scored=Count("score", filter=stayed),
            mean=Avg("score", filter=stayed),
        )
    )
    for slug, games, private, contests, wins, scored, mean in totals:
        game, rating = records[slug].game, records[slug].rating
        records[slug] = Record(game, rating, games, private, Share(wins, contests), scored, mean)
    shown = [each for slug, each in records.items() if each.games or (each.rating and not is_withheld(slug))]
    return sorted(shown, key=lambda record: -record.games)
