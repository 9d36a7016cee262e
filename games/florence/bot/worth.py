"""The bot's one measure, a hundredth of a point. Chances are percentages."""

from games.florence.rules.components import BOX

POINT = 100
WORK_VALUE = POINT // BOX.exchange.wv_per_pp
CERTAIN = 100


def forgone(florins: int) -> int:
    """The points given up to take this much of a work in florins."""
    return florins * WORK_VALUE // BOX.exchange.florins_per_wv


def chance(percent: int) -> int:
    return max(0, min(CERTAIN, percent))
