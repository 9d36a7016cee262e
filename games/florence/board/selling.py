"""The stepper for selling points."""

from typing import NamedTuple

from games.florence.board.desk import Desk
from games.florence.rules.purse import POINT_PRICE
from games.kit import Press


class Selling(NamedTuple):
    points: int
    florins: int
    fewer: Press | None
    more: Press | None


def selling_of(desk: Desk) -> Selling:
    amounts = {str(count): count for count in range(1, desk.me.points + 1)}
    count = amounts.get(desk.named("sell"), 1)
    fewer, more = (
        desk.pick("sell", other) if other in amounts else None for other in (str(count - 1), str(count + 1))
    )
    return Selling(count, count * POINT_PRICE, fewer, more)
