"""Where rooms, fields and stables go.

Left to itself the bot fills the farm like this, since fifteen fences make four pastures of the six squares.
On a farm that somebody else began, it takes the nearest thing that blocks nothing.

    3  room  room   field  pasture  pasture
    2  room  field  field  pasture  pasture
    1  room  field  field  pasture  pasture
"""

from functools import lru_cache

from msgspec.structs import replace

from games.agricola.rules.yard import GRID, Area, Yard, area, survey
from games.kit import Patch

_ROOMS_PLANNED = 4
_FIELDS_PLANNED = 5

_FOR_ROOMS = ["a3", "b3", "b2", "b1", "c3", "c2", "c1", "d3", "d2", "d1", "e3", "e2", "e1", "a2", "a1"]
_FOR_FIELDS = ["c1", "b1", "c2", "c3", "b2", "b3", "a3", "d3", "d2", "d1", "e3", "e2", "e1", "a2", "a1"]
_FOR_STABLES = ["e1", "e2", "e3", "d3", "d1", "d2", "c3", "c2", "c1", "b1", "b2", "b3", "a3", "a2", "a1"]


def room_sites(yard: Yard, count: int) -> list[str]:
    """In the order of building, and fewer if the ground runs out."""
    sites: list[str] = []
    while len(sites) < count and (free := survey(yard).for_room):
        grown = {square: replace(yard, rooms=area([*yard.rooms, square])) for square in free}
        sites.append(_tidiest(grown, _FOR_ROOMS))
        yard = grown[sites[-1]]
    return sites


def field_sites(yard: Yard, count: int) -> list[str]:
    """In the order of plowing, and fewer if the ground runs out."""
    sites: list[str] = []
    while len(sites) < count and survey(yard).for_field:
        sites.append(field_site(yard))
        yard = _plowed(yard, sites[-1])
    return sites


@lru_cache(maxsize=1024)
def field_site(yard: Yard) -> str:
    return _tidiest({square: _plowed(yard, square) for square in survey(yard).for_field}, _FOR_FIELDS)


def stable_sites(yard: Yard, count: int) -> list[str]:
    """First one in each pasture, the largest first; then where pastures are to come."""
    sites: list[str] = []
    kept = GRID.squares(kept_ground(yard))

    def drawback(square: str) -> tuple[bool, int, int, int]:
        pasture: Area = next((each for each in yard.pastures if square in each), ())
        stables = sum(each in pasture for each in (*yard.stables, *sites))
        return square in kept, stables, -len(pasture), _FOR_STABLES.index(square)

    for _ in range(count):
        sites.append(min((each for each in survey(yard).for_stable if each not in sites), key=drawback))
    return sites


@lru_cache(maxsize=1024)
def kept_ground(yard: Yard) -> Patch:
    """The squares that rooms and fields still to come will take."""
    rooms = room_sites(yard, _ROOMS_PLANNED - len(yard.rooms))
    planned = replace(yard, rooms=area([*yard.rooms, *rooms]))
    while len(planned.fields) < _FIELDS_PLANNED and survey(planned).for_field:
        planned = _plowed(planned, field_site(planned))
    return GRID.patch(planned.rooms + planned.fields) & ~GRID.patch(yard.rooms + yard.fields)


def _plowed(yard: Yard, square: str) -> Yard:
    return replace(yard, fields=area([*yard.fields, square]))


def _tidiest(outcomes: dict[str, Yard], order: list[str]) -> str:
    return min(outcomes, key=lambda square: (_dead_ends(outcomes[square]), order.index(square)))


def _dead_ends(yard: Yard) -> int:
    house = len(yard.rooms) < _ROOMS_PLANNED and not survey(yard).for_room
    fields = len(yard.fields) < _FIELDS_PLANNED and not survey(yard).for_field
    return house + fields
