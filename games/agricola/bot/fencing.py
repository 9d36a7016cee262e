"""A short list of ways to fence, built up from rectangles one pasture at a time."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations_with_replacement
from typing import NamedTuple

from games.agricola.bot.siting import kept_ground
from games.agricola.rules.components import BOX, CATEGORIES
from games.agricola.rules.fences import Fences, fences_round, outline
from games.agricola.rules.yard import GRID, Area, Yard, is_joined
from games.kit import Cell, Patch

_PASTURES_THAT_SCORE = CATEGORIES["pastures"].at_least[-1]
_SQUARE = 10
_FENCED_STABLE = 10
_PASTURE_WITH_STABLE = 3


class Fencing(NamedTuple):
    pastures: tuple[Area, ...]
    """The new ones."""
    fences: int


class _Layout(NamedTuple):
    pastures: tuple[Patch, ...]
    fences: Fences
    merit: int

    @property
    def kind(self) -> tuple[int, int]:
        return self.fences.bit_count(), min(len(self.pastures), _PASTURES_THAT_SCORE)

    def outdoes(self, other: "_Layout") -> bool:
        (fences, pastures), (other_fences, other_pastures) = self.kind, other.kind
        return (
            self != other
            and fences <= other_fences
            and pastures >= other_pastures
            and self.merit >= other.merit
        )


def _rectangles() -> list[tuple[Patch, Fences]]:
    """Those furthest from the house come first, and so win ties."""
    areas = [
        GRID.rectangle(Cell(left, top), Cell(right, bottom))
        for right, left in combinations_with_replacement(reversed(range(GRID.width)), 2)
        for bottom, top in combinations_with_replacement(reversed(range(GRID.height)), 2)
    ]
    return [(GRID.patch(squares), outline(squares)) for squares in areas]


_RECTANGLES = _rectangles()


@lru_cache(maxsize=1024)
def fencings(yard: Yard, keep_ground: bool) -> tuple[Fencing, ...]:
    """The best layout for each number of fences and of pastures, unless a cheaper one is as good."""
    barred = GRID.patch(yard.rooms + yard.fields) | (kept_ground(yard) if keep_ground else 0)
    rectangles = [(patch, around) for patch, around in _RECTANGLES if not patch & barred]
    stables = GRID.patch(yard.stables)
    start = _Layout(tuple(map(GRID.patch, yard.pastures)), fences_round(yard.pastures), 0)
    best: dict[tuple[int, int], _Layout] = {}
    latest = [start]
    while latest:
        improved = {}
        for layout in chain.from_iterable(_extended(each, rectangles, stables) for each in latest):
            kind = layout.kind
            if kind not in best or layout.merit > best[kind].merit:
                best[kind] = improved[kind] = layout
        latest = list(improved.values())
    return tuple(
        Fencing(
            tuple(GRID.squares(patch) for patch in layout.pastures if patch not in start.pastures),
            (layout.fences & ~start.fences).bit_count(),
        )
        for layout in best.values()
        if not any(other.outdoes(layout) for other in best.values())
    )


def _extended(layout: _Layout, rectangles: list[tuple[Patch, Fences]], stables: Patch) -> Iterator[_Layout]:
    """With one more pasture: new ground beside the others, or a part cut off one of them."""
    fenced = sum(layout.pastures)
    beside = GRID.border(fenced)
    for patch, around in rectangles:
        fences = layout.fences | around
        if fences == layout.fences or fences.bit_count() > BOX.limits.fences:
            continue
        if patch & fenced:
            whole = next((each for each in layout.pastures if each & patch == patch), 0)
            if not whole or not is_joined(whole & ~patch):
                continue
            pastures = (*(each & ~patch for each in layout.pastures), patch)
        elif patch & beside or not fenced:
            pastures = (*layout.pastures, patch)
        else:
            continue
        yield _Layout(pastures, fences, _merit(pastures, stables))


def _merit(pastures: tuple[Patch, ...], stables: Patch) -> int:
    fenced = sum(pastures)
    return (
        _SQUARE * fenced.bit_count()
        + _FENCED_STABLE * (fenced & stables).bit_count()
        + _PASTURE_WITH_STABLE * sum(bool(each & stables) for each in pastures)
    )
