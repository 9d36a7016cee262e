"""Cards and threads in a few words."""

from collections.abc import Iterable, Sequence

from games.bargello.board.faces import CommissionFace, commission_face, equipment_face
from games.bargello.rules.components import COMMISSIONS, TAPESTRIES, Colour
from games.bargello.rules.scoring import commission_points, count
from games.bargello.rules.threads import Heap, present, shown
from games.bargello.rules.view import PlayerView
from games.kit import counted, listed, lower_first

_RUNGS_SHOWN = 4


def tally(counts: Heap) -> str:
    return ", ".join(f"{counts[colour]} {shown([colour])}" for colour in present(counts)) or "nothing"


def line_up(tray: Sequence[Colour]) -> str:
    return f"(left) {shown(tray)} (right)" if tray else "empty"


def names(cards: Iterable[str], conjunction: str = "and") -> str:
    return listed((TAPESTRIES[card].name for card in cards), conjunction)


def tapestry(card: str) -> str:
    """A tapestry's name ends in its pattern."""
    return f"{TAPESTRIES[card].name} ({shown(TAPESTRIES[card].threads)})"


def equipment(card: str) -> str:
    face = equipment_face(card)
    return f"{face.name} ({lower_first(face.effect)})"


def commission(card: str, constructed: list[str], is_final: bool = False) -> str:
    """What it counts, what it scores now, and the rungs still to climb."""
    face, reached = commission_face(card, constructed), count(COMMISSIONS[card], constructed)
    opening, now = f"{face.name}, {lower_first(face.counts)}", counted(face.points, "point")
    if is_final:
        return f"{opening}: {reached}, for {now}"
    return f"{opening}: {reached} so far, for {now} ({_ladder(face) or 'the most'})"


def points_added(player: PlayerView, card: str) -> int:
    """What constructing the tapestry next would add to the player's commissions."""
    held = player.secrets.commissions if player.secrets else []
    return commission_points(held, [*player.tapestries, card]) - commission_points(held, player.tapestries)


def _ladder(face: CommissionFace) -> str:
    ahead = [rung for rung in face.rungs if rung.points > face.points]
    rungs = [f"{rung.counts} → {counted(rung.points, 'point')}" for rung in ahead[:1]]
    rungs += [f"{rung.counts} → {rung.points}" for rung in ahead[1:]]
    if len(rungs) > _RUNGS_SHOWN + 1:
        return f"{', '.join(rungs[: _RUNGS_SHOWN - 1])} … {rungs[-1]}"
    return ", ".join(rungs)
