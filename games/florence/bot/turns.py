"""Searching the actions of one turn, and writing the first as a move."""

from typing import NamedTuple

from games.florence.bot.deeds import deeds
from games.florence.bot.outlook import Outlook, outlook_of
from games.florence.bot.placing import best_place
from games.florence.bot.position import Position
from games.florence.bot.sketches import Deed, Sketch
from games.florence.rules.components import BOX, Action
from games.florence.rules.works import income, most_points, work_move

FOLLOWED_UP = 4
"""Only this many first actions are tried with a second, except in the last round."""

_FLORINS_PER_POINT = income(BOX.exchange.wv_per_pp, 0)


class Turn(NamedTuple):
    deeds: tuple[Deed, ...]
    outlook: Outlook


def act(position: Position) -> str:
    return first_move(position, best_turn(position, Sketch(position.world, position.seat)))


def first_move(position: Position, turn: Turn) -> str:
    if not turn.deeds:
        return "done"
    deed, *later = turn.deeds
    match deed.action:
        case Action.WORK if deed.thing not in position.player.hand:
            return f"recruit {deed.thing}"
        case Action.WORK:
            points = max(0, min(most_points(deed.value), turn.outlook.spare_florins // _FLORINS_PER_POINT))
            return work_move(deed.thing, points, list(deed.bonus))
        case Action.BUILD:
            coming = [each.thing for each in later if each.action is Action.BUILD]
            tile = best_place(position.player, deed.thing, coming)
            return " ".join(["build", deed.thing, *tile.squares])
        case Action.FREEDOM:
            return f"freedom {deed.thing}"
        case Action.PROFESSION | Action.BONUS:
            return deed.action.value


def outlook_before_acting(position: Position, sketch: Sketch) -> Outlook:
    """The rough plan will do, except in the last round, where a point of work value can decide all."""
    if sketch.world.round == BOX.game.rounds:
        return best_turn(position, sketch).outlook
    return outlook_of(position, sketch, sketch.world.actions_left)


def best_turn(position: Position, sketch: Sketch) -> Turn:
    """The best use of the actions that are left in the turn."""
    turns = [Turn((), outlook_of(position, sketch, 0))]
    left = sketch.world.actions_left
    tries = [(deed, sketch.after(deed)) for deed in deeds(position, sketch)] if left else []
    if left > 1 and sketch.world.round < BOX.game.rounds:
        tries.sort(key=lambda each: -outlook_of(position, each[1], left - 1).worth())
        del tries[FOLLOWED_UP:]
    for deed, after in tries:
        rest = best_turn(position, after)
        turns.append(Turn((deed, *rest.deeds), rest.outlook))
    return max(turns, key=lambda turn: (turn.outlook.worth(), turn.outlook.florins))
