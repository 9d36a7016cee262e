"""Reading which payment a move means, and making it."""

from collections.abc import Sequence

from games.agricola.rules.cards import CARDS
from games.agricola.rules.components import BOX
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.food import any_time_rates, convert
from games.agricola.rules.goods import NUMBERS, Goods, either, read_goods
from games.agricola.rules.menus import cheapest_food
from games.agricola.rules.naming import read_card, read_cards
from games.agricola.rules.prices import Price, affordable, nearest, too_dear
from games.kit import Event, IllegalMove, Move

_RETURNING, _USING = ("return", "returning"), ("using", "with")
PAYING = ("for", "paying", *_RETURNING, *_USING)
"""The words with which a move goes on to name its payment."""
_MOST_LISTED = 5


def read_price(me: Farmer, move: Move, ways: Sequence[Price], thing: str) -> Price:
    """Read to the end of the move. If it names no payment, the first that the player can make is meant.

    A card is never given up or spent by default if there was another way.
    """
    move.respell(NUMBERS)
    move.skip("and", "by")
    is_named = move.peek() in PAYING
    meant = _read_payment(move, ways) if is_named else list(ways)
    if not meant:
        raise IllegalMove(f"{thing} would cost {either([way.spoken for way in ways], _MOST_LISTED)}.")
    move.end()
    if not (able := affordable(me, meant)):
        raise IllegalMove(too_dear(me, thing, nearest(me, meant)))
    if able[1:] and (able[0].returned or able[0].used) and not _are_alike(able):
        raise IllegalMove(
            f"Say how you pay, by adding {either([f'“{way.written}”' for way in able], _MOST_LISTED)}."
        )
    return able[0]


def with_price(text: str, price: Price, ways: Sequence[Price]) -> str:
    """A move's canonical form names the payment if there was more than one."""
    return f"{text} {price.written}" if len(ways) > 1 else text


def to_convert(me: Farmer, price: Price) -> Goods:
    """What has to become food before the price can be paid."""
    short = price.goods.get("food", 0) - me.farm.stock["food"]
    if short <= 0:
        return {}
    return cheapest_food(me.supposing(price.goods, {"food": short}), any_time_rates(me), short)


def pay(me: Farmer, price: Price) -> list[Event]:
    eaten = to_convert(me, price)
    events = [convert(me, any_time_rates(me), eaten)] if eaten else []
    me.farm.lose(price.goods)
    for card in price.returned:
        _give_up(me, card)
    return events


def _give_up(me: Farmer, card: str) -> None:
    me.farm.cards.remove(card)
    me.farm.tallies.pop(card, None)
    me.farm.crops.pop(card, None)
    if CARDS[card].face.kind == "major":
        back = {*me.world.majors, card}
        me.world.majors = [face.id for face in BOX.major_improvements if face.id in back]
    else:
        me.world.gone.append(card)


def _read_payment(move: Move, ways: Sequence[Price]) -> list[Price]:
    goods: Goods | None = None
    returned: set[str] = set()
    used = ""
    returnable = [CARDS[card] for way in ways for card in way.returned]
    usable = [CARDS[card] for way in ways for card in (way.used, *way.thanks) if card]
    while (word := move.peek()) in PAYING:
        move.skip(*PAYING, "a", "the", "my")
        is_goods = move.at_number() or move.peek() == "nothing"
        if word in _USING and usable and not is_goods:
            move.skip("use", "of")
            used = read_card(move, usable, "a card to use").id
        elif word in _RETURNING or (returnable and not is_goods):
            if not returnable:
                raise IllegalMove("You have no card that can be returned for that.")
            returned = {card.id for card in read_cards(move, returnable, "a card to return", until=PAYING)}
        else:
            goods = read_goods(move, until=PAYING)
        move.skip("and")
    return [
        way
        for way in ways
        if goods in (None, way.goods)
        and set(way.returned) == returned
        and (way.used == used or (not way.used and used in way.thanks))
    ]


def _are_alike(ways: Sequence[Price]) -> bool:
    """As the two Fireplaces are."""
    return len({(way.used, *(CARDS[card].name for card in way.returned)) for way in ways}) == 1
