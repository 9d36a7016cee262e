"""The contest for the best work of a round."""

from games.florence.bot.position import Position
from games.florence.bot.worth import CERTAIN, POINT, WORK_VALUE, chance
from games.florence.rules.components import BOX
from games.florence.rules.works import cards_counted
from games.florence.rules.world import Player, World

REWARD = BOX.points.best_work * POINT
RIVAL_WORKS = 60
"""The chance that a rival who holds a card completes a work in a turn."""
USUAL_EXTRAS = 5
EXTRAS_PER_ROUND = 1
"""What preferences and bonus cards add to a rival's work."""
CHANCE_PER_VALUE = 9
"""How the odds against one rival shift with each point of work value."""
LATER_CHANCE = 24
LATER_CHANCE_PER_VALUE = 8
"""The chance that a planned work at the minimum is the best of its round, and what each point above adds."""


def best_work_worth(position: Position, value: int) -> int:
    """What a work of this value, completed in this round, is likely to win."""
    world = position.world
    if not value or value < value_to_match(position):
        return 0
    order, worth = world.clockwise(world.first), REWARD
    for seat in order if world.acting is None else order[order.index(world.acting) :]:
        if seat != position.seat:
            worth = worth * (CERTAIN - _chance_to_beat(world, world.players[seat], value)) // CERTAIN
    return worth


def later_best_work_worth(margin: int) -> int:
    """The same for a planned work, whose worth exceeds that of its round's minimum by `margin`."""
    return REWARD * chance(LATER_CHANCE + LATER_CHANCE_PER_VALUE * margin // WORK_VALUE) // CERTAIN


def value_to_match(position: Position) -> int:
    return max(rival.best_work for rival in position.world.rivals(position.seat))


def _chance_to_beat(world: World, rival: Player, value: int) -> int:
    if not (rival.hand or rival.recruiting):
        return 0
    figures = BOX.work_value
    known = figures.per_jester * rival.jesters + figures.per_card * cards_counted(rival)
    usual = max(world.minimum, known + USUAL_EXTRAS + EXTRAS_PER_ROUND * world.round)
    works = CERTAIN if world.round == BOX.game.rounds else RIVAL_WORKS
    return works * chance(CERTAIN // 2 + CHANCE_PER_VALUE * (usual - value)) // CERTAIN
