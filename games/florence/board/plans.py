"""The places that standing orders keep for landscapes, as outlines on the principality."""

from typing import NamedTuple

from games.florence.board import art
from games.florence.board.desk import Desk
from games.florence.orders.drafts import PlanDraft
from games.florence.orders.landscapes import Plan
from games.florence.rules.components import LANDSCAPES
from games.florence.rules.principality import GRID
from games.florence.rules.world import Tile
from games.kit import Shape

_INSET = 5
_BADGE = 22


class Ghost(NamedTuple):
    tile: Tile
    transform: str
    outline: str
    badge_x: int
    badge_y: int


def ghosts_of(desk: Desk) -> list[Ghost]:
    redrawn = desk.order.kind if isinstance(desk.order, PlanDraft) else ""
    return [
        _ghost(each.tile) for each in desk.standing if isinstance(each, Plan) and each.tile.kind != redrawn
    ]


def _ghost(tile: Tile) -> Ghost:
    """Plans may overlap, so each kind has its own inset, and its own square for the badge."""
    cells, number = [GRID.cells[square] for square in tile.squares], list(LANDSCAPES).index(tile.kind)
    left, top = min(cell.x for cell in cells), min(cell.y for cell in cells)
    shape, spare = Shape.of(cells), art.SQUARE - _BADGE
    x, y = shape.cells[number]
    return Ghost(
        tile=tile,
        transform=f"translate({left * art.SQUARE} {top * art.SQUARE})",
        outline=art.outline(shape, 3 + _INSET * number),
        badge_x=x * art.SQUARE + spare // 2,
        badge_y=y * art.SQUARE + spare // 2,
    )
