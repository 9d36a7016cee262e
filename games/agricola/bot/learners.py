"""The easy bot takes any of several good spaces, and then makes the most of it."""

from games.agricola.bot.any_time import visit_worths
from games.agricola.bot.choosing import imagined, standard
from games.agricola.bot.judging import Judge
from games.agricola.bot.trying import copy_of
from games.agricola.bot.visits import Planner
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.view import Asked, View
from games.kit import Decision, Dice, Leeway

LEEWAY = Leeway(choices=5, loss=300)


def easy(view: View, decision: Decision, dice: Dice, /) -> str:
    assert view.seat is not None
    if view.farms[view.seat].asked is Asked.PLACE:
        me = Farmer(imagined(view).world, view.seat)
        if worths := _gainful_visits(me):
            return f"place {LEEWAY.pick(worths, dice)}"
    return standard(view, decision, dice)


def _gainful_visits(me: Farmer) -> dict[str, int]:
    """By space. Each leaves the farm better off than a wasted visit would."""
    judge, idle = Judge(me), copy_of(me)
    idle.farm.at_home -= 1
    wasted = judge.worth(idle)
    return {space.id: worth for worth, space in visit_worths(me, Planner(judge)) if worth > wasted}
