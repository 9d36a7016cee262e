"""Whether a seat may act on the position that its player saw."""

import re

from portal.play.models import Absence, Seat, Source, Status, Table
from portal.play.pauses import why_paused
from portal.play.refusals import AlreadyPlayed, NotRunning, SeatHandedOver, StaleToken

_TOKEN = re.compile(r"[0-9a-f]{32}")
_NOT_RUNNING = {
    Status.OPEN: "The game has not started yet.",
    Status.FINISHED: "The game is over.",
    Status.ABANDONED: "The game was ended before its final score.",
}


def check_token(table: Table, seat: Seat, token: str) -> None:
    if token == seat.token and table.status == Status.RUNNING:
        return
    standing = table.moves.filter(undone=False)
    if _TOKEN.fullmatch(token) and (spent := standing.filter(seat=seat.index, token=token).first()):
        if spent.source == Source.CARETAKER:
            raise StaleToken("Your time ran out, and the caretaker made that move for you.")
        if spent.source == Source.BOT:
            raise StaleToken("The bot that keeps your seat has made that move.")
        if spent.source == Source.ORDER:
            raise StaleToken(f"Your standing order has played from that position: “{spent.text}”.")
        raise AlreadyPlayed(f"You have already played from that position: “{spent.text}”.")
    check_running(table)
    if table.rewound_at and not standing.filter(version__gt=table.rewound_at).exists():
        raise StaleToken("The game has been rewound since you saw that position, so nothing was played.")
    raise StaleToken("The game has moved on since you saw that position, so nothing was played.")


def check_running(table: Table) -> None:
    if table.status != Status.RUNNING:
        raise NotRunning(why_paused(table) or _NOT_RUNNING[Status(table.status)])


def check_present(seat: Seat) -> None:
    if seat.absence == Absence.REMOVED:
        raise SeatHandedOver("A moderator has given your seat to a bot.")
    if seat.absence:
        raise SeatHandedOver("A bot keeps your seat. Come back to it first.")
