"""Where the next landscape of one kind goes, in whichever round it is won."""

from collections.abc import Sequence

from games.florence.orders.prospect import NO_MORE_AUCTIONS, Prospect
from games.florence.rules.components import LANDSCAPES
from games.florence.rules.principality import why_no_room
from games.florence.rules.view import Task, View
from games.florence.rules.wording import tile_name
from games.florence.rules.world import Tile
from games.kit import Decision
from games.kit.orders import ORDER, Lapse, Play, StandingOrder, Stop


def plan_text(kind: str = "", squares: Sequence[str] = ()) -> str:
    return " ".join([ORDER, "place", kind, *squares]).strip()


def plan_words(kind: str) -> str:
    """The squares follow."""
    return f"Whenever you next win a {kind}, places it on"


def why_no_plan(prospect: Prospect, kind: str) -> str:
    """Empty if the seat may yet have to place one."""
    return _why_never_won(prospect, kind) or why_no_room(prospect.me, kind)


def plannable(prospect: Prospect) -> list[str]:
    return [kind for kind in LANDSCAPES if not why_no_plan(prospect, kind)]


class Plan(StandingOrder[View], frozen=True, tag="place"):
    tile: Tile

    @property
    def key(self) -> str:
        return f"place {self.tile.kind}"

    @property
    def text(self) -> str:
        return plan_text(self.tile.kind, self.tile.squares)

    def describe(self, view: View) -> str:
        return f"{plan_words(self.tile.kind)} {self._where}."

    def review(self, view: View) -> Stop | Lapse | None:
        prospect, kind = Prospect.of(view), self.tile.kind
        # The rules place a tile unasked if it has only one place.
        if self.tile in prospect.me.tiles:
            return Lapse(f"Your {kind} lies on {self._where}, as you planned.")
        if reason := _why_never_won(prospect, kind):
            return Lapse(f"Your place for a {kind} is no longer needed. {reason}")
        for tile in prospect.me.tiles:
            if covered := [square for square in self.tile.squares if square in tile.squares]:
                return Stop(
                    f"Your {tile_name(tile.kind)} now covers {' '.join(covered)}, where a {kind} was to go."
                )
        return None

    def answer(self, view: View, decision: Decision) -> Play[View] | None:
        if not _is_in_hand(Prospect.of(view), self.tile.kind):
            return None
        return Play(f"place {self._where}", f"Placed the {self.tile.kind} on {self._where}.")

    @property
    def _where(self) -> str:
        return " ".join(self.tile.squares)


def _is_in_hand(prospect: Prospect, kind: str) -> bool:
    return prospect.task is Task.PLACE and prospect.view.unplaced == kind


def _why_never_won(prospect: Prospect, kind: str) -> str:
    if _is_in_hand(prospect, kind):
        return ""
    if not prospect.view.supply[kind]:
        return f"There is no {kind} left."
    return "" if prospect.has_auctions_left else NO_MORE_AUCTIONS
