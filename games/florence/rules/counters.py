"""What bonus and prestige cards count. The palazzo is never a building."""

from typing import TypeAlias

from games.florence.rules.components import BUILDINGS, Counter
from games.florence.rules.world import World

Counts: TypeAlias = dict[Counter, int]


def counts_of(world: World, seat: int) -> Counts:
    player = world.players[seat]
    sizes = [BUILDINGS[kind].size for kind in player.buildings]
    landscapes = player.landscapes
    return {
        Counter.BUILDINGS: len(sizes),
        Counter.LARGE_BUILDINGS: sizes.count("large"),
        Counter.MEDIUM_BUILDINGS: sizes.count("medium"),
        Counter.SMALL_BUILDINGS: sizes.count("small"),
        Counter.BUILDING_SIZES: len(set(sizes)),
        Counter.LANDSCAPES: len(landscapes),
        Counter.FORESTS: landscapes.count("forest"),
        Counter.LAKES: landscapes.count("lake"),
        Counter.PARKS: landscapes.count("park"),
        Counter.LANDSCAPE_TYPES: len(set(landscapes)),
        Counter.JESTERS: player.jesters,
        Counter.BUILDERS: player.builders,
        Counter.FREEDOMS: len(player.freedoms),
        Counter.PRESTIGE_CARDS: len(player.prestige),
        Counter.WORKS: len(player.works),
        Counter.HAND_CARDS: len(player.hand) + player.recruiting,
        Counter.RIVAL_WORKS: max(len(rival.works) for rival in world.rivals(seat)),
        Counter.EMPTY_SQUARES: player.empty_squares,
    }
