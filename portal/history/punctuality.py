"""How soon and how surely a player moves."""

from dataclasses import dataclass
from datetime import timedelta
from statistics import median

from portal.accounts.models import User
from portal.play.models import Table

TURNS_COUNTED = 200
FEWEST_TURNS = 10
"""With fewer on the clock, a player is too new to be turned away for their share."""


@dataclass(frozen=True)
class Punctuality:
    timed: int
    on_time: int
    replies: int
    usual_reply: timedelta | None

    @property
    def percent(self) -> int | None:
        """Rounded down, so that 100 means every turn."""
        return 100 * self.on_time // self.timed if self.timed else None

    def meets(self, least_percent: int) -> bool:
        return self.timed < FEWEST_TURNS or 100 * self.on_time >= least_percent * self.timed


def punctuality_of(player: User, reader: User | None = None) -> Punctuality:
    """Over the player's last turns at tables that the reader may see."""
    seen = player.turns.filter(table__in=Table.objects.visible_to(reader))
    turns = list(seen.order_by("-id")[:TURNS_COUNTED])
    timed = [turn for turn in turns if turn.timed]
    replies = [turn.seconds for turn in turns if turn.seconds is not None]
    return Punctuality(
        timed=len(timed),
        on_time=sum(turn.seconds is not None for turn in timed),
        replies=len(replies),
        usual_reply=timedelta(seconds=median(replies)) if replies else None,
    )
