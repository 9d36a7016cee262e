"""The contest for the best work of a round."""

from games.florence.bot.position import Position
from games.florence.bot.worth import CERTAIN, POINT, chance
from games.florence.rules.components import BOX
from games.florence.rules.works import cards_counted
from games.florence.rules.world import Player, World

REWARD = BOX.points.best_work * POINT
RIVAL_WORKS = 60
"""The chance that a rival who holds a card completes a work in a turn."""
USUAL_EXTRAS = 4
EXTRAS_PER_ROUND = 1
"""What preferences and bonus cards add to a rival's work."""
CHANCE_PER_VALUE = 9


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
