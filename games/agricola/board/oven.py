"""Choosing how much to bake."""

from functools import partial

from games.agricola.board.desk import Desk, Trial
from games.agricola.board.errands import Errand, Pick
from games.agricola.board.pots import eating, steppers_for
from games.agricola.rules import food
from games.agricola.rules.actions.baking import baking_move, side_dishes
from games.agricola.rules.goods import read_goods
from games.kit import Move


def baking(desk: Desk) -> Errand:
    me = desk.me
    rates, dishes = food.baking_rates(me), side_dishes(me)
    trial = desk.drafted if desk.verb == "bake" else Trial()
    _, _, chosen = trial.move.partition(" in ")[0].partition(" ")
    grain, _, with_it = chosen.partition(" cook ")
    cooked = read_goods(Move(f"cook {with_it}"))
    picks = tuple(
        Pick(
            f"Bake {count}",
            desk.toggle(baking_move(count, cooked), "bake", whole=desk.is_last_part and not dishes),
            f"for {_baked(desk, count)} food",
            ("bread",),
        )
        for count in range(1, food.convertible(rates, me.farm.stock)["grain"] + 1)
    )
    if not trial.after:
        return Errand("Pick an amount", picks=picks)
    cooking_rates = food.any_time_rates(me)
    return Errand(
        f"Bake for {trial.after.farm.stock['food'] - me.farm.stock['food']} food",
        trial,
        hint="What you cook with the bread counts as one batch." if dishes else "",
        picks=picks,
        steppers=tuple(
            steppers_for(me, dishes, cooked, partial(eating, cooking_rates), partial(baking_move, int(grain)))
        ),
    )


def _baked(desk: Desk, grain: int) -> int:
    """With all that the player's cards add."""
    after = desk.trial(baking_move(grain, {})).after
    return after.farm.stock["food"] - desk.me.farm.stock["food"] if after else 0
