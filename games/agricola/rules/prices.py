"""What things cost a player, with their cards, and paying for them."""

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from games.agricola.rules.cards import CARDS, Purchase
from games.agricola.rules.components import BOX
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.food import any_time_rates, convert, food_from
from games.agricola.rules.goods import (
    NUMBERS,
    Goods,
    amount,
    beyond,
    pictured,
    read_goods,
    spoken,
    total,
    written,
)
from games.agricola.rules.menus import cheapest_food
from games.agricola.rules.naming import read_card
from games.kit import Event, IllegalMove, Move
from games.kit.notation import listed

PAYING = ("for", "paying", "return", "returning")
"""The words with which a move goes on to name its payment."""


class Price(NamedTuple):
    goods: Goods
    returned: str = ""
    """A card that is given up."""

    @property
    def written(self) -> str:
        return f"return {self.returned}" if self.returned else f"for {written(self.goods) or 'nothing'}"

    @property
    def spoken(self) -> str:
        return f"your {CARDS[self.returned].full_name}" if self.returned else spoken(self.goods)

    @property
    def pictured(self) -> str:
        return f"a {CARDS[self.returned].name}" if self.returned else pictured(self.goods)


def prices(me: Farmer, purchase: Purchase, printed: Goods, pieces: int = 1) -> list[Price]:
    """Each sensible way to pay for some pieces, which need not all be paid for alike."""
    each = [printed, *(price for card in me.cards for price in card.other_prices(me, purchase))]
    for card in me.cards:
        if discount := card.discount(me, purchase):
            each = [beyond(price, discount) for price in each]
    found: list[Goods] = []
    for price in map(total, combinations_with_replacement(each, pieces)):
        if all(beyond(other, price) for other in found):
            found = [*(other for other in found if beyond(price, other)), price]
    return [Price(goods) for goods in found]


def lacking(me: Farmer, price: Price) -> Goods:
    """Goods that could be turned into food count as food."""
    short = beyond(price.goods, me.farm.stock)
    if "food" in short:
        rates = any_time_rates(me)
        return beyond(short, {"food": food_from(rates, beyond(me.farm.stock, price.goods))})
    return short


def affordable(me: Farmer, ways: Iterable[Price]) -> list[Price]:
    return [price for price in ways if not lacking(me, price)]


def nearest(me: Farmer, ways: Iterable[Price]) -> Price:
    return min(ways, key=lambda price: sum(lacking(me, price).values()))


def too_dear(me: Farmer, thing: str, price: Price) -> str:
    held = listed(amount(me.farm.stock[good], good) for good in lacking(me, price))
    return f"{thing} would cost {price.spoken}; you have {held}."


def read_price(me: Farmer, move: Move, ways: Sequence[Price], thing: str) -> Price:
    """Read to the end of the move. If it names no payment, the first that the player can make is meant."""
    move.respell(NUMBERS)
    move.skip("and", "by")
    word, named = move.peek(), list(ways)
    if word in PAYING:
        move.skip(*PAYING, "a", "the", "my")
        if word in ("return", "returning") or (
            any(way.returned for way in ways) and not (move.at_number() or move.mentions("nothing"))
        ):
            named = [Price({}, _read_returned(move, ways))]
        else:
            named = [Price(read_goods(move))]
        if named[0] not in ways:
            raise IllegalMove(f"{thing} would cost {listed((way.spoken for way in ways), 'or')}.")
    move.end()
    if not (able := affordable(me, named)):
        raise IllegalMove(too_dear(me, thing, nearest(me, named)))
    return ways[ways.index(able[0])]


def with_price(text: str, price: Price, ways: Sequence[Price]) -> str:
    """A move's canonical form names the payment if there was more than one."""
    return f"{text} {price.written}" if len(ways) > 1 else text


def to_convert(me: Farmer, price: Price) -> Goods:
    """What has to become food before the price can be paid."""
    short = price.goods.get("food", 0) - me.farm.stock["food"]
    return cheapest_food(me.supposing(price.goods, short), any_time_rates(me), short) if short > 0 else {}


def pay(me: Farmer, price: Price) -> list[Event]:
    eaten = to_convert(me, price)
    events = [convert(me, any_time_rates(me), eaten)] if eaten else []
    me.farm.lose(price.goods)
    if price.returned:
        me.farm.cards.remove(price.returned)
        back = {*me.world.majors, price.returned}
        me.world.majors = [face.id for face in BOX.major_improvements if face.id in back]
    return events


def _read_returned(move: Move, ways: Sequence[Price]) -> str:
    cards = [CARDS[way.returned] for way in ways if way.returned]
    if not cards:
        raise IllegalMove("You have no card that can be returned for that.")
    return read_card(move, cards, "the card to return").id
