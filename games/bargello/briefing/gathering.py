"""Shortlists for the decisions that move several threads: the drop, the draft and the shop."""

from collections.abc import Sequence

from games.bargello.bot.stacking import Supply
from games.bargello.bot.targets import Target, colours_by_demand
from games.bargello.briefing import phrases
from games.bargello.rules.components import BOX, Colour
from games.bargello.rules.planning import constructions
from games.bargello.rules.plans import Bench
from games.bargello.rules.steps.factory import picks_in_a_row
from games.bargello.rules.threads import (
    End,
    Gain,
    even_mix,
    heap,
    present,
    spread,
    total,
    with_gains,
    written,
)
from games.bargello.rules.view import View
from games.kit import Listing, Offer

_EQUAL_WORTH = 100
_MOST_TARGETS = 6
_GAINS = "COLOUR END COLOUR END …"
_HOW = "Each thread in turn goes onto the end that you name, left or right."


def drop(view: View, offer: Offer) -> Listing:
    waiting = view.waiting
    glosses = {_drop(even_mix(waiting)): "An even mix"}
    for colour in present(waiting):
        threads = [colour] * waiting[colour] + even_mix({**waiting, colour: 0})
        glosses.setdefault(_drop(threads), f"As much {colour} as can go")
    syntax = f"drop N COLOUR N COLOUR …, with {BOX.threads.factory_drop} threads in all"
    return Listing.glossed(offer, glosses)._replace(syntax=syntax)


def pick(view: View, seat: int, offer: Offer) -> Listing:
    bench, picks = view.bench(seat), picks_in_a_row(view.workers, view.acting or "", total(view.outlet))
    singles = [(Gain(colour, end),) for colour in present(view.outlet) for end in End]
    if picks == 1:
        return Listing.glossed(offer, _glosses("pick", bench, dict.fromkeys(singles, "")))
    runs = _takes(bench, Supply(view.outlet, lambda _: picks))
    listing = Listing.glossed(offer, _glosses("pick", bench, runs | dict.fromkeys(singles, "")))
    label = f"Take all {picks} at once, or one at a time"
    return listing._replace(label=label, syntax=f"pick {_GAINS} {_HOW}")


def shop(view: View, seat: int, offer: Offer) -> Listing:
    bench = view.bench(seat)
    takes = _takes(bench, Supply(view.shop, bench.tools.shop_allowance))
    return Listing.glossed(offer, _glosses("shop", bench, takes))._replace(syntax=f"shop {_GAINS} {_HOW}")


def _drop(threads: Sequence[Colour]) -> str:
    counts = heap(threads[: BOX.threads.factory_drop])
    return f"drop {written(f'{counts[colour]} {colour}' for colour in present(counts))}"


def _targets(bench: Bench) -> list[Target]:
    """The tapestries that the tray comes nearest to. Searching for every card of a long hand is slow."""
    held = [Target(card, _EQUAL_WORTH) for card in bench.hand]
    shown = [
        Target(slot.card, _EQUAL_WORTH, price, tuple(slot.threads)) for price, slot in enumerate(bench.row)
    ]
    tray = tuple(bench.tray)
    return sorted(held + shown, key=lambda target: target.footing(tray, bench.tools).short)[:_MOST_TARGETS]


def _takes(bench: Bench, supply: Supply) -> dict[tuple[Gain, ...], str]:
    """Full takes, each with the tapestry that it is stacked for. One that is for none leaves an end alone."""
    targets = _targets(bench)
    liking = colours_by_demand(targets, tuple(bench.tray), bench.tools)
    takes: dict[tuple[Gain, ...], str] = {}
    for target in targets:
        if gains := _stacked_for(target, bench, supply, liking):
            takes.setdefault(gains, target.card)
    filling = spread(heap(supply.filling(liking, [])))
    for end in End:
        takes.setdefault(tuple(Gain(colour, end) for colour in filling), "")
    return takes


def _stacked_for(
    target: Target, bench: Bench, supply: Supply, liking: Sequence[Colour]
) -> tuple[Gain, ...] | None:
    """The stacking that brings the tray nearest to the tapestry, unless none brings it nearer."""
    tray, tools = tuple(bench.tray), bench.tools
    short = target.footing(tray, tools).short
    if not short:
        return None
    shortfalls = {}
    for end in (End.RIGHT, End.LEFT):
        for start in dict.fromkeys([target.footing(tray, tools, end), target.footing(tray, tools)]):
            wanted = supply.towards(start)
            for other_end in (end.other, end):
                others = (Gain(colour, other_end) for colour in supply.filling(liking, wanted))
                gains = (*others, *(Gain(colour, end) for colour in wanted))
                shortfalls[gains] = target.footing(tuple(with_gains(tray, gains)), tools).short
    best = min(shortfalls, key=shortfalls.__getitem__)
    return best if shortfalls[best] < short else None


def _glosses(verb: str, bench: Bench, takes: dict[tuple[Gain, ...], str]) -> dict[str, str]:
    """What each take changes about the tapestries that the tray could construct."""
    cards = [target.card for target in _targets(bench)]

    def fitting(gains: Sequence[Gain]) -> list[str]:
        gained = bench._replace(tray=with_gains(bench.tray, gains))
        return [card for card in cards if any(constructions(gained, card))]

    before, glosses = fitting(()), {}
    for gains, aim in takes.items():
        after = fitting(gains)
        won = [card for card in after if card not in before]
        lost = [card for card in before if card not in after]
        notes = [f"Fits {phrases.names(won, 'or')}"] if won else []
        if aim and not won:
            notes.append(f"Towards {phrases.names([aim])}")
        if lost:
            notes.append(f"Spoils {phrases.names(lost)}")
        glosses[f"{verb} {written(gains)}"] = ". ".join(notes)
    return glosses
