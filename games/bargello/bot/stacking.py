"""Choosing threads from a supply and stacking them on the tray, the next tapestry's outermost."""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations, product
from typing import NamedTuple

from games.bargello.bot.footing import Footing, Tray
from games.bargello.bot.position import Position
from games.bargello.bot.targets import THREAD, Target, colours_by_demand, targets_of
from games.bargello.rules.components import Colour
from games.bargello.rules.threads import End, Gain, Heap, with_gains
from games.bargello.rules.toolkit import Toolkit

TARGETS_TRIED = 4
SECOND_SHARE = 50
"""The percentage that counts for the tapestry after next."""


class Supply(NamedTuple):
    stock: Heap
    allowance: Callable[[Sequence[Colour]], int]
    """How many threads may be taken in all, given their colours."""

    def allows(self, taken: Sequence[Colour], colour: Colour) -> bool:
        return taken.count(colour) < self.stock[colour] and len(taken) < self.allowance([*taken, colour])

    def towards(self, start: Footing, taken: Sequence[Colour] = ()) -> list[Colour]:
        found: list[Colour] = []
        for colour in start.missing:
            if len(found) < start.short and self.allows([*taken, *found], colour):
                found.append(colour)
        return found

    def filling(self, liking: Sequence[Colour], taken: Sequence[Colour]) -> list[Colour]:
        """All that may still be taken, least liked first so that it lies deepest."""
        found: list[Colour] = []
        while open_colours := [colour for colour in liking if self.allows([*taken, *found], colour)]:
            found.append(min(open_colours, key=found.count))
        return found[::-1]


def best_gains(position: Position, supply: Supply) -> Sequence[Gain]:
    """As many threads as the supply allows, in the order to gain them."""
    tray, tools = tuple(position.bench.tray), position.bench.tools
    targets = targets_of(position)
    liking = colours_by_demand(targets, tray, tools)
    if not targets:
        return [Gain(colour, End.RIGHT) for colour in supply.filling(liking, [])]

    def promise(target: Target) -> int:
        start = target.footing(tray, tools)
        return target.promise(start.short - len(supply.towards(start)))

    tried = sorted(targets, key=promise, reverse=True)[:TARGETS_TRIED]
    options = dict.fromkeys(
        (aims, gains)
        for aims in permutations(tried, min(2, len(tried)))
        for gains in _stackings(aims, tray, tools, supply, liking)
    )
    values = {(aims, gains): _value(aims, gains, tray, tools) for aims, gains in options}
    _, best = max(values, key=values.__getitem__)
    return best


def _tray_value(aims: Sequence[Target], tray: Tray, tools: Toolkit) -> int:
    """The promise of constructing the aims in that order."""
    value, share = 0, 100
    for target in aims:
        start = target.footing(tray, tools)
        value += target.promise(start.short) * share // 100
        tray, share = start.rest, share * SECOND_SHARE // 100
    return value


def _value(aims: Sequence[Target], gains: Sequence[Gain], tray: Tray, tools: Toolkit) -> int:
    return _tray_value(aims, tuple(with_gains(tray, gains)), tools) + THREAD * len(gains)


def _stackings(
    aims: Sequence[Target], tray: Tray, tools: Toolkit, supply: Supply, liking: Sequence[Colour]
) -> Iterator[tuple[Gain, ...]]:
    """The first aim's threads go on one end and the second's on the other, over any junk."""
    first, *others = aims
    for end in (End.RIGHT, End.LEFT):
        for start in dict.fromkeys([first.footing(tray, tools, end), first.footing(tray, tools)]):
            outer = supply.towards(start)
            inner = supply.towards(others[0].footing(start.rest, tools, end.other), outer) if others else []
            junk = supply.filling(liking, [*outer, *inner])
            for junk_end, inner_end in product((end.other, end), repeat=2):
                layers = ((junk, junk_end), (inner, inner_end), (outer, end))
                yield tuple(Gain(colour, side) for colours, side in layers for colour in colours)
