"""A seat passing from its owner to a bot, and from the bot back or on to a substitute."""

from games.kit import Event, who
from games.kit.game import STANDARD_BOT
from portal.accounts.models import User
from portal.chat.notes import clear_pad
from portal.clocks import proposals, topics
from portal.clocks.own_seats import own_seat, present_seat
from portal.notices import outbox
from portal.play import pauses
from portal.play.allowance import check_may_sit
from portal.play.changes import Cause, Change, TakenTurn, changing
from portal.play.models import Absence, Pause, Seat, Source, Status, Substitution, new_token
from portal.play.outages import halted_since
from portal.play.timekeeping import (
    MOST_MISSES,
    PATIENCE,
    clock_of,
    is_neglected,
    keep_time,
    read_clock,
    refill,
)
from portal.site.limits import Limit
from portal.site.refusals import NotAllowed


def hand_to_bot(change: Change, seat: Seat, absence: Absence, why: str) -> None:
    if (
        absence is Absence.MISSED
        and not change.ruling
        and (turn := clock_of(seat, change.table).turn) is not None
    ):
        change.taken = TakenTurn(seat, turn, took=None)
    seat.bot, seat.absence, seat.token = STANDARD_BOT, absence, new_token()
    keep_time(change, seat)
    seat.save()
    if not pauses.stop_if_deserted(change) and seat.owed:
        change.released.append(seat)
        change.called.append(seat)
    change.publish(Cause.HANDOVER, [Event("handover", why, {"seat": seat.index, "absence": absence.value})])
    if change.ruling:
        # Unseating someone must not carry what they had not agreed to.
        proposals.drop(change.table)
    else:
        told = [each for each in change.seats if each.is_present or each is seat]
        others = (each for each in told if each is not change.actor)
        outbox.tell_seats(others, change.table, topics.handed_over, seat=seat.index)
        proposals.count_again(change.table.pk)


def resign(table_id: int, user: User) -> None:
    with changing(table_id) as change:
        change.actor = seat = present_seat(change, user)
        hand_to_bot(change, seat, Absence.RESIGNED, f"{who(seat.index)} resigned, and a bot took the seat.")


def relieve(table_id: int, user: User) -> None:
    """At a table without a clock, where nothing else would ever move the game on."""
    with changing(table_id) as change:
        change.actor = own = present_seat(change, user)
        if halted_since():
            raise NotAllowed("All clocks are stopped for maintenance. Try again when it is over.")
        late = (each for each in change.seats if is_neglected(change.table, read_clock(change, each)))
        seat = next((each for each in late if each is not own), None)
        if seat is None:
            raise NotAllowed(f"Nobody has kept this table waiting for {PATIENCE.days} days.")
        why = f"After {PATIENCE.days} days of waiting, {who(own.index)} let a bot play for {who(seat.index)}."
        hand_to_bot(change, seat, Absence.MISSED, why)


def come_back(table_id: int, user: User) -> None:
    """Coming back twice is coming back once. One more miss hands the seat over again."""
    with changing(table_id) as change:
        seat = own_seat(change, user)
        if not seat.absence:
            return
        if seat.absence == Absence.REMOVED or (seat.user and seat.user.is_barred):
            raise NotAllowed("A moderator has given your seat to a bot, so you cannot take it back.")
        Limit.RETURNS.spend(user.pk)
        if seat.absence == Absence.MISSED:
            seat.misses = MOST_MISSES
            if not _is_holding_up_the_bot(change, seat):
                refill(change, seat)
        elif seat.absence == Absence.RESIGNED and (turn := _last_turn_by_the_bot(change, seat)):
            # Otherwise resigning for a while would be a way never to be late.
            change.taken = TakenTurn(seat, turn, took=None)
        return_to_seat(change, seat)


def return_to_seat(change: Change, seat: Seat) -> None:
    """Its owner takes it back from the bot, or is given it back by a ruling."""
    owner = who(seat.index)
    text = f"A moderator gave the seat back to {owner}." if change.ruling else f"{owner} came back."
    _take_from_bot(change, seat, Event("returned", text, {"seat": seat.index}))


def take_over(change: Change, seat: Seat, substitute: User) -> None:
    """The substitute gets the hand, and none of the former owner's notes, misses or spent time."""
    former, table = seat.user, change.table
    assert former is not None
    check_may_sit(substitute)
    Substitution.objects.create(
        table=table, seat=seat.index, former=former, absence=seat.absence, version=table.version
    )
    if not seat.muted:
        outbox.tell(former, table, topics.replaced, reason=change.ruling.reason if change.ruling else "")
    clear_pad(seat)
    seat.user, seat.misses, seat.muted = substitute, 0, False
    refill(change, seat, bank_too=not table.substitutions.filter(former=substitute).exists())
    seat.taken_at_version = table.version + 1
    text = f"{who(seat.index)} took over the seat as a substitute."
    if change.ruling:
        text = f"A moderator seated {who(seat.index)} as a substitute."
    _take_from_bot(change, seat, Event("substituted", text, {"seat": seat.index}))


def _last_turn_by_the_bot(change: Change, seat: Seat) -> int | None:
    made = change.table.moves.filter(seat=seat.index, source=Source.BOT, version__gt=seat.moved_at_version)
    return made.values_list("turn", flat=True).last()


def _is_holding_up_the_bot(change: Change, seat: Seat) -> bool:
    """Back for a second time in one turn. With a full clock each time, that turn need never end."""
    if not seat.owed or change.table.status != Status.RUNNING:
        return False
    return change.table.log.filter(kind="returned", facts__seat=seat.index, at__gt=seat.owed_since).exists()


def _take_from_bot(change: Change, seat: Seat, event: Event) -> None:
    change.actor = None if change.ruling else seat
    seat.bot, seat.absence, seat.token = "", "", new_token()
    keep_time(change, seat)
    seat.save()
    if change.table.pause == Pause.DESERTED:
        pauses.resume(change)
    elif seat.owed and change.table.status == Status.RUNNING:
        change.called.append(seat)
    change.publish(Cause.HANDOVER, [event])
