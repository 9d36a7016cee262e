"""What stands on a farmyard's fifteen squares, and where more can go."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from games.agricola.rules.components import BOX
from games.kit import Grid, Patch

GRID = Grid(BOX.farmyard.width, BOX.farmyard.height)
Area: TypeAlias = tuple[str, ...]
"""Squares by name, in the grid's order."""


class Yard(Struct, frozen=True, cache_hash=True):
    """The fences are those round the pastures, so they are not stored."""

    rooms: Area = BOX.farmyard.starting_rooms
    fields: Area = ()
    stables: Area = ()
    pastures: tuple[Area, ...] = ()

    def holds(self, square: str) -> str:
        """What keeps a room or a field off the square, as in "c1 has a stable"."""
        if square in self.rooms:
            return "has a room"
        if square in self.fields:
            return "is a field"
        if square in self.stables:
            return "has a stable"
        return "lies in a pasture" if any(square in pasture for pasture in self.pastures) else ""


class Survey(NamedTuple):
    unused: Area
    for_room: Area
    for_field: Area
    for_stable: Area
    unfenced_stables: Area


@lru_cache(maxsize=1024)
def survey(yard: Yard) -> Survey:
    rooms, fields, stables = GRID.patch(yard.rooms), GRID.patch(yard.fields), GRID.patch(yard.stables)
    fenced = GRID.patch(square for pasture in yard.pastures for square in pasture)
    unused = ~(rooms | fields | stables | fenced)
    return Survey(
        unused=GRID.squares(unused),
        for_room=GRID.squares(unused & GRID.border(rooms)),
        for_field=GRID.squares(unused & GRID.border(fields) if fields else unused),
        for_stable=GRID.squares(~(rooms | fields | stables)),
        unfenced_stables=GRID.squares(stables & ~fenced),
    )


def area(squares: Iterable[str]) -> Area:
    return tuple(sorted(set(squares)))


def reach(start: Patch, within: Patch) -> Patch:
    """`start`, and all of `within` that can be walked to from it."""
    while more := GRID.border(start) & within:
        start |= more
    return start


def is_joined(patch: Patch) -> bool:
    return reach(patch & -patch, patch) == patch
