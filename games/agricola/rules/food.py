"""Turning goods into food. Each piece goes at the best rate still open to it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from games.agricola.rules.cards import CARDS, thanks_to
from games.agricola.rules.components import BOX, Part
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import (
    ANIMALS,
    CROPS,
    Good,
    Goods,
    amount,
    check_held,
    facts_of,
    in_order,
    pictured,
)
from games.agricola.rules.tableau import Tableau
from games.agricola.rules.terms import Deed, Rate
from games.agricola.rules.world import Phase
from games.kit import Event, IllegalMove

Rates: TypeAlias = tuple[Rate, ...]
"""The best first."""
Batch: TypeAlias = list[tuple[Rate, int]]
"""How many pieces go at each rate, in one conversion."""

_RAW = [Rate(crop, BOX.raw_food.of(crop)) for crop in CROPS]


def any_time_rates(me: Farmer) -> Rates:
    """A player who is about to feed has the harvest's exchanges too."""
    fed = me.farm.fed
    return feeding_rates(me) if not fed and me.world.phase is Phase.FEEDING else _usual_rates(me.tableau, fed)


def feeding_rates(me: Farmer) -> Rates:
    return _feeding_rates(me.tableau, me.farm.fed, tuple(me.farm.used))


def baking_rates(me: Farmer) -> Rates:
    return _baking_rates(me.tableau)


def shares(rates: Sequence[Rate], good: Good, count: int) -> Batch:
    """Some pieces may be left over."""
    found = []
    for rate in rates:
        if count and rate.good == good:
            pieces = count if rate.most is None else min(count, rate.most)
            found.append((rate, pieces))
            count -= pieces
    return found


def convertible(rates: Sequence[Rate], stock: Goods) -> Goods:
    """How much of the stock these rates can take."""
    found: Goods = {}
    for rate in rates:
        if held := stock.get(rate.good):
            found[rate.good] = held if rate.most is None else min(held, found.get(rate.good, 0) + rate.most)
    return in_order(found)


def batch_of(rates: Sequence[Rate], goods: Goods) -> Batch:
    return [share for good, count in goods.items() for share in shares(rates, good, count)]


def paired(batch: Batch) -> int:
    """How many of its pieces count towards pairs."""
    return sum(pieces for rate, pieces in batch if rate.paired_by)


def food_in(batch: Batch) -> int:
    return sum(rate.food * pieces for rate, pieces in batch) + paired(batch) // 2


def food_from(rates: Sequence[Rate], goods: Goods) -> int:
    return food_in(batch_of(rates, goods))


def helpers_of(batch: Batch) -> list[str]:
    """The hand cards that it owes its food to."""
    has_pair = paired(batch) > 1
    cards = (card for rate, _ in batch for card in (rate.card, rate.raised_by, has_pair and rate.paired_by))
    return [card for card in cards if card and CARDS[card].face.kind != "major"]


def check_convertible(me: Farmer, rates: Sequence[Rate], goods: Goods) -> None:
    check_held(goods, me.farm.stock)
    allowed = convertible(rates, me.farm.stock)
    for good, count in goods.items():
        if good not in allowed:
            raise IllegalMove(why_no_food(me, good))
        if count > allowed[good]:
            raise IllegalMove(f"You can turn only {amount(allowed[good], good)} into food at one harvest.")


def convert(me: Farmer, rates: Sequence[Rate], goods: Goods) -> Event:
    batch = batch_of(rates, goods)
    made: Goods = {"food": food_in(batch)}
    use_up(me, goods)
    me.farm.gain(made)
    me.farm.used += [rate.card for rate, _ in batch if rate.most]
    text = f"turned {pictured(goods)} into {pictured(made)}{thanks_to(helpers_of(batch))}"
    return me.did("converted", text, facts_of(goods | made))


def use_up(me: Farmer, goods: Goods) -> None:
    """They become food, which some cards count."""
    me.farm.lose(goods)
    me.count(Deed(me.seat, Part("convert"), "", goods))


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
        return why_no_meat(me, good)
    if any(
        rate.good == good
        for power in me.powers
        for rate in power.feeding_rates()
        if rate.card in me.farm.used
    ):
        return f"You have made this harvest’s exchange of {good}."
    if card := next((rate.card for rate in feeding_rates(me) if rate.good == good), None):
        return f"The {CARDS[card].name} works only at a harvest, as part of feeding: “feed 1 {good}”."
    return f"You have no card that turns {good} into food."


def why_no_meat(me: Farmer, animals: str) -> str:
    resting = me.tableau.grants.get("convert", ())
    return " ".join([f"You need a Fireplace or a Cooking Hearth to cook {animals}.", *resting])


@lru_cache(maxsize=512)
def _usual_rates(tableau: Tableau, fed: bool) -> Rates:
    return tuple(_best_first(tableau, _at_any_time(tableau, fed)))


@lru_cache(maxsize=512)
def _feeding_rates(tableau: Tableau, fed: bool, used: tuple[str, ...]) -> Rates:
    at_harvest = [rate for power in tableau.powers for rate in power.feeding_rates()]
    rates = _best_first(tableau, _at_any_time(tableau, fed) + at_harvest)
    for card in used:
        if spent := next((rate for rate in rates if rate.card == card and rate.most), None):
            rates.remove(spent)
    return tuple(rates)


@lru_cache(maxsize=512)
def _baking_rates(tableau: Tableau) -> Rates:
    return tuple(_best_first(tableau, [rate for power in tableau.powers for rate in power.baking_rates()]))


def _at_any_time(tableau: Tableau, fed: bool) -> list[Rate]:
    rates = [*_RAW, *(rate for power in tableau.powers for rate in power.any_time_rates(tableau))]
    return [rate for rate in rates if rate.good not in ANIMALS] if fed else rates


def _best_first(tableau: Tableau, rates: list[Rate]) -> list[Rate]:
    """A pair is worth 1 food, so it decides only between rates that are level."""
    for power in tableau.powers:
        rates = power.improve_rates(rates)
    return sorted(rates, key=lambda rate: (-rate.food, not rate.paired_by))
