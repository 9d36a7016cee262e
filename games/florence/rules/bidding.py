"""Who may bid for what, and whose turn it is in an auction."""

from games.florence.rules.components import BOX, BUILDER, LANDSCAPES, MOST_BUILDERS, PRESTIGE
from games.florence.rules.principality import why_no_room
from games.florence.rules.purse import POINT_PRICE, why_not_pay
from games.florence.rules.wording import STACK_NAMES
from games.florence.rules.world import Auction, Player, World


def why_not_bid(player: Player, stack: str, price: int) -> str:
    """Empty if the player could pay for the object and take it."""
    if stack == BUILDER and player.builders >= MOST_BUILDERS:
        return f"You have {MOST_BUILDERS} builders, and nobody may have more."
    no_room = why_no_room(player, stack) if stack in LANDSCAPES else ""
    return no_room or why_not_pay(player, price, "The bid")


def why_not_open(world: World, seat: int, stack: str) -> str:
    if stack in world.sales:
        return f"A {STACK_NAMES[stack]} has already been sold this round."
    if not world.left_in(stack):
        return f"There is no {STACK_NAMES[stack]} left."
    return why_not_bid(world.players[seat], stack, BOX.auction.opening_bid)


def opened(seat: int, stack: str) -> Auction:
    return Auction(stack, BOX.auction.opening_bid, leader=seat, spoke=seat)


def raised(auction: Auction, seat: int) -> Auction:
    return Auction(auction.stack, auction.next_price, leader=seat, spoke=seat, passed=auction.passed)


def passed(auction: Auction, seat: int) -> Auction:
    return Auction(auction.stack, auction.price, auction.leader, spoke=seat, passed=(*auction.passed, seat))


def still_in(world: World) -> list[int]:
    """From the start player, so the first is the opener."""
    return [seat for seat in world.clockwise(world.first) if not world.players[seat].out]


def challengers(world: World, auction: Auction) -> list[int]:
    """Those who may still outbid the leader, the next to speak first."""
    return [
        seat
        for seat in world.clockwise(auction.spoke + 1)
        if not (world.players[seat].out or seat in auction.passed or seat == auction.leader)
    ]


def may_show_cards(world: World, auction: Auction) -> bool:
    """Whether the auction may now end, with nobody asked, in the winner drawing prestige cards.

    A player who cannot pay is passed for. Balances are private, so only a challenger's points make it
    certain that the auction goes on. Judging by the balances would give them away in the warning.
    """
    return auction.stack == PRESTIGE and not any(
        world.players[seat].points * POINT_PRICE >= auction.next_price for seat in challengers(world, auction)
    )
