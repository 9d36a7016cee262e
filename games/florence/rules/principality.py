"""Where a tile may lie."""

from functools import lru_cache
from typing import NamedTuple

from games.florence.rules.components import BOX, BUILDINGS, TILES
from games.florence.rules.wording import tile_name
from games.florence.rules.world import Player, Tile
from games.kit import Grid, IllegalMove, Move, Patch, Shape

GRID = Grid(BOX.grid.width, BOX.grid.height)
PALAZZO = Tile("palazzo", BOX.grid.palazzo)
BUILDERS_TO_TOUCH = next(level.builders for level in BOX.builder_levels if level.buildings_may_touch)

ORIENTATIONS = {
    kind: Shape.drawn(tile.shape).orientations(BOX.placement.rotate, BOX.placement.mirror)
    for kind, tile in TILES.items()
}
LAYOUTS = {
    kind: {
        patch: GRID.squares(patch)
        for patch in (GRID.covered(shape, corner) for shape in shapes for corner in GRID.corners(shape))
    }
    for kind, shapes in ORIENTATIONS.items()
}
"""Every way that each tile can lie on an empty grid."""


class Obstacles(NamedTuple):
    taken: Patch
    too_near: Patch
    """Beside a building or the palazzo, where that matters."""


def building_obstacles(player: Player) -> Obstacles:
    return _building_obstacles(tuple(player.tiles), player.builder_level.buildings_may_touch)


def obstacles(player: Player, kind: str) -> Obstacles:
    found = building_obstacles(player)
    return found if kind in BUILDINGS else Obstacles(found.taken, 0)


def places(player: Player, kind: str) -> tuple[tuple[str, ...], ...]:
    """Every legal set of squares for a new tile."""
    taken, too_near = obstacles(player, kind)
    return _places(kind, taken | too_near)


def why_no_room(player: Player, kind: str) -> str:
    """Empty if the tile fits somewhere."""
    return "" if places(player, kind) else f"Your principality has no room for the {tile_name(kind)}."


def read_place(player: Player, kind: str, move: Move) -> Tile:
    """Reads the squares that end a move, and refuses them unless the tile may lie there."""
    move.skip("at", "on")
    squares = GRID.read(move)
    patch, name = GRID.patch(squares), tile_name(kind)
    if len(squares) != TILES[kind].squares:
        raise IllegalMove(f"The {name} covers {TILES[kind].squares} squares, not {len(squares)}.")
    if patch not in LAYOUTS[kind]:
        raise IllegalMove(f"Those squares do not make the outline of the {name}, however it is turned.")

    taken, too_near = obstacles(player, kind)
    if clash := GRID.squares(patch & taken):
        under = next(tile for tile in (PALAZZO, *player.tiles) if clash[0] in tile.squares)
        raise IllegalMove(f"The square {clash[0]} is taken by your {tile_name(under.kind)}.")
    if clash := GRID.squares(patch & too_near):
        raise IllegalMove(
            f"The square {clash[0]} shares an edge with a building or the palazzo. "
            f"A building may do that only if you have {BUILDERS_TO_TOUCH} builders."
        )
    return Tile(kind, squares)


@lru_cache(maxsize=1024)
def _building_obstacles(tiles: tuple[Tile, ...], may_touch: bool) -> Obstacles:
    taken = built = 0
    for tile in (PALAZZO, *tiles):
        patch = GRID.patch(tile.squares)
        taken |= patch
        if tile is PALAZZO or tile.kind in BUILDINGS:
            built |= patch
    return Obstacles(taken, 0 if may_touch else GRID.border(built))


@lru_cache(maxsize=1024)
def _places(kind: str, blocked: Patch) -> tuple[tuple[str, ...], ...]:
    return tuple([squares for patch, squares in LAYOUTS[kind].items() if not patch & blocked])
