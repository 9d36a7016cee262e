"""The final score that a sketch promises."""

from typing import NamedTuple

from games.florence.bot.best_work import best_work_worth
from games.florence.bot.means import means_of
from games.florence.bot.planning import best_plan
from games.florence.bot.position import Position, actions_to_come
from games.florence.bot.prestige import prestige_worth
from games.florence.bot.sketches import Sketch
from games.florence.bot.worth import CERTAIN, POINT, forgone
from games.florence.rules.counters import counts_of
from games.florence.rules.purse import POINT_PRICE

READY_FLORINS = 1000
READY_SHARE = 75
"""With less than this in hand, points may have to be sold before the next work pays. The chance of that."""
STRANDED_SHARE = 80
"""What more the lack costs when there are no points to sell either, so that actions go unused."""
MOST_RESERVE = 2000
"""The most florins kept from a work. Later works pay for spending that is further off."""


class Outlook(NamedTuple):
    gain: int
    """Points held and expected, before anything is paid for."""
    florins: int
    spending: int
    """The florins that the rest of the game will take."""
    unsplit: int
    """The points that this turn's works could pay instead of florins."""
    points: int
    """Those that could be sold."""

    def worth(self, paid: int = 0) -> int:
        """With `paid` florins fewer. Those that will not be spent count only if they can still be points."""
        florins = self.florins - paid
        unready = max(0, min(READY_FLORINS, self.spending) - florins)
        balance = min(forgone(florins - self.spending), self.unsplit * POINT)
        stranded = max(0, unready - self.points * POINT_PRICE)
        return self.gain + balance - forgone(unready * READY_SHARE + stranded * STRANDED_SHARE) // CERTAIN

    @property
    def spare_florins(self) -> int:
        return self.florins - min(self.spending, MOST_RESERVE)


def outlook_of(position: Position, sketch: Sketch, actions_now: int) -> Outlook:
    player, counts = sketch.player, counts_of(sketch.world, sketch.seat)
    gain = player.points * POINT + best_work_worth(position, player.best_work)
    actions = actions_to_come(sketch.world, actions_now)
    gain += sum(prestige_worth(position, card, counts, actions) for card in player.prestige)
    if not actions:
        return Outlook(gain, player.florins, 0, sketch.unsplit, player.points)
    plan = best_plan(means_of(position, sketch, counts, actions_now))
    return Outlook(gain + plan.gain, player.florins, plan.spending, sketch.unsplit, player.points)
