"""The bot's own side of the table, and what each tapestry would be worth to it."""

from typing import NamedTuple

from games.bargello.bot.outlook import outlook
from games.bargello.rules.components import BOX
from games.bargello.rules.plans import Bench
from games.bargello.rules.view import PlayerView, Secrets, View

ANY_TAPESTRY = 200
ANY_TAPESTRY_PER_TO_COME = 40
"""An early tapestry also serves commissions that are yet to be drawn."""


class Position(NamedTuple):
    view: View
    seat: int
    player: PlayerView
    secrets: Secrets
    bench: Bench
    to_come: int
    """How many more tapestries there should be time for, judging by whoever has most."""

    def worth(self, card: str) -> int:
        """What constructing the tapestry next would add."""
        held, constructed = self.secrets.commissions, self.player.tapestries
        later = self.to_come - 1
        gain = outlook(held, [*constructed, card], later) - outlook(held, constructed, later)
        return gain + ANY_TAPESTRY + ANY_TAPESTRY_PER_TO_COME * later


def position_of(view: View) -> Position:
    assert view.seat is not None
    player = view.players[view.seat]
    assert player.secrets is not None
    most = max(len(each.tapestries) for each in view.players)
    to_come = max(1, BOX.end.tapestries - most)
    return Position(view, view.seat, player, player.secrets, view.bench(view.seat), to_come)
