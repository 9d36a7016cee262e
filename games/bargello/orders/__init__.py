"""Standing orders. Each ranks some choices for one kind of decision, and takes the first that is open."""

from games.bargello.orders.catalogue import BargelloOrders

__all__ = ["BargelloOrders"]
