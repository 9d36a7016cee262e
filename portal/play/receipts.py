"""What became of a move, an undo or an order whose answer never reached the page that sent it."""

import re
from typing import NamedTuple

from games.kit import who
from portal.play.models import Seat, Source, Table
from portal.play.sights import Sitting
from portal.play.tokens import check_token
from portal.site.refusals import Refusal

_UNANSWERED = re.compile(r"(move|undo|order) ([0-9a-f]{32}) ([0-9]{1,9}) ([0-9]{1,9})")


class Receipt(NamedTuple):
    text: str
    is_done: bool = False
    is_final: bool = True
    """If not, what was sent may still be on its way."""


def receipt(sitting: Sitting, unanswered: str) -> Receipt | None:
    """The page names what it sent, with the token, the version and the count of order changes that it had."""
    if not (named := _UNANSWERED.fullmatch(unanswered)):
        return None
    kind, token, version, order_changes = named.groups()
    table, seat = sitting.table, sitting.seat
    if seat is None:
        return Receipt(f"You are no longer logged in to a seat here. Log in to check on your {kind}.")

    if kind == "move" and (played := _played(table, seat, token)):
        return played
    if kind == "undo" and table.log.filter(
        kind="undone", version__gt=int(version), text__startswith=who(seat.index)
    ):
        return Receipt("Your undo arrived, and your move has been taken back.", is_done=True)
    # An order that stops or plays counts as a change too, so this cannot say more.
    if kind == "order" and seat.order_changes != int(order_changes):
        return Receipt("Your standing orders have changed. The panel shows them as they stand.", is_done=True)

    # It may have arrived and been refused, or have only needed confirming. Neither leaves a trace.
    try:
        check_token(table, seat, token)
    except Refusal as refusal:
        return Receipt(f"Your {kind} did not go through. {refusal}")
    return Receipt(f"Your {kind} has not gone through. Send it again: it cannot count twice.", is_final=False)


def _played(table: Table, seat: Seat, token: str) -> Receipt | None:
    """It quotes the move, since another of the player's pages may have sent a different one."""
    move = table.moves.filter(seat=seat.index, token=token, source=Source.PAGE).defer("frame").first()
    if move is None:
        return None
    if move.undone:
        return Receipt(f"Your move arrived, but has been taken back since: “{move.text}”.")
    return Receipt(f"Your move arrived, and has been played: “{move.text}”.", is_done=True)
