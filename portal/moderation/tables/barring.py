"""Letting the games of a suspended or banned person go on."""

from games.kit import who
from portal.accounts.models import User
from portal.clocks.absence import hand_to_bot
from portal.history.outcomes import why_unrated
from portal.moderation.powers import is_impartial
from portal.moderation.tables.rulings import announce
from portal.play.changes import Change, Ruling, locked
from portal.play.models import IN_PLAY, Absence, Struck, seat_of


def hand_over_seats(moderator: User, person: User) -> None:
    """For a caller that has locked the person's tables. The reason is the person's business alone."""
    seats = person.seats.filter(table__status__in=IN_PLAY, table__practice=False)
    for table_id in list(seats.order_by("table").values_list("table", flat=True)):
        change = locked(table_id)
        seat = seat_of(person, change.seats)
        if seat is None or change.table.status not in IN_PLAY:
            continue
        has_left = seat.absence in (Absence.RESIGNED, Absence.REMOVED)
        if not has_left and not is_impartial(moderator, change.table):
            _declare_interest(change, seat.index)
        if seat.is_present:
            change.ruling = Ruling()
            hand_to_bot(change, seat, Absence.BARRED, f"A moderator let a bot play for {who(seat.index)}.")


def _declare_interest(change: Change, seat: int) -> None:
    """A club's only moderator must be able to bar anyone, but must not win a game by it."""
    table = change.table
    text = f"A moderator who plays at this table has barred {who(seat)} from the site"
    if why_unrated(table, has_bots=any(each.user is None for each in change.seats)):
        announce(change, "conflict", f"{text}.")
    else:
        table.struck = Struck.CONFLICT
        announce(change, "conflict", f"{text}, so the game is no longer rated.")
