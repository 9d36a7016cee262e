"""What each stack is worth, which to open, and how far to bid."""

from functools import lru_cache

import msgspec
from msgspec.structs import replace

from games.florence.bot.outlook import Outlook
from games.florence.bot.position import Position, actions_to_come, mean_best_drawn, position_of, unseen
from games.florence.bot.prestige import prestige_worth
from games.florence.bot.sketches import Sketch
from games.florence.bot.turns import outlook_before_acting
from games.florence.bot.worth import POINT
from games.florence.rules import bidding
from games.florence.rules.components import BOX, PRESTIGE, Deck
from games.florence.rules.counters import counts_of
from games.florence.rules.purse import points_to_sell
from games.florence.rules.view import View

MARGIN = 40
"""A bid must promise this much more than settling for another stack."""

_OPENING_BID = BOX.auction.opening_bid


def bid_limits(view: View) -> dict[str, int]:
    """The most that the seat should pay for each stack that it could still buy. 0 is for not bidding."""
    assert view.seat is not None
    if view.players[view.seat].out:
        return {}
    # The limits do not depend on the bids so far, so one reckoning serves a whole auction.
    players = [replace(player, task=None) for player in view.players]
    return dict(_bid_limits(msgspec.json.encode(replace(view, auction=None, players=players))))


def open_auction(position: Position) -> str:
    worths = openings(position)
    return max(worths, key=worths.__getitem__)


def openings(position: Position) -> dict[str, int]:
    """The worth of each move, if nobody else were to bid."""
    outlooks = _outlooks(position)
    worths = {f"open {stack}": _worth_at(position, outlooks[stack], _OPENING_BID) for stack in outlooks}
    return {"decline": _worth_without(position), **worths}


@lru_cache(maxsize=64)
def _bid_limits(encoded_view: bytes) -> dict[str, int]:
    position = position_of(msgspec.json.decode(encoded_view, type=View))
    outlooks, without = _outlooks(position), _worth_without(position)
    worths = {stack: _worth_at(position, outlook, _OPENING_BID) for stack, outlook in outlooks.items()}
    rivals = len(bidding.still_in(position.world)) - 1
    limits = {}
    for stack, outlook in outlooks.items():
        others = sorted((worths[other] for other in worths if other != stack), reverse=True)
        # One rival takes this stack if the bot does not. Each of the rest may take one of the next best.
        left = [max(without, worth) for worth in others[: max(1, rivals)]] or [without]
        limits[stack] = _limit(position, stack, outlook, sum(left) // len(left) + MARGIN)
    return limits


def _limit(position: Position, stack: str, outlook: Outlook, otherwise: int) -> int:
    limit, price = 0, _OPENING_BID
    while (
        not bidding.why_not_bid(position.player, stack, price)
        and _worth_at(position, outlook, price) >= otherwise
    ):
        limit, price = price, price + BOX.auction.increment
    return limit


def _worth_at(position: Position, outlook: Outlook, price: int) -> int:
    player = position.player
    return outlook.worth(paid=min(price, player.florins)) - POINT * points_to_sell(player, price)


def _worth_without(position: Position) -> int:
    return outlook_before_acting(position, Sketch(position.world, position.seat)).worth()


def _outlooks(position: Position) -> dict[str, Outlook]:
    """For each stack that the bot could buy, the outlook if it were a gift."""
    world, seat = position.world, position.seat
    stacks = [stack for stack in BOX.auction.stacks if not bidding.why_not_open(world, seat, stack)]
    outlooks = {stack: outlook_before_acting(position, Sketch(world, seat).given(stack)) for stack in stacks}
    if PRESTIGE in outlooks:
        outlooks[PRESTIGE] = outlooks[PRESTIGE]._replace(
            gain=outlooks[PRESTIGE].gain + _prestige_draw(position)
        )
    return outlooks


def _prestige_draw(position: Position) -> int:
    world, seat = position.world, position.seat
    counts, actions = counts_of(world, seat), actions_to_come(world, BOX.game.actions_per_turn)
    worths = [prestige_worth(position, card, counts, actions) for card in unseen(world, seat, Deck.PRESTIGE)]
    return mean_best_drawn(worths, world.left_in(PRESTIGE))
