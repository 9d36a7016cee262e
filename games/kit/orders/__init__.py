"""Standing orders: a seat's secret instructions for moves that are not yet due."""

from games.kit.orders.contract import ORDER, Lapse, Orders, Play, StandingOrder, Starter, Stop
from games.kit.orders.editors import (
    Chip,
    Chips,
    Editor,
    Rank,
    Ranking,
    Stepper,
    ceiling_of,
    count_of,
    ranking_of,
)

__all__ = [
    "ORDER",
    "Chip",
    "Chips",
    "Editor",
    "Lapse",
    "Orders",
    "Play",
    "Rank",
    "Ranking",
    "StandingOrder",
    "Starter",
    "Stepper",
    "Stop",
    "ceiling_of",
    "count_of",
    "ranking_of",
]
