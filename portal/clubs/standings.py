"""An event's standings. Every figure is a sum that a game cannot lower, so a substitute risks nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from portal.clubs.models import Event
from portal.history.models import Effect, Part, Role

FULL_POINTS = 12
"""For beating everyone. It divides evenly among the places at tables of up to five."""


class _Played(NamedTuple):
    outcome_id: int
    user__username: str | None
    user__is_active: bool | None
    role: str
    seat: int
    place: int
    score: int
    won: bool
    caveat: str


@dataclass
class Standing:
    name: str
    has_profile: bool
    place: int = 0
    games: int = 0
    wins: int = 0
    exact_points: Fraction = Fraction()
    tie_break: int = 0

    @property
    def points(self) -> str:
        return f"{float(self.exact_points):.1f}".removesuffix(".0")

    @property
    def merit(self) -> tuple[Fraction, int, int]:
        return self.exact_points, self.wins, self.tie_break


def standings_of(event: Event) -> list[Standing]:
    """One query. Players who are level in everything share a place."""
    parts = Part.objects.filter(outcome__table__entry__event=event, place__isnull=False)
    parts = parts.exclude(outcome__table__is_annulled=True)
    rows = list(map(_Played._make, parts.order_by("outcome_id").values_list(*_Played._fields)))
    entrants = {row.user__username for row in rows if row.role != Role.SUBSTITUTE}
    by_name: dict[str, Standing] = {}
    for _, played in groupby(rows, key=lambda row: row.outcome_id):
        game = list(played)
        for part in game:
            # Standing in must not give one player of the event more games than the others.
            is_extra = part.role == Role.SUBSTITUTE and part.user__username in entrants
            if (name := part.user__username) and not is_extra:
                _count(by_name.setdefault(name, Standing(name, bool(part.user__is_active))), part, game)

    ranked = sorted(by_name.values(), key=lambda each: each.name.lower())
    ranked.sort(key=lambda each: each.merit, reverse=True)
    places: dict[tuple[Fraction, int, int], int] = {}
    for number, standing in enumerate(ranked, 1):
        standing.place = places.setdefault(standing.merit, number)
    return ranked


def _count(standing: Standing, part: _Played, game: Sequence[_Played]) -> None:
    standing.games += 1
    if part.role == Role.LEFT or part.caveat == Effect.NO_GAIN:
        return
    rivals = [each for each in game if each.seat != part.seat and each.role != Role.SUBSTITUTE]
    # A substitute has the seat's real place. For the others, a seat that was left is beaten.
    placed = [each.place for each in rivals if part.role == Role.SUBSTITUTE or each.role != Role.LEFT]
    beaten = len(rivals) - sum(place <= part.place for place in placed)
    level = placed.count(part.place)
    standing.exact_points += FULL_POINTS * Fraction(2 * beaten + level, 2 * len(rivals))
    standing.wins += part.won
    standing.tie_break += _percent_of_best(part.score, max(each.score for each in game))


def _percent_of_best(score: int, best: int) -> int:
    if score == best:
        return 100
    return 100 * score // best if score > 0 else 0
