"""Steppers for amounts of goods."""

from collections.abc import Callable, Iterator, Sequence

from games.agricola.board.errands import Stepper, stepped
from games.agricola.rules.cards import CARDS
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Good, Goods, noun
from games.agricola.rules.terms import Rate
from games.kit import Press


def steppers_for(
    me: Farmer,
    most: Goods,
    goods: Goods,
    words: Callable[[Good], tuple[str, str]],
    move: Callable[[Goods], str],
) -> Iterator[Stepper]:
    """`words` gives a good's label and the small print under it."""
    for good, limit in most.items():
        count, (label, detail) = goods.get(good, 0), words(good)
        fewer = Press(move(stepped(goods, good, -1))) if count else None
        more = Press(move(stepped(goods, good, 1))) if count < limit else None
        yield Stepper(good, label, me.farm.stock[good], detail, count, fewer, more)


def eating(rates: Sequence[Rate], good: Good) -> tuple[str, str]:
    best = next(rate for rate in rates if rate.good == good)
    how = " and ".join(CARDS[card].name for card in (best.card, best.raised_by) if card) or "Raw"
    later = next((rate for rate in rates if rate.good == good and rate is not best), None)
    how_often = " each" if best.most is None else f", then {later.food}" if later else ", once"
    how_often += ", and 1 for each pair" if best.paired_by else ""
    return noun(2, good).capitalize(), f"{how}: {best.food} food{how_often}"
