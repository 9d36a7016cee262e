"""Standing orders: a seat's secret instructions for moves that are not yet due."""

from games.kit.orders.contract import Lapse, Orders, Play, StandingOrder, Starter, Stop
from games.kit.orders.editors import Chip, Chips, Control, Editor, Ranking, Stepper
from games.kit.orders.reading import ORDER, after_order

__all__ = [
    "ORDER",
    "Chip",
    "Chips",
    "Control",
    "Editor",
    "Lapse",
    "Orders",
    "Play",
    "Ranking",
    "StandingOrder",
    "Starter",
    "Stepper",
    "Stop",
    "after_order",
]
