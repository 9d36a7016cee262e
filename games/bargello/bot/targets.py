"""The tapestries that the bot works towards, and how promising a tray is for them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.bargello.bot.footing import Footing, Tray, footing
from games.bargello.bot.position import Position
from games.bargello.rules.components import COLOURS, TAPESTRIES, Colour
from games.bargello.rules.threads import End, heap
from games.bargello.rules.toolkit import Toolkit

READINESS = (100, 62, 50, 40, 28, 21, 15, 10)
"""The percentage of a tapestry's worth that counts, by how many threads it is short."""
ROW_SHARE = 85
"""The percentage that counts for a card in the row, which somebody else may take first."""
THREAD = 40
MOST_FROM_HAND = 4


class Target(NamedTuple):
    card: str
    worth: int
    price: int = 0
    lying: Tray = ()

    def footing(self, tray: Tray, tools: Toolkit, only: End | None = None) -> Footing:
        """The start that is left after paying. To build on one end is to pay from the other."""
        if self.price > len(tray):
            start = footing(self.card, (), self.lying, tools)
            return start._replace(short=start.short + self.price - len(tray))
        paid = {End.RIGHT: tray[self.price :], End.LEFT: tray[: len(tray) - self.price]}
        trays = [paid[only]] if only else dict.fromkeys(paid.values())
        starts = (footing(self.card, each, self.lying, tools, only) for each in trays)
        return min(starts, key=lambda start: start.short)

    def promise(self, short: int) -> int:
        return self.worth * READINESS[min(max(0, short), len(READINESS) - 1)] // 100


def targets_of(position: Position) -> list[Target]:
    held = [Target(card, position.worth(card)) for card in position.player.hand]
    found = sorted(held, key=lambda target: -target.worth)[:MOST_FROM_HAND]
    for price, slot in enumerate(position.view.row):
        worth = position.worth(slot.card) * ROW_SHARE // 100 - THREAD * (price - len(slot.threads))
        found.append(Target(slot.card, max(THREAD, worth), price, tuple(slot.threads)))
    return found


def in_turn(
    targets: Sequence[Target], tray: Tray, tools: Toolkit, coming: int = 0
) -> Iterator[tuple[Target, int]]:
    """Targets in the order to construct them, each with the threads it is short after those before it."""
    left = list(targets)
    while left:
        starts = {target: target.footing(tray, tools) for target in left}
        best = max(left, key=lambda target: target.promise(starts[target].short - coming))
        yield best, starts[best].short
        left.remove(best)
        tray, coming = starts[best].rest, max(0, coming - starts[best].short)


def colours_by_demand(targets: Sequence[Target], tray: Tray, tools: Toolkit) -> list[Colour]:
    demand = heap()
    for target in targets:
        promise = target.promise(target.footing(tray, tools).short)
        for colour in TAPESTRIES[target.card].threads:
            demand[colour] += promise
    return sorted(COLOURS, key=lambda colour: -demand[colour])
