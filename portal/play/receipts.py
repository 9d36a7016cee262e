"""What became of a move whose answer never reached the page that sent it."""

from typing import NamedTuple

from portal.play.refusals import AlreadyPlayed
from portal.play.sights import Sitting
from portal.play.tokens import check_token
from portal.site.refusals import Refusal


class Receipt(NamedTuple):
    arrived: bool
    text: str


def receipt(sitting: Sitting, token: str) -> Receipt | None:
    """`token` is the one that the move was sent with."""
    if not (token and sitting.seat):
        return None
    try:
        check_token(sitting.table, sitting.seat, token)
    except AlreadyPlayed:
        return Receipt(True, "Your move arrived, and has been played.")
    except Refusal as refusal:
        return Receipt(False, f"Your move did not arrive. {refusal}")
    return Receipt(False, "Your move has not arrived. Send it again: it cannot be played twice.")
