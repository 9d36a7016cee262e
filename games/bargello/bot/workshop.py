"""Choosing a Workshop action: construct if possible, else take a card worth holding."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from games.bargello.bot.position import Position
from games.bargello.bot.targets import THREAD, Target, targets_of
from games.bargello.rules.components import BOX, TAPESTRIES
from games.bargello.rules.planning import affordable, constructions, paying
from games.bargello.rules.plans import Bench, Plan
from games.bargello.rules.scoring import thread_points
from games.bargello.rules.threads import End, Gain

CARDS_TRIED = 4
WAYS_TRIED = 8
FULL_HAND = 2
NEXT_SHARE = 60
"""The percentage that counts for the tapestry after this one."""


def work(position: Position) -> str:
    if plans := _constructions(position):
        targets = targets_of(position)
        return str(max(plans, key=lambda plan: _construction_value(position, plan, targets)))
    if plans := [plan for plan in _takes(position.bench) if _may_take(position, plan)]:
        return str(max(plans, key=lambda plan: _take_value(position, plan)))
    return "decline"


def _constructions(position: Position) -> list[Plan]:
    """A few ways for each of the best cards that can be constructed."""
    bench = position.bench
    cards = sorted([*bench.hand, *affordable(bench)], key=position.worth, reverse=True)
    ways = (list(islice(constructions(bench, card), WAYS_TRIED)) for card in cards)
    return [plan for plans in islice(filter(None, ways), CARDS_TRIED) for plan in plans]


def _construction_value(position: Position, plan: Plan, targets: Sequence[Target]) -> int:
    tray, tools = tuple(position.bench.work_out(plan).tray), position.bench.tools
    others = (target for target in targets if target.card != plan.card)
    after = max((target.promise(target.footing(tray, tools).short) for target in others), default=0)
    return position.worth(plan.card) + after * NEXT_SHARE // 100 + THREAD * len(tray)


def _take_value(position: Position, plan: Plan) -> int:
    tray = tuple(position.bench.work_out(plan).tray)
    target = Target(plan.card, position.worth(plan.card))
    return target.promise(target.footing(tray, position.bench.tools).short) + THREAD * len(tray)


def _may_take(position: Position, plan: Plan) -> bool:
    """In the last round only the threads on a card are of use. A full hand grows only for a profit."""
    held = len(position.player.tray)
    after = held + len(plan.gains) - len(plan.payments)
    if any(len(player.tapestries) >= BOX.end.tapestries for player in position.view.players):
        return thread_points(after) > thread_points(held)
    return len(position.player.hand) < FULL_HAND or after - held >= BOX.threads.per_point


def _takes(bench: Bench) -> Iterator[Plan]:
    for price, card in enumerate(affordable(bench)):
        printed = TAPESTRIES[card].threads
        lying = sorted(bench.row[price].threads, key=printed.__contains__)
        for from_left, end, junk_end in product(range(price + 1), End, End):
            payments = paying(price, from_left)
            gains = tuple(Gain(colour, end if colour in printed else junk_end) for colour in lying)
            yield Plan(card, from_row=True, payments=payments, gains=gains)
