"""How one game moves its players' ratings. No database is involved."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

# It compares every pair. Plackett-Luce would give the third of places 1, 1, 3 as much as the winners.
_MODEL = BradleyTerryFull()

FIRST_POINTS = 1500
# With this many, a gap in points foretells a two-player game much as it does in Elo's system.
_POINTS_TO_A_MU = 30


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def points(self) -> int:
        """The uncertainty is left out, or it could shrink enough for a lost game to raise the figure."""
        return round(FIRST_POINTS + _POINTS_TO_A_MU * (self.mu - _MODEL.mu))


class Entrant(NamedTuple):
    skill: Skill
    rank: int
    left: bool = False


def after_game(entrants: Sequence[Entrant]) -> list[Skill]:
    """For those who began it. One who left gains nothing, even from those who left earlier."""
    teams = [[_MODEL.rating(*entrant.skill)] for entrant in entrants]
    rated = _MODEL.rate(teams, ranks=[entrant.rank for entrant in entrants])
    return [
        entrant.skill if entrant.left and new.mu > entrant.skill.mu else Skill(new.mu, new.sigma)
        for entrant, (new,) in zip(entrants, rated, strict=True)
    ]


def after_substituting(substitute: Entrant, stayers: Sequence[Entrant]) -> Skill:
    """A substitute can only gain, and changes nobody else's rating."""
    new = after_game([substitute, *stayers])[0] if stayers else substitute.skill
    return new if new.mu > substitute.skill.mu else substitute.skill
