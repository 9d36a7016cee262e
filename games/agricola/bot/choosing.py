"""Handing each question to the part of the bot that knows it."""

from games.agricola.bot import husbandry, visits
from games.agricola.bot.judging import Judge
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.imagining import imagined_world
from games.agricola.rules.view import Asked, View
from games.kit import Decision, Dice


def standard(view: View, decision: Decision, dice: Dice, /) -> str:
    """It converts goods only as part of an answer, so every move brings the game on."""
    assert view.seat is not None
    me, judge = Farmer(imagined_world(view, "bot"), view.seat), Judge()
    match view.farms[view.seat].asked:
        case Asked.PICK | Asked.DISCARD:
            return decision.random_move(dice)
        case Asked.PLACE:
            return visits.place(me, judge)
        case Asked.HOUSE:
            return husbandry.keep(me, judge)
        case Asked.FEED:
            return husbandry.feed(me, judge)
        case Asked.BREED:
            return husbandry.breed(me, judge)
        case _:
            plan = visits.best_plan(me, view.farms[view.seat].tasks, judge)
            return plan.move or decision.offers[0].first_example()
