"""Handing each task to the part of the bot that knows it."""

from collections.abc import Callable

from games.florence.bot import auctions, keeping, turns
from games.florence.bot.placing import best_place
from games.florence.bot.position import Position, position_of
from games.florence.orders import bid_within
from games.florence.rules.imagining import imagined_world
from games.florence.rules.view import Task, View
from games.kit import Decision, Dice

_CHOOSERS: dict[Task, Callable[[Position], str]] = {
    Task.CHOOSE: keeping.choose_professions,
    Task.OPEN: auctions.open_auction,
    Task.KEEP: keeping.keep_card,
    Task.ACT: turns.act,
}


def standard(view: View, decision: Decision, dice: Dice, /) -> str:
    assert view.seat is not None
    task = view.players[view.seat].task
    assert task is not None
    if task is Task.BID:
        return bid_within(auctions.bid_limits(view), view) or "pass"
    if task is Task.PLACE:
        return place_landscape(view)
    return _CHOOSERS[task](position_of(view))


def place_landscape(view: View) -> str:
    """The move that places the landscape which the seat has just won."""
    assert view.seat is not None
    assert view.unplaced is not None
    player = imagined_world(view, "bot").players[view.seat]
    return " ".join(["place", *best_place(player, view.unplaced).squares])
