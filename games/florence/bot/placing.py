"""Laying a tile so that room remains."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from games.florence.rules.components import BUILDINGS, LANDSCAPES, PROFESSIONS, TILES
from games.florence.rules.principality import GRID, LAYOUTS, building_obstacles, places
from games.florence.rules.world import Player, Tile
from games.kit import Patch

PLACES_COMPARED = 10
PREFERRED_WEIGHT = 4
COMING_WEIGHT = 100
"""How many times room counts for a tile that a profession in hand prefers, and for one due this turn."""
ENOUGH_PLACES = 4
"""More places than this for one tile are no better. Having any at all counts as much again."""


class Land(NamedTuple):
    """The squares on which a building may lie, and the buildings that fit there."""

    squares: int
    fitting: tuple[str, ...]


def snug_place(player: Player, kind: str) -> Tile:
    """A quick choice, for trying a move out. The tile must fit somewhere."""
    return snug_places(player, kind)[0]


def snug_places(player: Player, kind: str) -> tuple[Tile, ...]:
    """A few, the best first."""
    return _snug_places(kind, *_surroundings(player, kind))


def best_place(player: Player, kind: str, coming: Sequence[str] = ()) -> Tile:
    """Of the snug places, the one that leaves most room, above all for the tiles that are `coming`."""
    weights = _weights(player, kind, coming)

    def room_left(tile: Tile) -> int:
        after = replace(player, tiles=[*player.tiles, tile])
        counts = {each: len(places(after, each)) for each in weights}
        return sum(
            weights[each] * (ENOUGH_PLACES + min(ENOUGH_PLACES, count))
            for each, count in counts.items()
            if count
        )

    return max(snug_places(player, kind), key=room_left)


def building_land(player: Player) -> Land:
    taken, too_near = building_obstacles(player)
    return _land(taken | too_near)


def _weights(player: Player, kind: str, coming: Sequence[str]) -> dict[str, int]:
    """For each tile that could follow this one, how much room for it matters."""
    weights = dict.fromkeys(TILES, 1)
    for card in player.hand:
        for each in (PROFESSIONS[card].building, PROFESSIONS[card].landscape):
            if each != kind and not player.owns(each):
                weights[each] = PREFERRED_WEIGHT
    weights |= dict.fromkeys(coming, COMING_WEIGHT)
    built = [*player.buildings, kind]
    return {each: weight for each, weight in weights.items() if each in LANDSCAPES or each not in built}


@lru_cache(maxsize=1024)
def _land(blocked: Patch) -> Land:
    fitting = (kind for kind in BUILDINGS if not all(patch & blocked for patch in LAYOUTS[kind]))
    return Land(len(GRID.cells) - blocked.bit_count(), tuple(fitting))


def _surroundings(player: Player, kind: str) -> tuple[Patch, Patch, bool]:
    taken, too_near = building_obstacles(player)
    return taken, too_near, kind in BUILDINGS and not player.builder_level.buildings_may_touch


@lru_cache(maxsize=1024)
def _snug_places(kind: str, taken: Patch, too_near: Patch, keeps_apart: bool) -> tuple[Tile, ...]:
    """The places that use up least building land and leave the least ragged edge, the best first."""
    blocked = taken | too_near if keeps_apart else taken

    def waste(patch: Patch) -> int:
        lost = taken | too_near | patch | (GRID.border(patch) if keeps_apart else 0)
        return 2 * lost.bit_count() + GRID.border(lost).bit_count() + GRID.border(taken | patch).bit_count()

    patches = sorted((patch for patch in LAYOUTS[kind] if not patch & blocked), key=waste)
    return tuple(Tile(kind, LAYOUTS[kind][patch]) for patch in patches[:PLACES_COMPARED])
