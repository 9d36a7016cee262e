"""How a game came out."""

from collections.abc import Sequence

from msgspec import Struct


class ScoreLine(Struct, frozen=True):
    label: str
    detail: str
    points: int


class Result(Struct, frozen=True):
    """Every list is in seat order."""

    reason: str
    lines: list[list[ScoreLine]]
    scores: list[int]
    places: list[int]

    @classmethod
    def of(cls, reason: str, lines: list[list[ScoreLine]], tie_breaks: Sequence[int] = ()) -> "Result":
        """The highest score wins, then the highest tie-break. Level players share a place: 1, 1, 3."""
        scores = [sum(line.points for line in own) for own in lines]
        ranks = list(zip(scores, tie_breaks or [0] * len(scores), strict=True))
        places = [1 + sum(other > rank for other in ranks) for rank in ranks]
        return cls(reason, lines, scores, places)


class CardUse(Struct, frozen=True):
    """A card that a seat had the chance to play."""

    kind: str
    name: str
    played: bool
