"""The five patterns. Each gives the wool for a hole of the canvas.

Every pattern is symmetrical, so columns count outwards from the middle. Shapes are found in whole numbers,
which makes the files the same on every platform.
"""

from collections.abc import Callable
from math import isqrt
from typing import NamedTuple

from games.bargello.rules.components import Colour, Pattern


class Shades(NamedTuple):
    dark: str
    mid: str
    light: str


CREAM = "#f6ead0"
WOOLS = {
    Colour.RED: Shades("#8c1f1c", "#cc3a30", "#ef8b78"),
    Colour.ORANGE: Shades("#b5540f", "#ee8722", "#fbbd78"),
    Colour.YELLOW: Shades("#d3a017", "#f5d03f", "#fdefa8"),
    Colour.GREEN: Shades("#1c5a34", "#3f9a52", "#9ccf8b"),
    Colour.BLUE: Shades("#1a3f7d", "#3579cc", "#96c0ee"),
    Colour.PURPLE: Shades("#4c2670", "#8750b0", "#c5a0de"),
}

COLUMNS = range(21)
ROWS = range(-4, 44)  # 40 rows show; the rest let stitches run off the edge
COLUMN_WIDTH = 4
ROW_HEIGHT = 3
STITCH_ROWS = 4

# How many rows the line of a pattern has dropped, column by column.
FLAME_LINE = (0, 3, 6, 9, 12, 15, 12, 9, 6, 9, 12, 15, 18, 15, 12, 9, 6, 3, 6, 9, 12)
RIBBON_LINE = (0, 0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 8, 8, 8, 7, 7, 6, 5)

# The rows that a part of the pomegranate covers, column by column.
CROWN = {0: range(3, 13), 1: range(5, 13), 2: range(7, 13), 3: range(6, 13), 4: range(5, 9), 5: range(4, 7)}
LEAF = {
    10: range(31, 34),
    11: range(28, 34),
    12: range(24, 33),
    13: range(21, 32),
    14: range(19, 30),
    15: range(18, 27),
    16: range(17, 22),
}


def bands(colours: list[Shades], number: int) -> str:
    """The wool of a band, where the colours repeat and each fades from dark to light."""
    wools = [wool for shades in colours for wool in shades]
    return wools[number % len(wools)]


def distance(column: int, row: int, centre_row: int = 20) -> int:
    """Pixels from the middle of a hole to the point where the middle column meets the top of `centre_row`."""
    across = 2 * column * COLUMN_WIDTH
    down = (2 * (row - centre_row) + 1) * ROW_HEIGHT
    return isqrt(across**2 + down**2) // 2


def flame(colours: list[Shades], column: int, row: int) -> str:
    return bands(colours, (row - FLAME_LINE[column]) // STITCH_ROWS)


def ribbon(colours: list[Shades], column: int, row: int) -> str:
    depth = STITCH_ROWS if len(colours) < 4 else STITCH_ROWS - 1
    return bands(colours, (row - RIBBON_LINE[column]) // depth)


def diamond(colours: list[Shades], column: int, row: int) -> str:
    across = min(column, COLUMNS[-1] - column)
    down = max(row - 20, 19 - row)
    return bands(colours, (2 * across + down) // 3)


def medallion(colours: list[Shades], column: int, row: int) -> str:
    *rings, ground = colours
    radius = distance(column, row)

    if radius < 48:
        shades_per_ring = 2 if len(rings) > 2 else 3
        wools = [wool for shades in rings for wool in shades[::-1][:shades_per_ring]]
        return wools[max(0, radius - 3) * len(wools) // 45]
    if radius < 54:
        return CREAM
    return ground.mid if (radius - 54) // 8 % 2 else ground.dark


def pomegranate(colours: list[Shades], column: int, row: int) -> str:
    """One fruit on a pale ground, which keeps it from looking like a medallion when small."""
    rind, flesh, leaf, border = (colours[min(place, len(colours) - 1)] for place in range(4))
    radius = distance(column, row, centre_row=23)

    if radius < 23:
        is_seed = column % 2 == 0 and (row + column + 2) % 4 < 2 and radius < 20
        return flesh.light if is_seed else flesh.dark
    if radius < 27:
        return rind.light
    if radius < 35:
        return rind.mid
    if radius < 40 or row in CROWN.get(column, ()):
        return rind.dark
    if row in LEAF.get(column, ()):
        return leaf.mid if row + 2 * column < 53 else leaf.dark

    corner = (column + 1) * 3 // 2 - min(row, 52 - row)
    return CREAM if corner < 11 else bands([border], 2 - (corner - 11) // 4)


PATTERNS: dict[Pattern, Callable[[list[Shades], int, int], str]] = {
    Pattern.FLAME: flame,
    Pattern.DIAMOND: diamond,
    Pattern.MEDALLION: medallion,
    Pattern.RIBBON: ribbon,
    Pattern.POMEGRANATE: pomegranate,
}
