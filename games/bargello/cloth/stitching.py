"""Stitches the right half of a card's pattern as SVG, and mirrors it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from games.bargello.cloth.patterns import (
    COLUMN_WIDTH,
    COLUMNS,
    PATTERNS,
    ROW_HEIGHT,
    ROWS,
    STITCH_ROWS,
    WOOLS,
    Shades,
)
from games.bargello.rules.components import TAPESTRIES, Tapestry

STATIC = Path(__file__).parents[1] / "static" / "bargello"
COVER_CARD = "T06"
CANVAS = "#4a382b"


def stitches(column: int, run: list[int]) -> Iterator[list[int]]:
    """Cuts a run of rows in one wool into stitches. Long runs are staggered like bricks."""
    if len(run) <= STITCH_ROWS + 1:
        yield run
        return

    def brick(row: int) -> int:
        # A lone row at either end joins its neighbour, or it would be a dot.
        inner_row = min(max(row, run[1]), run[-2])
        return (inner_row + 2 * column) // STITCH_ROWS

    for _, rows in groupby(run, key=brick):
        yield list(rows)


def stroke(column: int, rows: list[int]) -> str:
    """Path data for a stitch, 1.8 pixels short at each end to leave room for the round caps."""
    top_tenths = 10 * ROW_HEIGHT * rows[0] + 18
    length_tenths = max(0, 10 * ROW_HEIGHT * len(rows) - 36)
    return f"M{82 + column * COLUMN_WIDTH} {top_tenths / 10:g}v{length_tenths / 10:g}"


def palette(card: Tapestry) -> list[Shades]:
    """The colours in printed order. An even mix is reversed, which keeps T09 and T10 from matching."""
    counts = Counter(card.threads)
    colours = [WOOLS[colour] for colour in counts]
    return colours[::-1] if len(set(counts.values())) == 1 else colours


def draw(card: Tapestry) -> str:
    colours = palette(card)
    pattern = PATTERNS[card.pattern]
    strokes: defaultdict[str, str] = defaultdict(str)

    for column in COLUMNS:
        wool_by_row = {row: pattern(colours, column, row) for row in ROWS}
        for wool, run in groupby(ROWS, key=wool_by_row.__getitem__):
            strokes[wool] += "".join(stroke(column, rows) for rows in stitches(column, list(run)))

    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 164 120" preserveAspectRatio="xMidYMid slice">',
        f'<rect width="164" height="120" fill="{CANVAS}"/>',
        '<g id="half" fill="none" stroke-width="3.7" stroke-linecap="round">',
        *(f'<path stroke="{wool}" d="{path}"/>' for wool, path in strokes.items()),
        "</g>",
        '<use href="#half" transform="matrix(-1 0 0 1 164 0)"/>',
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def pictures() -> dict[Path, str]:
    cards = {STATIC / "cloth" / f"{card.id}.svg": draw(card) for card in TAPESTRIES.values()}
    return cards | {STATIC / "cover.svg": draw(TAPESTRIES[COVER_CARD])}
