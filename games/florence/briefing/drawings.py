"""A principality and the outlines of tiles, in ASCII."""

from collections.abc import Iterable
from itertools import zip_longest

from games.florence.rules.components import TILES
from games.florence.rules.principality import GRID, PALAZZO, building_obstacles
from games.florence.rules.world import Player
from games.kit import WIDEST_DRAWING, Cell

_GAP = "  "


def principality(player: Player) -> list[str]:
    """A free square shows its name, in brackets if no building may lie there."""
    marks = {square: f" {square} " for square in GRID.cells}
    marks |= {square: f"({square})" for square in kept_clear(player)}
    marks |= dict.fromkeys(PALAZZO.squares, "####")
    marks |= {square: tile.kind[:4].upper() for tile in player.tiles for square in tile.squares}
    rows = ((GRID.name(Cell(x, y)) for x in range(GRID.width)) for y in range(GRID.height))
    return [" ".join(marks[square] for square in row).rstrip() for row in rows]


def kept_clear(player: Player) -> tuple[str, ...]:
    taken, too_near = building_obstacles(player)
    return GRID.squares(too_near & ~taken)


def outlines(kinds: Iterable[str]) -> list[str]:
    """Each under its name, and as many side by side as there is room for."""
    bands: list[list[str]] = []
    for outline in map(_outline, kinds):
        if bands and max(map(len, wider := _beside(bands[-1], outline))) <= WIDEST_DRAWING:
            bands[-1] = wider
        else:
            bands.append(outline)
    return [row.rstrip() for band in bands for row in ("", *band)][1:]


def _outline(kind: str) -> list[str]:
    return [TILES[kind].name, *(row.replace("#", "[]").replace(".", "  ") for row in TILES[kind].shape)]


def _beside(left: list[str], right: list[str]) -> list[str]:
    width = max(map(len, left))
    return [one.ljust(width) + _GAP + other for one, other in zip_longest(left, right, fillvalue="")]
