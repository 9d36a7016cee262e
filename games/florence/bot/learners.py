"""The easy bot is shy at auctions, and between works takes any of several good actions."""

from games.florence.bot import auctions, turns
from games.florence.bot.choosing import standard
from games.florence.bot.deeds import deeds
from games.florence.bot.outlook import outlook_of
from games.florence.bot.position import Position, position_of
from games.florence.bot.sketches import Sketch
from games.florence.rules.components import BOX, Action
from games.florence.rules.view import Task, View
from games.kit import Decision, Dice, Leeway

HIGHEST_BID = 400
AT_AUCTION = Leeway(choices=4, loss=400)
IN_ACTION = Leeway(choices=5, loss=400)


def easy(view: View, decision: Decision, dice: Dice, /) -> str:
    assert view.seat is not None
    match view.players[view.seat].task:
        case Task.BID if view.auction and view.auction.price >= HIGHEST_BID:
            return "pass"
        case Task.OPEN:
            return _open_auction(position_of(view), dice)
        case Task.ACT if view.round < BOX.game.rounds:
            return _act(position_of(view), dice)
        case _:
            return standard(view, decision, dice)


def _open_auction(position: Position, dice: Dice) -> str:
    worths = auctions.openings(position)
    gainful = {move: worth for move, worth in worths.items() if worth > worths["decline"]}
    return AT_AUCTION.pick(gainful, dice) if gainful else "decline"


def _act(position: Position, dice: Dice) -> str:
    """It never passes over a work that it should complete, nor does what is worse than nothing."""
    sketch, left = Sketch(position.world, position.seat), position.world.actions_left
    best = turns.best_turn(position, sketch)
    if not best.deeds or best.deeds[0].action is Action.WORK:
        return turns.first_move(position, best)
    wasted = outlook_of(position, sketch, left - 1).worth()
    worths = {
        deed: outlook_of(position, sketch.after(deed), left - 1).worth()
        for deed in deeds(position, sketch)
        if deed.action is not Action.WORK
    }
    if gainful := {deed: worth for deed, worth in worths.items() if worth > wasted}:
        best = best._replace(deeds=(IN_ACTION.pick(gainful, dice),))
    return turns.first_move(position, best)
