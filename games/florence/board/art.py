"""Tiles as SVG, seen from above with the light at the top left. The fills are in `icons.svg`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby, product
from typing import TypeAlias

from games.florence.rules.components import LANDSCAPES, TILES
from games.florence.rules.principality import GRID, PALAZZO
from games.florence.rules.world import Tile
from games.kit import Cell, Shape

SQUARE = 60
_HALF = SQUARE // 2
_MARGIN = 3
"""Left bare round each tile, so that two that touch can be told apart."""
_SHORE = 15
_LETTER = 9

Point: TypeAlias = tuple[int, int]


@lru_cache(1000)
def placed(tile: Tile) -> str:
    cells = [GRID.cells[square] for square in tile.squares]
    left, top = min(cell.x for cell in cells) * SQUARE, min(cell.y for cell in cells) * SQUARE
    return f'<g transform="translate({left} {top})">{picture(tile.kind, Shape.of(cells))}</g>'


@cache
def picture(kind: str, shape: Shape) -> str:
    edge = outline(shape)
    shadow = f'<path d="{edge}" fill="#0003" transform="translate(2 3)"/>'
    if kind not in LANDSCAPES:
        roof = _roof(shape, "slate" if kind == PALAZZO.kind else "clay")
        return f'{shadow}{roof}<path class="eaves" d="{edge}"/>'
    water = f'<path class="water" d="{outline(shape, _SHORE)}"/>' if kind == "lake" else ""
    details = "".join(
        f'<use href="#{kind}-{(x + y) % 2}" x="{x * SQUARE}" y="{y * SQUARE}"/>' for x, y in shape.cells
    )
    return f'{shadow}<path class="{kind}-ground" d="{edge}"/>{water}{details}'


@lru_cache(1000)
def plaque(tile: Tile) -> str:
    """The tile's name, on its widest row."""
    name = "Palazzo" if tile.kind == PALAZZO.kind else TILES[tile.kind].name
    runs = list(_runs(GRID.cells[square] for square in tile.squares))
    widest = max(runs, key=len)
    x, y = (widest[0].x + widest[-1].x + 1) * _HALF, widest[0].y * SQUARE + _HALF
    if tile.kind == PALAZZO.kind:
        y += _HALF
    width = _LETTER * len(name) + 12
    return (
        f'<rect x="{x - width // 2}" y="{y - 12}" width="{width}" height="24" rx="4"/>'
        f'<text x="{x}" y="{y + 5}">{name}</text>'
    )


def squares_path(cells: Iterable[Cell], size: int = SQUARE) -> str:
    return "".join(f"M{x * size} {y * size}h{size}v{size}h-{size}z" for x, y in cells)


@cache
def outline(shape: Shape, margin: int = _MARGIN) -> str:
    """Clockwise round the shape, which has no holes, and `margin` inside its edge."""
    onward: dict[Point, Point] = {}
    for x, y in shape.cells:
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
        for side, (across, down) in enumerate([(0, -1), (1, 0), (0, 1), (-1, 0)]):
            if (x + across, y + down) not in shape.cells:
                onward[corners[side]] = corners[(side + 1) % 4]

    points, before = [], min(onward)
    for _ in onward:
        at = onward[before]
        coming, going = _towards(before, at), _towards(at, onward[at])
        if coming != going:
            inward = (-coming[1] - going[1], coming[0] + going[0])
            points.append((at[0] * SQUARE + inward[0] * margin, at[1] * SQUARE + inward[1] * margin))
        before = at
    return _polygon(points)


def _roof(shape: Shape, material: str) -> str:
    """Each quarter of a square slopes towards the nearest eaves. One that is far from any is a terrace."""
    slopes: dict[str, list[str]] = defaultdict(list)
    for (x, y), across, down in product(shape.cells, (-1, 1), (-1, 1)):
        beside, beyond = (x + across, y) in shape.cells, (x, y + down) in shape.cells
        facing = {"side": "east" if across > 0 else "west", "end": "south" if down > 0 else "north"}
        for faces, points in _facets(beside, beyond, (x + across, y + down) in shape.cells):
            fill = f"{material}-{facing[faces]}" if faces else "terrace"
            middle = (x * SQUARE + _HALF, y * SQUARE + _HALF)
            corners = [(middle[0] + across * out, middle[1] + down * on) for out, on in points]
            slopes[fill].append(_polygon(corners))
    return "".join(f'<path d="{"".join(parts)}" fill="url(#{fill})"/>' for fill, parts in slopes.items())


def _facets(beside: bool, beyond: bool, diagonal: bool) -> list[tuple[str, list[Point]]]:
    """The flat parts of one quarter, measured outwards from the middle of its square."""
    full, eaves = _HALF, _HALF - _MARGIN
    if not beside and not beyond:
        return [("side", [(0, 0), (eaves, 0), (eaves, eaves)]), ("end", [(0, 0), (0, eaves), (eaves, eaves)])]
    if not beside:
        return [("side", [(0, 0), (eaves, 0), (eaves, full), (0, full)])]
    if not beyond:
        return [("end", [(0, 0), (full, 0), (full, eaves), (0, eaves)])]
    if diagonal:
        return [("", [(0, 0), (full, 0), (full, full), (0, full)])]
    return [
        ("end", [(0, 0), (full, 0), (full, eaves), (eaves, eaves)]),
        ("side", [(0, 0), (0, full), (eaves, full), (eaves, eaves)]),
    ]


def _runs(cells: Iterable[Cell]) -> Iterator[list[Cell]]:
    """The unbroken stretches of each row, from the top."""
    by_row = sorted(cells, key=lambda cell: (cell.y, cell.x))
    for _, run in groupby(enumerate(by_row), key=lambda each: (each[1].y, each[1].x - each[0])):
        yield [cell for _, cell in run]


def _towards(start: Point, end: Point) -> Point:
    return end[0] - start[0], end[1] - start[1]


def _polygon(points: list[Point]) -> str:
    return f"M{' '.join(f'{x} {y}' for x, y in points)}z"
