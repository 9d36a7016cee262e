"""What each player has in front of them."""

from dataclasses import dataclass

from games.bargello.board.faces import (
    CommissionFace,
    EquipmentFace,
    TapestryFace,
    commission_face,
    equipment_face,
    tapestry_face,
)
from games.bargello.rules.components import BOX, Colour
from games.bargello.rules.scoring import thread_points
from games.bargello.rules.view import View


@dataclass(frozen=True)
class Studio:
    seat: int
    tray: list[Colour]
    tray_points: int
    made: tuple[TapestryFace, ...]
    hand: list[TapestryFace]
    equipment: tuple[EquipmentFace, ...]
    commissions_held: int
    commissions: list[CommissionFace]
    """Empty unless the reader may see them."""
    score: int | None
    is_first: bool
    workers_left: int


def studio_of(view: View, seat: int) -> Studio:
    player, players = view.players[seat], len(view.players)
    secrets = player.secrets
    return Studio(
        seat=seat,
        tray=(secrets and secrets.arranged) or player.tray,
        tray_points=thread_points(len(player.tray)),
        made=tuple(map(tapestry_face, player.tapestries)),
        hand=[tapestry_face(card) for card in player.hand],
        equipment=tuple(map(equipment_face, player.equipment)),
        commissions_held=player.commissions_held,
        commissions=[commission_face(card, player.tapestries) for card in secrets.commissions]
        if secrets
        else [],
        score=secrets.score if secrets else None,
        is_first=seat == view.first,
        workers_left=BOX.players[players].workers - list(view.workers.values()).count(seat),
    )
