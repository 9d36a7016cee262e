"""Feeding the family, and making food at other times."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from games.agricola.board.desk import Desk, Trial
from games.agricola.board.errands import Errand, Note, Pick, verdict
from games.agricola.board.pots import eating, steppers_for
from games.agricola.rules import food
from games.agricola.rules.components import BOX
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import ANIMALS, Good, beyond, spoken, total, written
from games.agricola.rules.menus import suggested_meal
from games.agricola.rules.steps.feeding import Meal, read_meal
from games.kit import IllegalMove, Press, counted, listed


def feeding(desk: Desk) -> Errand:
    me = desk.me
    meal = suggested = Meal(suggested_meal(me), {})
    if desk.verb == "feed":
        with suppress(IllegalMove):
            meal, _ = read_meal(me, desk.reading())
    rates, stock = food.feeding_rates(me), me.farm.stock
    edible = food.convertible(rates, beyond(stock, meal.released))
    steppers = list(
        steppers_for(
            me,
            edible,
            meal.converted,
            partial(eating, rates),
            lambda goods: Meal(goods, meal.released).move(me),
        )
    )
    if me.litters() != [me.young] or meal.released:
        loose = {
            good: stock[good]
            for good in ANIMALS
            if stock[good] and (good not in edible or good in meal.released)
        }
        steppers += steppers_for(
            me,
            beyond(loose, meal.converted),
            meal.released,
            _letting_go,
            lambda goods: Meal(meal.converted, goods).move(me),
        )

    is_suggested = meal == suggested
    return Errand(
        label=f"Feed, using {spoken(meal.converted)}" if meal.converted else "Feed the family",
        trial=desk.trial(meal.move(me)),
        title="Feeding",
        is_meal=True,
        hint=_advice(me, meal) if is_suggested and steppers else "",
        steppers=tuple(steppers),
        picks=() if is_suggested else (Pick("Back to the suggestion", Press(suggested.move(me))),),
        notes=(_balance(me, meal), *nursery(meal.after(me))),
    )


def cooking(desk: Desk) -> Errand:
    me = desk.me
    rates = food.any_time_rates(me)
    edible = food.convertible(rates, me.farm.stock)
    goods = {} if beyond(desk.goods, edible) else desk.goods
    trial = desk.trial(f"convert {written(goods)}") if goods else Trial()
    return Errand(
        label=f"Make {food.food_from(rates, goods)} food" if goods else "Pick what to use",
        trial=trial,
        title="Make food",
        hint="This takes no person and no turn. It can also wait until you feed.",
        steppers=tuple(
            steppers_for(
                me, edible, goods, partial(eating, rates), lambda goods: f"convert {written(goods)}".strip()
            )
        ),
        notes=verdict(trial, "") if trial.refusal else (),
    )


def _letting_go(good: Good) -> tuple[str, str]:
    return f"Let {good} go", "No food, but it makes room"


def _advice(me: Farmer, meal: Meal) -> str:
    makes_room = sum(meal.after(me).litters()[0]) > sum(me.litters()[0])
    why = ", which makes room for a young animal" if makes_room else ""
    return f"This is our suggestion{why}. Change it as you like."


def _balance(me: Farmer, meal: Meal) -> Note:
    needed, held = me.food_needed(), me.farm.stock["food"]
    made = meal.after(me).farm.stock["food"] - held
    making = f" and make {made}" if made else ""
    sums = f"You need {needed} food. You have {held}{making}."
    if missing := meal.missing(me):
        cost = f"{counted(missing, 'begging card')}, which {'cost' if missing > 1 else 'costs'}"
        return Note(
            "warn",
            f"{missing} food short.",
            f"{sums} You take {cost} {-missing * BOX.scoring.each.begging_card} points.",
        )
    spare = held + made - needed
    return Note("good", "Everyone eats.", f"{sums} That leaves {spare}." if spare else sums)


def nursery(after: Farmer) -> Iterator[Note]:
    if not any(after.young):
        return
    litters = [litter.goods for litter in after.litters()]
    unborn = beyond(after.young.goods, total(litters))
    told = []
    if litters[1:]:
        told.append(f"There is no room for all {sum(after.young)} young. You choose next which are born.")
    elif litters[0]:
        told.append(f"You will breed {spoken(litters[0])}.")
    if unborn:
        told.append(f"There is no room for young {listed(unborn, 'or')}.")
    yield Note("warn" if unborn else "", "", " ".join(told))
