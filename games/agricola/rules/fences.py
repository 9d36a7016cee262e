"""Where fences may stand, and which pastures they make."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.agricola.rules.components import BOX
from games.agricola.rules.yard import GRID, Area, Yard, area, is_joined
from games.kit import IllegalMove, Patch, listed

Fences: TypeAlias = int
"""A set of edges, one bit for each."""

SIDES = {"north": (0, 0, True), "south": (0, 1, True), "west": (0, 0, False), "east": (1, 0, False)}


class Edge(NamedTuple):
    """It runs right or down from the top left corner of the square (x, y), which may lie off the farm."""

    x: int
    y: int
    is_level: bool

    @property
    def bit(self) -> Fences:
        return 1 << 2 * (self.y * (GRID.width + 1) + self.x) + self.is_level


def edge(square: str, side: str) -> Edge:
    cell, (right, down, is_level) = GRID.cells[square], SIDES[side]
    return Edge(cell.x + right, cell.y + down, is_level)


_EDGES = sorted({edge(square, side) for square in GRID.cells for side in SIDES})
_AROUND = {square: sum(edge(square, side).bit for side in SIDES) for square in GRID.cells}


def edges(fences: Fences) -> list[Edge]:
    return [each for each in _EDGES if fences & each.bit]


def outline(squares: Iterable[str]) -> Fences:
    fences = 0
    for square in squares:
        fences ^= _AROUND[square]
    return fences


@lru_cache(maxsize=1024)
def fences_round(pastures: tuple[Area, ...]) -> Fences:
    fences = 0
    for pasture in pastures:
        fences |= outline(pasture)
    return fences


def fences_used(yard: Yard) -> int:
    return fences_round(yard.pastures).bit_count()


def pastures_within(fences: Fences) -> tuple[Area, ...]:
    """Each group of squares that the fences cut off from the outside and from every other group."""
    found, left = [], list(GRID.cells)
    while left:
        group = [left.pop(0)]
        for square in group:
            beside = [other for other in left if _AROUND[square] & _AROUND[other] & ~fences]
            group += beside
            left = [other for other in left if other not in beside]
        if not outline(group) & ~fences:
            found.append(area(group))
    return tuple(found)


def with_fences(yard: Yard, added: Fences) -> Yard:
    """Raises IllegalMove unless the layout is legal. Paying is for the caller."""
    old = fences_round(yard.pastures)
    fences = old | added
    if fences == old:
        raise IllegalMove("Those fences already stand. Build at least one more.")
    pastures = pastures_within(fences)
    _check_ground(yard, chain(*pastures))
    if fences != fences_round(pastures):
        raise IllegalMove(
            "Every fence must border a pasture, and none may have the same pasture on both sides."
        )
    if not is_joined(GRID.patch(chain(*pastures))):
        raise IllegalMove("All your pastures must touch, side to side. A corner is not enough.")
    if (count := fences.bit_count()) > BOX.limits.fences:
        raise IllegalMove(f"That makes {count} fences in all; you have only {BOX.limits.fences}.")
    return replace(yard, pastures=pastures)


def with_pastures(yard: Yard, wanted: Sequence[Area]) -> Yard:
    """Each of these becomes one pasture: new ground, or a part cut off an old pasture."""
    named = list(chain(*wanted))
    for square in named:
        if named.count(square) > 1:
            raise IllegalMove(f"The square {square} is named twice. It can lie in only one pasture.")
    _check_ground(yard, named)
    for pasture in wanted:
        if not is_joined(GRID.patch(pasture)):
            raise IllegalMove(
                f"The squares of one pasture must touch side to side, and {listed(pasture)} do not."
            )
        if _inside(pasture) & fences_round(yard.pastures):
            raise IllegalMove(
                f"A fence already divides {listed(pasture)}. "
                "A pasture can be split, but never enlarged or joined."
            )
    return with_fences(yard, fences_round(tuple(wanted)))


class Enclosure(Struct, frozen=True):
    squares: Area
    fences: int
    """How many new ones it takes."""


def enclosures(yard: Yard) -> tuple[Enclosure, ...]:
    """Every single pasture that could be fenced now, cheapest first. Any legal layout holds one of them."""
    return _enclosures(GRID.patch(yard.rooms + yard.fields), yard.pastures)


@lru_cache(maxsize=64)
def _enclosures(taken: Patch, pastures: tuple[Area, ...]) -> tuple[Enclosure, ...]:
    old = fences_round(pastures)
    left, fenced = BOX.limits.fences - old.bit_count(), GRID.patch(chain(*pastures))
    near = fenced | GRID.border(fenced) if fenced else ~taken
    found = [
        Enclosure(squares, count)
        for patch, squares, around, inside in _outlines()
        if not patch & taken
        and patch & near
        and not inside & old
        and 0 < (count := (around & ~old).bit_count()) <= left
    ]
    return tuple(sorted(found, key=attrgetter("fences")))


@cache
def _outlines() -> list[tuple[Patch, Area, Fences, Fences]]:
    """Every joined group of squares that one player's fences could surround."""
    house = GRID.patch(BOX.farmyard.starting_rooms)
    groups = [
        (patch, GRID.squares(patch))
        for patch in range(1, 1 << len(GRID.cells))
        if not patch & house and is_joined(patch)
    ]
    return [
        (patch, squares, outline(squares), _inside(squares))
        for patch, squares in groups
        if outline(squares).bit_count() <= BOX.limits.fences
    ]


def _inside(squares: Area) -> Fences:
    return fences_round(tuple((square,) for square in squares)) & ~outline(squares)


def _check_ground(yard: Yard, squares: Iterable[str]) -> None:
    for square in squares:
        if square in yard.rooms or square in yard.fields:
            raise IllegalMove(f"A pasture cannot take in {square}, which {yard.holds(square)}.")
