"""Where each player stands in the auction, or in the order of turns."""

from typing import NamedTuple

from games.florence.board.desk import Desk
from games.florence.rules.view import Task, View
from games.florence.rules.world import Phase, World
from games.kit import counted


class Standing(NamedTuple):
    seat: int
    words: str
    look: str = ""
    """`leads`, `to-move` or `out`."""


def standings_of(desk: Desk) -> list[Standing]:
    """From the start player."""
    return [_standing(desk.view, desk.world, seat) for seat in desk.world.clockwise(desk.view.first)]


def _standing(view: View, world: World, seat: int) -> Standing:
    player = view.players[seat]
    if view.phase is Phase.SETUP:
        return Standing(seat, "choosing", "to-move") if player.task else Standing(seat, "ready", "out")
    if view.phase is Phase.AUCTION:
        return _in_auction(view, seat)

    work = f", work\N{NO-BREAK SPACE}{player.best_work}" if player.best_work else ""
    if seat == view.acting:
        left = counted(world.actions_left, "action")
        return Standing(seat, f"{'choosing a card' if player.drawing else f'{left} left'}{work}", "to-move")
    order = world.clockwise(view.first)
    if view.acting is None or order.index(seat) < order.index(view.acting):
        return Standing(seat, f"done{work}", "out")
    return Standing(seat, "still to act")


def _in_auction(view: View, seat: int) -> Standing:
    player, auction = view.players[seat], view.auction
    doing = {Task.OPEN: "to open", Task.BID: "to bid or pass", Task.PLACE: "placing", Task.KEEP: "choosing"}
    if player.task:
        return Standing(seat, doing[player.task], "to-move")
    if player.out:
        has_bought = any(sale.seat == seat for sale in view.sales.values())
        return Standing(seat, "has bought" if has_bought else "declined", "out")
    if auction and auction.leader == seat:
        return Standing(seat, f"leads at {auction.price}", "leads")
    return (
        Standing(seat, "passed", "out") if auction and seat in auction.passed else Standing(seat, "still in")
    )
