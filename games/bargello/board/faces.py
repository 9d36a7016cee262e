"""The faces of the cards."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from games.bargello.rules import scoring
from games.bargello.rules.components import COMMISSIONS, EQUIPMENT, TAPESTRIES, Colour, Effect, Pattern
from games.bargello.rules.wording import counts_what, does_what

_RUNGS_SHOWN = 5


class TapestryFace(NamedTuple):
    id: str
    name: str
    first_name: str
    pattern: Pattern
    threads: tuple[Colour, ...]
    cloth: str

    @property
    def needs(self) -> str:
        return tallied(self.threads)


class EquipmentFace(NamedTuple):
    id: str
    name: str
    effect: str
    icon: str
    tint: str


class Rung(NamedTuple):
    counts: str
    points: int
    reached: bool


class CommissionFace(NamedTuple):
    id: str
    name: str
    counts: str
    rungs: tuple[Rung, ...]
    nearby: tuple[Rung, ...]
    """The rungs that fit on a small card: those near the one reached, and the highest."""
    points: int

    @property
    def ladder(self) -> str:
        """The rungs in words."""
        steps = (f"{rung.counts} scores {rung.points}" for rung in self.rungs if rung.points)
        return f"A count of {', '.join(steps)}"


def tallied(threads: Iterable[Colour]) -> str:
    return ", ".join(f"{count} {colour}" for colour, count in Counter(threads).items()) or "none"


def tapestry_face(card_id: str) -> TapestryFace:
    card = TAPESTRIES[card_id]
    first_name = card.name.rpartition(" ")[0]
    return TapestryFace(
        card.id, card.name, first_name, card.pattern, card.threads, f"bargello/cloth/{card.id}.svg"
    )


def equipment_face(card_id: str) -> EquipmentFace:
    card = EQUIPMENT[card_id]
    icon = "book" if card.effect is Effect.PATTERN_BOOK else card.effect.value
    return EquipmentFace(
        card.id, card.name, does_what(card), icon, f"dye-{card.colour}" if card.colour else ""
    )


def commission_face(card_id: str, constructed: list[str]) -> CommissionFace:
    card = COMMISSIONS[card_id]
    points = scoring.points(card, scoring.count(card, constructed))
    rungs = []
    for worth, group in groupby(range(len(card.points)), key=card.points.__getitem__):
        low, *higher = group
        counts = f"{low}+" if worth == card.points[-1] else f"{low}–{higher[-1]}" if higher else str(low)
        rungs.append(Rung(counts, worth, worth == points))
    reached = [rung.reached for rung in rungs].index(True)
    start = max(0, min(reached - 1, len(rungs) - _RUNGS_SHOWN))
    nearby = [*rungs[start:-1][: _RUNGS_SHOWN - 1], rungs[-1]]
    return CommissionFace(card.id, card.name, counts_what(card), tuple(rungs), tuple(nearby), points)
