"""Turning goods into food. Each piece goes at the best rate still open to it."""

from collections.abc import Iterable, Sequence

from games.agricola.rules.cards import Rate
from games.agricola.rules.components import BOX
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import (
    ANIMALS,
    CROPS,
    GOODS,
    Good,
    Goods,
    amount,
    check_held,
    facts_of,
    pictured,
)
from games.kit import Event, IllegalMove

_RAW = [Rate(crop, BOX.raw_food.of(crop)) for crop in CROPS]


def any_time_rates(me: Farmer) -> list[Rate]:
    rates = [*_RAW, *(rate for card in me.cards for rate in card.any_time_rates(me))]
    return _best_first(rate for rate in rates if not (me.farm.fed and rate.good in ANIMALS))


def feeding_rates(me: Farmer) -> list[Rate]:
    return _best_first([*any_time_rates(me), *(rate for card in me.cards for rate in card.feeding_rates(me))])


def baking_rates(me: Farmer) -> list[Rate]:
    return _best_first(rate for card in me.cards for rate in card.baking_rates(me))


def shares(rates: Sequence[Rate], good: Good, count: int) -> list[tuple[Rate, int]]:
    """How many of the pieces go at each rate. Some may be left over."""
    found = []
    for rate in rates:
        if count and rate.good == good:
            pieces = count if rate.most is None else min(count, rate.most)
            found.append((rate, pieces))
            count -= pieces
    return found


def convertible(rates: Sequence[Rate], stock: Goods) -> Goods:
    """How much of the stock these rates can take."""
    wanted = {rate.good for rate in rates}
    return {
        good: sum(pieces for _, pieces in shares(rates, good, stock[good]))
        for good in GOODS
        if stock.get(good) and good in wanted
    }


def food_from(rates: Sequence[Rate], goods: Goods) -> int:
    return sum(
        rate.food * pieces for good, count in goods.items() for rate, pieces in shares(rates, good, count)
    )


def check_convertible(me: Farmer, rates: Sequence[Rate], goods: Goods) -> None:
    check_held(goods, me.farm.stock)
    allowed = convertible(rates, me.farm.stock)
    for good, count in goods.items():
        if good not in allowed:
            raise IllegalMove(why_no_food(me, good))
        if count > allowed[good]:
            raise IllegalMove(f"You can turn only {amount(allowed[good], good)} into food at one harvest.")


def convert(me: Farmer, rates: Sequence[Rate], goods: Goods) -> Event:
    food = food_from(rates, goods)
    me.farm.lose(goods)
    me.farm.gain({"food": food})
    made: Goods = {"food": food}
    return me.did("converted", f"turned {pictured(goods)} into {pictured(made)}", facts_of(goods | made))


def release(me: Farmer, animals: Goods, why: str = "") -> Event:
    me.farm.lose(animals)
    return me.did("released", f"let {pictured(animals)} go{why}", facts_of(animals))


def check_releasable(me: Farmer, animals: Goods) -> None:
    if any(good not in ANIMALS for good in animals):
        raise IllegalMove("Only animals can be let go.")
    check_held(animals, me.farm.stock)


def why_no_food(me: Farmer, good: Good) -> str:
    if good == "food":
        return "Name the goods to turn into food, as in “convert 1 grain”."
    if good in ANIMALS and me.farm.fed:
        return "No animal is cooked in the breeding phase. Wait for the next round."
    if good in ANIMALS:
        return f"You need a Fireplace or a Cooking Hearth to cook {good}."
    if any(rate.good == good for rate in feeding_rates(me)):
        return f"A workshop works only at a harvest, as part of feeding: “feed 1 {good}”."
    return f"You have no card that turns {good} into food."


def _best_first(rates: Iterable[Rate]) -> list[Rate]:
    return sorted(rates, key=lambda rate: -rate.food)
