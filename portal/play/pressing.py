"""What a press on the table page does: pick, ask for confirmation, move, undo, or give an order."""

from typing import NamedTuple

from games.kit import IllegalMove
from games.kit.game import STANDARD_BOT
from games.kit.orders.reading import is_order
from games.kit.running.match import Preview, Sight
from portal.accounts.models import User
from portal.play import hints
from portal.play.forms import Intent, Pressed
from portal.play.models import Source
from portal.play.moves import submit
from portal.play.orders.drafting import drafted
from portal.play.orders.giving import give
from portal.play.previews import board_with, preview
from portal.play.refusals import NowReveals
from portal.play.sights import Sitting
from portal.play.thinking import think
from portal.play.tokens import check_token
from portal.play.undo import undo
from portal.site.limits import Limit
from portal.site.refusals import NotAllowed, Refusal


class Outcome(NamedTuple):
    draft: str = ""
    """What is now picked and not yet sent."""
    problem: str = ""
    status: int = 200


def carry_out(pressed: Pressed, user: User, sitting: Sitting, sight: Sight | None) -> Outcome:
    """A refused text is kept where the player might mend it or send it again."""
    try:
        return Outcome(_draft_after(pressed, user, sitting, sight))
    except IllegalMove as refusal:
        return Outcome(pressed.text, str(refusal), 422)
    except Refusal as refusal:
        is_kept = isinstance(refusal, NowReveals) or is_order(pressed.text)
        return Outcome(pressed.text if is_kept else "", str(refusal), refusal.status)


def _draft_after(pressed: Pressed, user: User, sitting: Sitting, sight: Sight | None) -> str:
    table, seat = sitting.table, sitting.seat
    assert seat is not None
    if is_order(pressed.text):
        return _order(pressed, user, sitting, sight)
    check_token(table, seat, pressed.token)
    if pressed.intent is Intent.SUGGEST:
        return _suggestion(user, sitting, sight)
    if pressed.intent is Intent.PICK:
        return pressed.text
    if pressed.intent is Intent.UNDO:
        Limit.UNDOS.spend(user.pk)
        undo(table.pk, seat.index, pressed.token)
        return ""

    if sight and pressed.intent is Intent.MOVE:
        outlook = preview(sight, pressed.text)
        if _needs_confirming(outlook, user) or _has_caution(sight, outlook.move):
            return outlook.move
    elif sight and pressed.looked_harmless and preview(sight, pressed.text).reveals:
        raise NowReveals(
            "Others have moved, so this now reveals something and cannot be undone. Send it again."
        )
    submit(table.pk, seat.index, pressed.token, pressed.text, Source.PAGE)
    if sight:
        hints.note_move(sitting, sight, pressed.text)
    return ""


def _order(pressed: Pressed, user: User, sitting: Sitting, sight: Sight | None) -> str:
    assert sitting.seat is not None
    if pressed.intent not in (Intent.SEND, Intent.MOVE):
        return pressed.text
    if pressed.intent is Intent.MOVE and (typed := drafted(sitting, sight, pressed.text)):
        at_once = typed.outlook and typed.outlook.at_once
        if at_once and _needs_confirming(at_once, user):
            return pressed.text
    give(sitting.table.pk, sitting.seat.index, pressed.token, [pressed.text])
    return ""


def _suggestion(user: User, sitting: Sitting, sight: Sight | None) -> str:
    if not sitting.table.practice:
        raise NotAllowed("Moves are suggested only in practice games.")
    if not (sight and sight.decision and sight.decision.owed):
        raise Refusal("It is not your turn.")
    Limit.SUGGESTIONS.spend(user.pk)
    if not (text := think(sight, STANDARD_BOT)):
        raise Refusal("The bot has no move to suggest just now.")
    return preview(sight, text).move


def _needs_confirming(outlook: Preview, user: User) -> bool:
    return outlook.reveals or outlook.ends_game or (outlook.ends_turn and user.confirm_turns)


def _has_caution(sight: Sight, move: str) -> bool:
    board = board_with(sight, move)
    return bool(board and board.caution)
