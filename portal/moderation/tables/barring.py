"""What an action on a person means for their games: they go on, and a moderator who plays gains nothing."""

from collections.abc import Iterator

from games.kit import who
from portal.accounts.locks import lock_with_tables
from portal.accounts.models import User
from portal.accounts.restraints import check_not_barred
from portal.clocks.absence import hand_to_bot, return_to_seat
from portal.history.models import Effect
from portal.moderation.powers import is_impartial
from portal.moderation.tables.rulings import announce
from portal.play.changes import Change, Ruling, locked
from portal.play.models import IN_PLAY, Absence, Seat, seat_of
from portal.play.timekeeping import refill
from portal.site.refusals import Refusal
from portal.site.transactions import writing


def hand_over_seats(moderator: User, person: User) -> None:
    """For a caller that has locked the person's tables. The reason is the person's business alone."""
    for change, seat in _seats_in_play(person):
        has_left = seat.absence in (Absence.RESIGNED, Absence.REMOVED)
        if not has_left and not is_impartial(moderator, change.table):
            _add_caveats(change, moderator, person, seat)
        if seat.is_present:
            change.ruling = Ruling()
            hand_to_bot(change, seat, Absence.BARRED, f"A moderator let a bot play for {who(seat.index)}.")


def give_seats_back(person: User) -> None:
    """For a caller that has locked their tables. Caveats stay, since the bot's moves do."""
    for change, seat in _seats_in_play(person):
        if seat.absence == Absence.BARRED:
            change.ruling = Ruling()
            refill(change, seat)
            return_to_seat(change, seat)


def has_seats_kept(person: User) -> bool:
    return person.seats.filter(absence=Absence.BARRED, table__status__in=IN_PLAY).exists()


def come_back_to_all(person: User) -> None:
    """It needs no rate limit, since only a moderator can make it possible again."""
    with writing():
        lock_with_tables(person)
        check_not_barred(person)
        if not has_seats_kept(person):
            raise Refusal("You are back already at every game that has kept your seat.")
        for change, seat in _seats_in_play(person):
            if seat.absence == Absence.BARRED:
                return_to_seat(change, seat)


def announce_new_name(moderator: User, person: User) -> None:
    """Or their opponents would find a stranger in the seat."""
    declare_interest(moderator, person, "has renamed")
    for change, seat in _seats_in_play(person):
        if is_impartial(moderator, change.table):
            announce(change, "renamed", f"A moderator renamed {who(seat.index)}.")


def declare_interest(moderator: User, person: User, deed: str) -> None:
    """At each table that the two share. `deed` comes before the person's name, as in "has muted"."""
    if moderator == person:
        return
    for change, seat in _seats_in_play(person):
        if not is_impartial(moderator, change.table):
            announce(change, "conflict", f"A moderator who plays at this table {deed} {who(seat.index)}.")


def _seats_in_play(person: User) -> Iterator[tuple[Change, Seat]]:
    seats = person.seats.filter(table__status__in=IN_PLAY, table__practice=False)
    for table_id in list(seats.order_by("table").values_list("table", flat=True)):
        change = locked(table_id)
        if change.table.status in IN_PLAY and (seat := seat_of(person, change.seats)):
            yield change, seat


def _add_caveats(change: Change, moderator: User, person: User, seat: Seat) -> None:
    """A club's only moderator must be able to bar anyone, but neither win a game nor escape a loss by it."""
    caveats = change.table.caveats
    caveats.update_or_create(user=moderator, defaults={"effect": Effect.NO_GAIN})
    caveats.get_or_create(user=person, defaults={"effect": Effect.NO_LOSS})
    text = (
        f"A moderator who plays at this table has barred {who(seat.index)} from the site. "
        f"So that moderator can gain no rating or event points here, and {who(seat.index)} can lose none."
    )
    announce(change, "conflict", text)
