"""Standing orders for the auctions: limits, what to open, and where a landscape goes."""

from games.florence.orders.kinds import FlorenceOrders
from games.florence.orders.limits import bid_within

__all__ = ["FlorenceOrders", "bid_within"]
