"""Bidding up to a limit, one raise at a time, exactly as a player would by hand."""

from collections.abc import Mapping

from games.florence.rules.view import Task, View


def bid_within(limits: Mapping[str, int], view: View) -> str | None:
    """The seat's move in the running auction. None unless it is to bid and has a limit for that stack.

    A seat is asked only if it can raise, so the limit is all there is to check.
    """
    if view.seat is None or view.players[view.seat].task is not Task.BID:
        return None
    assert view.auction is not None
    limit, price = limits.get(view.auction.stack), view.auction.next_price
    if limit is None:
        return None
    return f"bid {price}" if price <= limit else "pass"
