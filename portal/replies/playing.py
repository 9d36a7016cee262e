"""Carrying out what a player wrote."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import pairwise

from games.kit import IllegalMove, listed
from games.kit.game import SomeGame
from games.kit.orders.reading import is_order
from games.kit.running.order_book import is_cancellation
from games.kit.words import words_of
from portal.accounts.restraints import check_not_barred
from portal.clocks.absence import come_back
from portal.notices.models import Slip
from portal.play.changes import locked
from portal.play.models import Absence, Source
from portal.play.moves import submit_together
from portal.play.refusals import RefusedMove, StaleToken
from portal.play.tokens import check_present, check_token
from portal.play.undo import undo
from portal.replies.answers import Answer, quoted, refusal
from portal.replies.orders import OrdersAfterMoves, give_orders
from portal.replies.reading import Unclear
from portal.site.limits import Limit
from portal.site.refusals import NotAllowed, Refusal

_KEPT = "A bot keeps your seat. To come back to it, reply with the word “back”."
_AFTER_AN_ORDER = (
    "{line} follows a standing order, and we were not sure whether it is part of it. "
    "Please write your moves first, and then each order on one line."
)


class Word(StrEnum):
    """What a reply can say that is no move."""

    UNDO = "undo"
    BACK = "back"
    SHOW = "show"


def word_in(line: int | str) -> Word | None:
    return next((word for word in Word if words_of(str(line)) == (word,)), None)


def is_instruction(game: SomeGame, line: str) -> bool:
    """Whether it is meant as one, understood or not."""
    return bool(word_in(line)) or game.rules.is_move(line) or (game.orders is not None and is_order(line))


def carry_out(slip: Slip, lines: Sequence[int | str] | Unclear) -> Answer:
    """Call it in a transaction, which then holds the table's lock."""
    try:
        return _carry_out(slip, lines)
    except StaleToken as reason:
        return refusal("That mail’s position has passed.", str(reason))
    except (Refusal, Unclear, IllegalMove) as reason:
        return refusal(str(reason))


def _carry_out(slip: Slip, lines: Sequence[int | str] | Unclear) -> Answer:
    change = locked(slip.seat.table_id)
    table, seat = change.table, change.seats[slip.seat.index]
    check_not_barred(slip.user)
    if seat.user_id != slip.user_id:
        raise NotAllowed("A substitute has taken over your seat.")

    word = None if isinstance(lines, Unclear) else _only_word(lines)
    may_come_back = seat.absence not in ("", Absence.REMOVED)
    if word is Word.SHOW:
        return Answer("Here is the table as it stands.", [_KEPT] if may_come_back else [])
    if word is Word.BACK:
        come_back(table.pk, slip.user)
        return Answer("The seat is yours.", news_after=seat.moved_at_version)
    if may_come_back:
        raise NotAllowed(_KEPT)
    check_present(seat)
    if not isinstance(lines, Unclear) and all(is_order(str(line)) for line in lines):
        return give_orders(slip, [str(line) for line in lines], table.version)
    check_token(table, seat, slip.token)
    if isinstance(lines, Unclear):
        raise lines
    if word is Word.UNDO:
        Limit.UNDOS.spend(slip.user_id)
        undo(table.pk, seat.index, slip.token)
        return Answer("Your last move is taken back.", news_after=table.version)
    return _play(slip, lines, table.version)


def _only_word(lines: Sequence[int | str]) -> Word | None:
    word = next(filter(None, map(word_in, lines)), None)
    if word and len(lines) > 1:
        raise Unclear(f"Send “{word}” by itself, without any moves.")
    return word


def _play(slip: Slip, lines: Sequence[int | str], version: int) -> Answer:
    for earlier, line in pairwise(map(str, lines)):
        if is_order(earlier) and not is_cancellation(earlier) and not is_order(line):
            raise Unclear(_AFTER_AN_ORDER, line)
    texts = [_move_text(slip, line) for line in lines if not is_order(str(line))]
    orders = OrdersAfterMoves(slip.seat.index, [str(line) for line in lines if is_order(str(line))])
    try:
        played = submit_together(
            slip.seat.table_id, slip.seat.index, slip.token, texts, Source.MAIL, orders
        ).moves
    except RefusedMove as reason:
        together = ["The lines of a reply are played together or not at all."] if len(texts) > 1 else []
        return refusal(f"{quoted(texts[reason.place])} cannot be played. {reason}", *together)

    paragraphs = [f"You played {listed(map(quoted, played))}."]
    if rest := texts[len(played) :]:
        paragraphs.append(
            f"Not played: {listed(map(quoted, rest))}. "
            "A reply stops at the first move that reveals something or ends your turn."
        )
    headline = "Played in part." if rest else "Played, but no order was set." if orders.refused else "Played."
    return Answer(headline, [*paragraphs, *orders.paragraphs], news_after=version)


def _move_text(slip: Slip, line: int | str) -> str:
    if isinstance(line, str):
        return line
    if not 1 <= line <= len(slip.choices):
        there_are = f"only 1 to {len(slip.choices)}" if slip.choices else "no numbered choices"
        raise Unclear(f"There is no choice {line}: the mail that you answered has {there_are}.")
    return str(slip.choices[line - 1])
