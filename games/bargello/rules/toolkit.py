"""What a player's equipment adds up to."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from games.bargello.rules.components import BOX, EQUIPMENT, Colour, Effect, Equipment, Pattern


class Toolkit(NamedTuple):
    dyes: tuple[Colour, ...]
    books: tuple[Equipment, ...]
    baskets: tuple[Equipment, ...]
    tweezers: int
    combs: int
    shuttles: int

    def may_leave_out(self, pattern: Pattern) -> int:
        return sum([book.amount for book in self.books if book.pattern is pattern]) if self.books else 0

    def shop_allowance(self, taken: Sequence[Colour]) -> int:
        """The most threads that may be taken from the shop, given the colours taken."""
        return BOX.threads.shop_take + sum(
            min(basket.amount, sum(colour in basket.colours for colour in taken)) for basket in self.baskets
        )


def toolkit_of(equipment: Iterable[str]) -> Toolkit:
    return _toolkit(tuple(equipment))


@lru_cache(maxsize=256)
def _toolkit(equipment: tuple[str, ...]) -> Toolkit:
    def cards(effect: Effect) -> tuple[Equipment, ...]:
        return tuple(EQUIPMENT[card] for card in equipment if EQUIPMENT[card].effect is effect)

    def amount(effect: Effect) -> int:
        return sum(card.amount for card in cards(effect))

    return Toolkit(
        dyes=tuple(card.colour for card in cards(Effect.DYE) if card.colour),
        books=cards(Effect.PATTERN_BOOK),
        baskets=cards(Effect.BASKET),
        tweezers=amount(Effect.TWEEZERS),
        combs=amount(Effect.COMB),
        shuttles=amount(Effect.SHUTTLE),
    )
