"""Everyone with a rating in one game, in order."""

from dataclasses import dataclass

from portal.history.models import Rating
from portal.history.skill import Skill

FEWEST_GAMES = 5
"""With fewer rated games, a rating is provisional."""


@dataclass
class Ranking:
    user_id: int
    name: str
    points: int
    games: int
    rank: int | None = None

    @property
    def provisional(self) -> bool:
        return self.games < FEWEST_GAMES


def leaderboard_of(slug: str) -> list[Ranking]:
    """Ranked here and not by the database, since ties are between the rounded points that people see."""
    ratings = Rating.objects.filter(slug=slug, games__gt=0, user__is_active=True, user__is_banned=False)
    entries = [
        Ranking(user_id, name, Skill(mu).points, games)
        for user_id, name, mu, games in ratings.values_list("user", "user__username", "mu", "games")
    ]
    entries.sort(key=lambda entry: (entry.provisional, -entry.points, -entry.games, entry.name.lower()))
    first_with: dict[int, int] = {}
    for position, entry in enumerate(entries, 1):
        if not entry.provisional:
            entry.rank = first_with.setdefault(entry.points, position)
    return entries
