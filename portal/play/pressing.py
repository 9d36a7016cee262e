"""What a press on the table page does: pick, ask for confirmation, move or undo."""

from games.kit.match import Sight
from portal.accounts.models import User
from portal.play.forms import Intent, Pressed
from portal.play.models import Source
from portal.play.moves import check_token, submit
from portal.play.previews import board_with, preview
from portal.play.refusals import NowReveals
from portal.play.sights import Sitting
from portal.play.undo import undo
from portal.site.limits import Limit


def carry_out(pressed: Pressed, user: User, sitting: Sitting, sight: Sight | None) -> str:
    """Gives what is now picked and not yet sent."""
    table, seat = sitting.table, sitting.seat
    assert seat is not None
    check_token(table, seat, pressed.token)
    if pressed.intent is Intent.PICK:
        return pressed.text
    if pressed.intent is Intent.UNDO:
        Limit.UNDOS.spend(user.pk)
        undo(table.pk, seat.index, pressed.token)
        return ""

    if sight and pressed.intent is Intent.MOVE:
        outlook = preview(sight, pressed.text)
        is_final = outlook.reveals or outlook.ends_game
        if is_final or (outlook.ends_turn and user.confirm_turns) or _has_caution(sight, outlook.move):
            return outlook.move
    elif sight and pressed.looked_harmless and preview(sight, pressed.text).reveals:
        raise NowReveals(
            "Others have moved, so this now reveals something and cannot be undone. Send it again."
        )
    submit(table.pk, seat.index, pressed.token, pressed.text, Source.PAGE)
    return ""


def _has_caution(sight: Sight, move: str) -> bool:
    board = board_with(sight, move)
    return bool(board and board.caution)
