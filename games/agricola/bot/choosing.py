"""Handing each question to the part of the bot that knows it."""

from games.agricola.bot import any_time, drafting, husbandry
from games.agricola.bot.judging import Judge
from games.agricola.bot.visits import Planner
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.imagining import imagine, without_other_hands
from games.agricola.rules.steps.animals import Shelter
from games.agricola.rules.steps.tasks import Begin
from games.agricola.rules.view import Asked, View
from games.agricola.rules.world import Task, World
from games.kit import Agenda, Decision, Dice, State


def standard(view: View, decision: Decision, dice: Dice, /) -> str:
    """It converts goods only as part of an answer, so every move brings the game on."""
    assert view.seat is not None
    state = imagined(view)
    me = Farmer(state.world, view.seat)
    match view.farms[view.seat].asked:
        case Asked.PICK:
            return drafting.pick(me)
        case Asked.DISCARD:
            return drafting.discard(me)
        case Asked.PLACE:
            return any_time.place(me, Judge(me))
        case Asked.HOUSE:
            return husbandry.keep(me, Judge(me))
        case Asked.FEED:
            return any_time.feed(me, Judge(me))
        case Asked.BREED:
            return husbandry.breed(me, Judge(me))
        case _:
            due, later = view.farms[me.seat].tasks, _later_tasks(state.agenda, me.seat)
            move = Planner(Judge(me)).answer(me, due, later)
            return move or decision.offers[0].first_example()


def imagined(view: View) -> State[World]:
    return imagine(without_other_hands(view), "bot")


def _later_tasks(agenda: Agenda[World], seat: int) -> list[Task]:
    """The rest of the visit, after those that the player is being asked about."""
    question, tasks = agenda.question(seat), list[Task]()
    for step in reversed(agenda.home_of(question)[:-1]) if question else ():
        if isinstance(step, Begin):
            tasks += step.tasks
        elif not isinstance(step, Shelter):
            break
    return tasks
