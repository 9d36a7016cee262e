"""A player who leaves limits, a ranking and places for the auctions to come, at the end of every visit."""

from collections.abc import Mapping

from msgspec.structs import replace

from games.florence.bot import bid_limits
from games.florence.bot.auctions import open_auction
from games.florence.bot.placing import best_place
from games.florence.bot.position import Position, position_of
from games.florence.orders.drafts import LimitsDraft, OpeningDraft, PlanDraft
from games.florence.orders.landscapes import plannable
from games.florence.orders.opening import DECLINE
from games.florence.orders.prospect import Prospect
from games.florence.rules.bidding import still_in
from games.florence.rules.components import BOX
from games.florence.rules.view import View
from games.florence.rules.world import Phase, Sale
from games.kit.orders import StandingOrder


def orders_for(view: View, standing: Mapping[str, StandingOrder[View]]) -> list[str]:
    prospect = Prospect.of(view)
    if prospect.why_no_orders():
        return []
    foreseen = _at_the_auctions(prospect)
    position, worth = position_of(foreseen), bid_limits(foreseen)
    limits = LimitsDraft({stack: worth.get(stack, 0) for stack in prospect.open_stacks()})
    opening = _ranking(position, prospect)
    plans = [
        PlanDraft(kind, best_place(position.player, kind).squares).text
        for kind in plannable(prospect)
        if limits.limits.get(kind) or kind in opening.stacks
    ]
    return list(filter(None, [*plans, limits.order, opening.text]))


def _at_the_auctions(prospect: Prospect) -> View:
    """The view as it would be when those auctions begin, if nobody did anything until then."""
    view = prospect.view
    if not prospect.is_ahead:
        return replace(view, phase=Phase.AUCTION)
    return replace(
        view,
        round=prospect.round,
        phase=Phase.AUCTION,
        first=(view.first + 1) % len(view.players),
        players=[replace(player, out=False, best_work=0, task=None) for player in view.players],
        sales={},
        acting=None,
        taken=[],
    )


def _ranking(position: Position, prospect: Prospect) -> OpeningDraft:
    """What the bot would open, then what if that were sold, and so on: each rival can take one away."""
    world, stacks = position.world, list[str]()
    gone = [stack for stack in BOX.auction.stacks if prospect.why_closed(stack)]
    while len(stacks) < len(still_in(world)):
        sales = dict.fromkeys([*gone, *stacks], Sale(position.seat, BOX.auction.opening_bid))
        move = open_auction(position._replace(world=replace(world, sales=sales)))
        if move == DECLINE:
            return OpeningDraft(tuple(stacks), declines=True)
        stacks.append(move.split()[1])
    return OpeningDraft(tuple(stacks))
