"""Shortlists for the Workshop: every card in reach, made if it can be and taken if it is in the row."""

from collections.abc import Iterator
from itertools import islice

from games.bargello.briefing import phrases
from games.bargello.rules.components import BOX, TAPESTRIES
from games.bargello.rules.planning import affordable, constructions
from games.bargello.rules.plans import Bench, Plan, read_plan
from games.bargello.rules.threads import End, Gain, shown
from games.bargello.rules.view import PlayerView, View
from games.kit import Listing, Move, Offer, counted

_WAYS_COMPARED = 12
_WAYS_LISTED = 2


def listing_for(view: View, seat: int, offer: Offer) -> Listing:
    bench, player = view.bench(seat), view.players[seat]
    moves = [str(plan) for plan in _plans(bench, offer.verb)] or [offer.first_example()]
    listing = Listing.of(offer, lambda move: _gloss(player, bench, read_plan(Move(move), bench)), moves)
    return listing._replace(syntax=_syntax(bench, offer.verb))


def _plans(bench: Bench, verb: str) -> Iterator[Plan]:
    unshuttled = bench._replace(tools=bench.tools._replace(shuttles=0))
    if verb == "shuttle":
        for card in [*bench.hand, *affordable(bench)]:
            if not any(constructions(unshuttled, card)):
                yield from _ways(bench, card)[:1]
        return
    for card in bench.hand if verb == "construct" else affordable(bench):
        yield from _ways(unshuttled, card)[:_WAYS_LISTED]
    if verb == "take":
        for card in affordable(bench):
            yield from _takes(bench, card)


def _ways(bench: Bench, card: str) -> list[Plan]:
    """Each leaves another tray, the fullest first. A tray turned round is no other: its ends are alike."""
    by_tray: dict[tuple[str, ...], Plan] = {}
    for plan in islice(constructions(bench, card), _WAYS_COMPARED):
        tray = tuple(bench.work_out(plan).tray)
        by_tray.setdefault(min(tray, tray[::-1]), plan)
    return [by_tray[tray] for tray in sorted(by_tray, key=len, reverse=True)]


def _takes(bench: Bench, card: str) -> list[Plan]:
    """Paying and gaining at one end leaves the other as it is."""
    price = bench.price(card)
    lying = sorted(bench.row[price].threads, key=TAPESTRIES[card].threads.__contains__)
    ends = list(End) if price < len(bench.tray) else [End.LEFT]
    return [Plan(card, True, 0, (end,) * price, tuple(Gain(each, end) for each in lying)) for end in ends]


def _gloss(player: PlayerView, bench: Bench, plan: Plan) -> str:
    outcome, name = bench.work_out(plan), TAPESTRIES[plan.card].name
    if outcome.fit is None:
        return f"{name}, into your hand{f', paying {shown(outcome.paid)}' if outcome.paid else ''}"
    added = phrases.points_added(player, plan.card)
    gain = f", for {counted(added, 'point')}" if added else ""
    notes = [f"Makes {name}{gain}", f"Leaves {shown(outcome.tray) or 'an empty tray'}"]
    if len(player.tapestries) + 1 == BOX.end.tapestries:
        notes.append("Your sixth, so this round is the last")
    return ". ".join(notes)


def _syntax(bench: Bench, verb: str) -> str:
    removal = "left N right N [tweeze POSITION …]" if bench.tools.tweezers else "left N right N"
    counts = "N is how many threads come off that end."
    if verb == "construct":
        return f"construct CARD {removal}. {counts}"
    if verb == "take":
        return (
            f"take CARD [pay END …] [gain COLOUR END …] [construct {removal}]. "
            f"Name an end, left or right, for each thread paid and each gained. {counts}"
        )
    return (
        "shuttle END N, then a “take” or a “construct” on the same line. "
        f"It carries N threads, up to {bench.tools.shuttles}, to that end from the other."
    )
