"""Opening a table and filling its seats. The game starts when the last one is taken."""

from dataclasses import dataclass, field
from datetime import timedelta

from games.kit import Options
from games.kit.game import STANDARD_BOT
from games.kit.options import BadSetup
from portal.accounts.models import User
from portal.clocks.absence import come_back
from portal.lobby.substitutes import substitute
from portal.play.abandoning import abandon
from portal.play.changes import Cause, Change, changing, writing
from portal.play.logbook import why_abandoned
from portal.play.models import Seat, Status, Table, seat_of
from portal.play.moves import start
from portal.play.offering import offered_game
from portal.site.durations import span
from portal.site.limits import Limit
from portal.site.refusals import BadInput, NotAllowed, Refusal
from portal.sockets.nudges import nudge_users

SHORTEST_MOVE = 30
LONGEST_MOVE = 30 * 86400
LARGEST_BANK = 30 * 86400
PRACTICE_PLAYERS = 3
KEPT_OPEN = timedelta(days=14)
"""From when the last person sat down."""


class TableClosed(Refusal):
    code = "table_closed"


@dataclass(frozen=True)
class Terms:
    game: str
    players: int
    bots: int = 0
    options: Options = field(default_factory=dict)
    move_seconds: int | None = 86400
    bank_seconds: int = 0
    private: bool = False
    practice: bool = False


def open_table(host: User, terms: Terms) -> Table:
    options = _checked_options(terms)
    Limit.TABLES.spend(host.pk)
    with writing():
        table = Table.objects.create(
            slug=terms.game,
            players=terms.players,
            options=options,
            move_seconds=terms.move_seconds,
            bank_seconds=terms.bank_seconds,
            private=terms.private,
            practice=terms.practice,
            host=host,
        )
        with changing(table.pk) as change:
            _seat(change, host)
            for _ in range(terms.bots):
                _seat(change, None)
            _publish(change)
    return change.table


def open_practice(host: User, slug: str) -> Table:
    try:
        counts = offered_game(slug).players
    except BadSetup as error:
        raise BadInput(error) from None
    players = min(counts, key=lambda count: abs(count - PRACTICE_PLAYERS))
    terms = Terms(slug, players, bots=players - 1, move_seconds=None, private=True, practice=True)
    return open_table(host, terms)


def join(table_id: int, user: User) -> None:
    """The caller has checked that the user may see the table. Joining twice is joining once.

    At a game in play, the owner of a seat that a bot keeps comes back, and an invited substitute takes over.
    """
    with changing(table_id) as change:
        if own := seat_of(user, change.seats):
            if own.absence:
                come_back(table_id, user)
            return
        if change.table.started:
            if substitute(change, user):
                return
            raise TableClosed("The last seat has been taken, and the game has started.")
        require_open(change.table)
        _seat(change, user)
        _publish(change)


def leave(table_id: int, user: User) -> None:
    """A host who leaves hands the table to the next person. The last person to leave cancels it."""
    with changing(table_id) as change:
        require_open(change.table)
        own = seat_of(user, change.seats)
        if own is None:
            return
        others = [seat.user for seat in change.seats if seat.user and seat is not own]
        if not others:
            _cancel(change, own)
            return
        change.table.host = others[0] if change.table.host_id == user.pk else change.table.host
        change.table.invitations.filter(guest=user).update(declined=True)
        _unseat(change, own)
        nudge_users([user.pk])
        _publish(change)


def add_bot(table_id: int, user: User) -> None:
    with changing(table_id) as change:
        _require_host(change.table, user)
        _seat(change, None)
        _publish(change)


def remove_bot(table_id: int, user: User) -> None:
    with changing(table_id) as change:
        _require_host(change.table, user)
        if bots := [seat for seat in change.seats if seat.bot]:
            _unseat(change, bots[-1])
            _publish(change)


def cancel(table_id: int, user: User) -> None:
    with changing(table_id) as change:
        _require_host(change.table, user)
        _cancel(change, seat_of(user, change.seats))


def require_open(table: Table) -> None:
    if table.status != Status.OPEN:
        raise TableClosed("The game has already started." if table.started else why_abandoned(table, []))


def _cancel(change: Change, host: Seat | None) -> None:
    change.actor = host
    abandon(change, "This table was cancelled.")


def _require_host(table: Table, user: User) -> None:
    if table.host_id != user.pk:
        raise NotAllowed("Only the host can do that.")
    require_open(table)


def _checked_options(terms: Terms) -> Options:
    try:
        options = offered_game(terms.game).check_setup(terms.players, terms.options)
    except BadSetup as error:
        raise BadInput(error) from None
    if not 0 <= terms.bots < terms.players:
        raise BadInput(f"A table for {terms.players} has room for 0 to {terms.players - 1} bots beside you.")
    if terms.move_seconds is not None and not SHORTEST_MOVE <= terms.move_seconds <= LONGEST_MOVE:
        raise BadInput(f"The time per move is from {span(SHORTEST_MOVE)} to {span(LONGEST_MOVE)}.")
    if not 0 <= terms.bank_seconds <= LARGEST_BANK:
        raise BadInput(f"The time bank is from nothing to {span(LARGEST_BANK)}.")
    if terms.bank_seconds and not terms.move_seconds:
        raise BadInput("A table without a clock has no time bank.")
    return options


def _seat(change: Change, user: User | None) -> None:
    """Without a user, a bot sits down."""
    index = min(set(range(change.table.players)) - {seat.index for seat in change.seats})
    seat = Seat.objects.create(table=change.table, index=index, user=user, bot="" if user else STANDARD_BOT)
    change.seats.insert(index, seat)
    if user:
        change.table.waits_until = change.now + KEPT_OPEN


def _unseat(change: Change, seat: Seat) -> None:
    change.seats.remove(seat)
    seat.delete()


def _publish(change: Change) -> None:
    if len(change.seats) == change.table.players:
        start(change)
    else:
        change.publish(Cause.SEATING)
