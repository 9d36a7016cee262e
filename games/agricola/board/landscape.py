"""A farm as a picture. A square is 100 by 100, inside a margin."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from games.agricola.board.descriptions import described
from games.agricola.board.errands import Sketch
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.fences import Fences, edges, fences_round
from games.agricola.rules.goods import Good
from games.agricola.rules.housing import Herd, Pen, arrangement, largest_herds
from games.agricola.rules.world import Crop, Phase
from games.agricola.rules.yard import GRID, Area, Yard, survey

BY_ROW = tuple(sorted(GRID.cells, key=lambda square: GRID.cells[square][::-1]))
"""The squares in reading order."""
_SIDE, _MARGIN = 100, 14
_GRAZING = ((8, 32), (50, 50), (26, 0), (52, 16))
"""Where animals stand on a square."""
_BESIDE_A_STABLE = 2
_CROP_SPACING = 26
_MOST_KEPT = 500


class Piece(NamedTuple):
    symbol: str
    x: int
    y: int
    size: int = 0
    """0 for a tile, which is drawn at its own size."""


class Caption(NamedTuple):
    text: str
    x: int
    y: int


@dataclass(frozen=True, eq=False)
class Landscape:
    """Each string but the description is an SVG path. A farm that has not changed gives the same object."""

    grazed: str
    drawn: str
    drawing: str
    rings: str
    tiles: list[Piece]
    fences: str
    new_fences: str
    posts: str
    pets: list[Piece]
    pieces: list[Piece]
    counts: list[Caption]
    names: tuple[Caption, ...]
    on_soil: Area
    """The squares whose names need a lighter ink."""
    description: str


class _Holding(NamedTuple):
    """All of a farm that shows in its picture."""

    yard: Yard
    house: str
    crops: tuple[tuple[str, Crop], ...]
    pens: tuple[Pen, ...]
    herd: Herd
    adults: int
    """Those at home."""
    newborn: int


def landscape(me: Farmer, sketch: Sketch) -> Landscape:
    farm = me.farm
    adults = farm.at_home if me.world.phase is Phase.WORK else farm.people - farm.newborn
    holding = _Holding(
        farm.yard, farm.house, tuple(farm.crops.items()), me.pens, me.herd, adults, farm.newborn
    )
    return _picture(
        holding, sketch, tuple((square, Crop(crop, me.sown(crop))) for square, crop in sketch.sown.items())
    )


@lru_cache(_MOST_KEPT)
def _picture(farm: _Holding, sketch: Sketch, sowing: tuple[tuple[str, Crop], ...]) -> Landscape:
    yard = farm.yard
    old = fences_round(yard.pastures)
    new = fences_round(sketch.pastures) & ~old
    crops = {square: crop for square, crop in farm.crops + sowing if square in GRID.cells}
    sown = (square for square in sketch.sown if square in GRID.cells)
    rooms, fields, stables = (
        yard.rooms + sketch.rooms,
        yard.fields + sketch.fields,
        yard.stables + sketch.stables,
    )
    covered = {*rooms, *fields, *chain(*sketch.pastures)}

    herd = largest_herds(farm.pens, farm.herd)[0]
    loads = list(zip(farm.pens, arrangement(farm.pens, herd) or (), strict=True))
    pets = [
        _at(f"i-{good}", pen.squares[0], 48, 48, 44)
        for pen, load in loads
        if pen.kind == "house"
        for good in load.goods
    ]
    outdoors = [(pen, load) for pen, load in loads if pen.kind in ("pasture", "stable")]
    return Landscape(
        grazed=_boxes(tuple(chain(*yard.pastures))),
        drawn=_boxes(tuple(chain(*sketch.pastures[:-1]))),
        drawing=_boxes(tuple(chain(*sketch.pastures[-1:]))),
        rings=_boxes((*sketch.rooms, *sketch.fields, *sketch.stables, *sown), 4),
        tiles=[
            *(_at("fallow", square) for square in survey(yard).unused if square not in covered),
            *(_at("pasture", square) for square in chain(*yard.pastures)),
            *(_at(f"room-{farm.house}", square) for square in rooms),
            *(_at("plowed", square) for square in fields),
        ],
        fences=_lines(old),
        new_fences=_lines(new),
        posts=_posts(old | new),
        pets=pets,
        pieces=[
            *(_at("i-stable", square, 44, 7, 50) for square in stables),
            *(piece for square, crop in crops.items() for piece in _growing(square, crop)),
            *(piece for pen, load in outdoors for piece in _grazing(pen, load, stables)),
            *_people(farm),
        ],
        counts=[
            Caption(f"{sum(load)}/{max(pen.room)}", *_corner(pen.squares[0], 9, 94))
            for pen, load in outdoors
            if pen.kind == "pasture" and covered.isdisjoint(pen.squares)
        ],
        names=tuple(
            Caption(square, *_corner(square, 11, 25)) for square in GRID.cells if square not in rooms
        ),
        on_soil=yard.fields,
        description=described(yard, farm.house, dict(farm.crops), loads),
    )


def _corner(square: str, right: int = 0, down: int = 0) -> tuple[int, int]:
    cell = GRID.cells[square]
    return _MARGIN + cell.x * _SIDE + right, _MARGIN + cell.y * _SIDE + down


def _at(symbol: str, square: str, right: int = 0, down: int = 0, size: int = 0) -> Piece:
    return Piece(symbol, *_corner(square, right, down), size)


def _boxes(squares: Area, inset: int = 0) -> str:
    side = _SIDE - 2 * inset
    return "".join(
        "M{} {}".format(*_corner(square, inset, inset)) + f"h{side}v{side}h-{side}z" for square in squares
    )


def _lines(fences: Fences) -> str:
    return "".join(
        f"M{_MARGIN + each.x * _SIDE} {_MARGIN + each.y * _SIDE}{'h' if each.is_level else 'v'}{_SIDE}"
        for each in edges(fences)
    )


def _posts(fences: Fences) -> str:
    ends = {end for x, y, level in edges(fences) for end in ((x, y), (x + level, y + (not level)))}
    return "".join(
        f"M{_MARGIN + x * _SIDE - 5} {_MARGIN + y * _SIDE - 5}h10v10h-10z" for x, y in sorted(ends)
    )


def _growing(square: str, crop: Crop) -> Iterator[Piece]:
    left = 24 - (crop.count - 1) * _CROP_SPACING // 2
    for place in range(crop.count):
        yield _at(f"i-{crop.good}", square, left + place * _CROP_SPACING, 28, 52)


def _grazing(pen: Pen, load: Herd, stables: Area) -> Iterator[Piece]:
    """A crowded pasture shows as many as there are places for, and its caption has the number."""
    places = [
        (square, right, down)
        for place, (right, down) in enumerate(_GRAZING)
        for square in pen.squares
        if not (square in stables and place >= _BESIDE_A_STABLE)
    ]
    animals: list[Good] = [good for good, count in load.goods.items() for _ in range(count)]
    pieces = (
        _at(f"i-{good}", square, right, down, 44)
        for good, (square, right, down) in zip(animals, places, strict=False)
    )
    yield from sorted(pieces, key=lambda piece: piece.y)


def _people(farm: _Holding) -> Iterator[Piece]:
    """Those at home, room by room from the last, since the first has the pet. A newborn is drawn small."""
    rooms = farm.yard.rooms[::-1]
    for place, size in enumerate([52] * farm.adults + [34] * farm.newborn):
        lap, room = divmod(place, len(rooms))
        has_pet = rooms[room] == farm.yard.rooms[0] and any(farm.herd)
        right = (4 + 16 * lap if has_pet else 44 - 21 * lap) + (52 - size) // 2
        yield _at("i-person", rooms[room], right, 98 - size, size)
