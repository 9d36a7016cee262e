"""Finding legal Workshop actions, for example moves, the board's hints and the bot."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from msgspec.structs import replace

from games.bargello.rules.components import TAPESTRIES, Colour
from games.bargello.rules.construction import fit, ways_to_construct
from games.bargello.rules.plans import Bench, Plan
from games.bargello.rules.threads import End, Gain, in_colour_order


def affordable(bench: Bench) -> list[str]:
    return [slot.card for slot in bench.row[: len(bench.tray) + 1]]


def paying(price: int, from_left: int) -> tuple[End, ...]:
    return (End.LEFT,) * from_left + (End.RIGHT,) * (price - from_left)


def plain_take(bench: Bench, card: str) -> Plan:
    """Take the card into the hand, paying from the left and gaining on the right."""
    price = bench.price(card)
    gains = tuple(Gain(colour, End.RIGHT) for colour in bench.row[price].threads)
    return Plan(card, from_row=True, payments=(End.LEFT,) * price, gains=gains)


def constructible(bench: Bench) -> list[str]:
    cards = [*bench.hand, *affordable(bench)]
    return [card for card in cards if any(constructions(bench, card))]


def constructions(bench: Bench, card: str) -> Iterator[Plan]:
    """Ways to construct a card from the hand or the row, least shuttling first. If one exists, some come."""
    from_row = card not in bench.hand
    if from_row and card not in affordable(bench):
        return
    lying = bench.row[bench.price(card)].threads if from_row else []
    at_best = fit(TAPESTRIES[card], [*bench.tray, *lying], bench.tools)
    if at_best.left_out > at_best.may_leave_out:
        return

    for shuttle in sorted(range(-bench.tools.shuttles, bench.tools.shuttles + 1), key=abs):
        if shuttle and 2 * abs(shuttle) > len(bench.tray):
            return
        for plan in _takes(bench, card, shuttle) if from_row else [Plan(card, False, shuttle)]:
            tray, _ = bench.prepare(plan)
            for removal in ways_to_construct(TAPESTRIES[card], tray, bench.tools):
                yield replace(plan, removal=removal)


def _takes(bench: Bench, card: str, shuttle: int) -> Iterator[Plan]:
    price = bench.price(card)
    arrangements = _arrangements(bench.row[price].threads, TAPESTRIES[card].threads)
    for from_left in range(price, -1, -1):
        payments = paying(price, from_left)
        for gains in arrangements:
            yield Plan(card, True, shuttle, payments, gains)


def _arrangements(lying: Sequence[Colour], printed: Sequence[Colour]) -> list[tuple[Gain, ...]]:
    """All the gains on one end, with those to be used outermost.

    No other arrangement constructs more: a removal that digs into both ends of the old tray takes
    every gained thread anyway, and one that digs into one end has the other end free for them.
    """
    wanted = [c for c in dict.fromkeys(printed) for _ in range(min(printed.count(c), lying.count(c)))]
    found: dict[tuple[Gain, ...], None] = {}
    for size in range(len(wanted), -1, -1):
        for outer in combinations(wanted, size):
            inner = in_colour_order(lying)
            for colour in outer:
                inner.remove(colour)
            for end in (End.RIGHT, End.LEFT):
                found[tuple(Gain(colour, end) for colour in (*inner, *outer))] = None
    return list(found)
