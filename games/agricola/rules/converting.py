"""The moves `convert` and `release`."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from games.agricola.rules import food
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import ANIMALS, Good, Goods, amount, read_goods, written
from games.kit import Choice, Event, IllegalMove, Move, Number, Offer, OneOf

VERBS = ("convert", "release")
STRANDED = "You need that for what you are being asked."
_BREEDING = "No animal is cooked or let go in the breeding phase. Wait for the next round."

Guard: TypeAlias = Callable[[Farmer], bool]
"""Whether the player, as they would be afterwards, could finish a begun action."""


def offers(me: Farmer, can_go_on: Guard | None = None) -> list[Offer]:
    rates, found = food.any_time_rates(me), []
    for good, held in food.convertible(rates, me.farm.stock).items():
        if most := _to_spare(me, good, held, rates, can_go_on):
            found.append(_offer(good, most, next(rate.food for rate in rates if rate.good == good)))
    for good in () if me.farm.fed else ANIMALS:
        if (held := me.farm.stock[good]) and (most := _to_spare(me, good, held, (), can_go_on)):
            found.append(_offer(good, most, None))
    return found


def _to_spare(me: Farmer, good: Good, most: int, rates: food.Rates, can_go_on: Guard | None) -> int:
    while most and can_go_on:
        if can_go_on(me.supposing({good: most}, {"food": food.food_from(rates, {good: most})})):
            break
        most -= 1
    return most


@lru_cache(maxsize=512)
def _offer(good: Good, most: int, worth: int | None) -> Offer:
    """`worth` is the food that one piece makes, or None if it is let go."""
    which = (Number("How many", 1, most), OneOf("Good", (Choice(good, good),)))
    if worth is None:
        return Offer("release", f"Let {good} go", which)
    return Offer("convert", f"Turn {amount(1, good)} into {worth} food", which)


def barred(me: Farmer) -> dict[str, str]:
    """Why each verb would not be on offer."""
    has_animals = me.has_animals
    if me.farm.fed and has_animals:
        return dict.fromkeys(VERBS, _BREEDING)
    release = STRANDED if has_animals else "You have no animals."
    if food.convertible(food.any_time_rates(me), me.farm.stock):
        return {"convert": STRANDED, "release": release}
    reasons = ["You have nothing that can be turned into food now."]
    if has_animals:
        reasons.append(food.why_no_meat(me, "animals"))
    if at_harvest := food.convertible(food.feeding_rates(me), me.farm.stock):
        reasons.append(food.why_no_food(me, next(iter(at_harvest))))
    return {"convert": " ".join(reasons), "release": release}


def play(me: Farmer, move: Move, can_go_on: Guard | None = None) -> Event:
    (goods, expected), rates = _read(move), food.any_time_rates(me)
    made = 0
    if move.verb == "convert":
        food.check_convertible(me, rates, goods)
        made = food.food_from(rates, goods)
        if expected not in (None, made):
            raise IllegalMove(f"That would make {made} food, not {expected}.")
    else:
        food.check_releasable(me, goods)
    if can_go_on and not can_go_on(me.supposing(goods, {"food": made})):
        raise IllegalMove(STRANDED)
    return food.convert(me, rates, goods) if move.verb == "convert" else food.release(me, goods)


def _read(move: Move) -> tuple[Goods, int | None]:
    """Also gives the food that the move expects, if it says."""
    goods = read_goods(move, until=("to", "into", "for", "go"))
    move.skip("to", "into", "for")
    expected = move.number("an amount of food") if move.at_number() and move.verb == "convert" else None
    move.skip("food", "go")
    move.end()
    if not goods:
        example = "grain" if move.verb == "convert" else "sheep"
        raise IllegalMove(f"Say what to {move.verb}, as in “{move.verb} 1 {example}”.")
    move.restate(f"{move.verb} {written(goods)}")
    return goods, expected
