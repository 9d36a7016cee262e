"""The orders that a careful Agricola player leaves: the next person, the coming harvest, and cards."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from games.agricola.bot import standard
from games.agricola.bot.husbandry import best_meal
from games.agricola.bot.judging import Judge
from games.agricola.bot.visits import Planner
from games.agricola.orders.answering import ALWAYS, AnswerOrder
from games.agricola.orders.choices import Choice, Ranked
from games.agricola.orders.feeding import Course, FeedOrder
from games.agricola.orders.forecast import (
    at_feeding,
    at_placement,
    may_open,
    my_farm,
    next_harvest,
    next_person,
    with_opened,
)
from games.agricola.orders.placing import has_a_person
from games.agricola.orders.questions import Kind, questions_to_come
from games.agricola.orders.rehearsing import rehearse
from games.agricola.rules.agricola import RULES
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.prospects import at_will
from games.agricola.rules.spaces import obstacles
from games.agricola.rules.view import View
from games.agricola.rules.world import Phase
from games.kit import Dice
from games.kit.orders import StandingOrder

RANKED = 4
"""One for each of three rivals to take, and one to be left."""


def orders_for(view: View, standing: Mapping[str, StandingOrder[View]]) -> list[str]:
    if view.phase is Phase.DRAFT:
        return []
    orders = [order.text for order in _answers(view) if order.key not in standing]
    is_round_over = next_person(view).round > view.round
    if is_round_over and next_harvest(view) == view.round:
        return [*orders, *_feeding(view)]
    if has_a_person(view) and (choices := _ranking(at_placement(view))):
        orders.append(Ranked(choices).text)
    return orders


def _answers(view: View) -> Iterator[AnswerOrder]:
    """Only where one answer is nearly always right. The other questions are worth a visit."""
    for question in questions_to_come(my_farm(view), view.round):
        if question.kind is Kind.GIFT:
            yield AnswerOrder(question.cards, question.gifts[-1])
        elif question.kind is Kind.PURCHASE:
            yield AnswerOrder(question.cards, ALWAYS)
        elif question.kind is Kind.BAKE:
            yield AnswerOrder(question.cards, ALWAYS, most=2, keep=1)


def _feeding(view: View) -> list[str]:
    """The meal that the bot would choose, unless it begs or lets animals go."""
    me = at_feeding(view, view.round)
    if view.phase is not Phase.WORK or (me.world.is_last_round and at_will(me)):
        return []
    _, meal = best_meal(me, Judge(me))
    if meal.released or meal.missing(me):
        return []
    courses = tuple(Course(good, count, always=True) for good, count in meal.converted.items() if count)
    return [FeedOrder(view.round, courses, young=("cattle", "boar", "sheep")).text]


def _ranking(me: Farmer) -> list[Choice]:
    """A pile that may be taken before the next round is ranked only at its full size."""
    closed = may_open(me.world)
    hopeful = Farmer(with_opened(me.world, closed), me.seat)
    planner = Planner(Judge(hopeful))
    usable = [space for space in hopeful.world.spaces if not obstacles(hopeful, space)]
    usable.sort(key=lambda space: -planner.worth_of_visit(hopeful, space))
    choices: list[Choice] = []
    for space in usable:
        piled = sum(hopeful.world.piles.get(space.id, {}).values())
        may_shrink = closed and piled > sum(me.world.gathers(space).values())
        choices.append(_planned(me, Choice(space.id, piled if may_shrink else 0)))
        if sum(each.space not in closed for each in choices) == RANKED or len(choices) == RANKED + 2:
            break
    return choices


def _planned(me: Farmer, choice: Choice) -> Choice:
    """With the moves that the bot would go on to make there."""
    while (tried := rehearse(me, choice)).question:
        decision = RULES.decision(tried.state, me.seat, reasons=False)
        assert decision is not None
        move = standard(RULES.view(tried.state, me.seat), decision, Dice("stand-in"))
        choice = replace(choice, moves=(*choice.moves, move))
        if rehearse(me, choice).refusal:
            return replace(choice, moves=choice.moves[:-1])
    return choice
