"""What history keeps of a table as it changes."""

from django.dispatch import receiver

from portal.history.models import Turn
from portal.history.outcomes import record
from portal.play.changes import Cause, Change, table_changed
from portal.site import rows


@receiver(table_changed)
def record_ending(change: Change, **_: object) -> None:
    if change.table.started and change.table.is_over:
        record(change.table, change.seats, change.now)


@receiver(table_changed)
def record_turn(change: Change, **_: object) -> None:
    """A turn that is taken up again, as after an undo, counts as it first did unless it is then missed."""
    taken, table = change.taken, change.table
    if taken is None or taken.seat.user is None or sum(bool(seat.user_id) for seat in change.seats) < 2:
        return
    seconds = None if taken.took is None else max(round(taken.took.total_seconds()), 0)
    turn = Turn(
        table=table,
        user=taken.seat.user,
        number=taken.number,
        seconds=seconds,
        timed=bool(table.move_seconds),
    )
    rows.insert([turn], ignore_conflicts=True)
    if seconds is None:
        Turn.objects.filter(table=table, user=turn.user, number=turn.number).update(seconds=None)


@receiver(table_changed)
def forget_rewound_turns(change: Change, **_: object) -> None:
    if change.cause is not Cause.REWIND:
        return
    table = change.table
    moves = table.moves.filter(turn__isnull=False)
    last = table.moves.filter(undone=False).values_list("version", flat=True).last() or 0
    for seat in change.seats:
        own = moves.filter(seat=seat.index)
        whole = own.filter(undone=False).exclude(turn__in=own.filter(version__gt=last).values("turn"))
        formers = table.substitutions.filter(seat=seat.index).values_list("former", flat=True)
        turns = Turn.objects.filter(table=table, user__in=filter(None, [seat.user_id, *formers]))
        turns.exclude(number__in=whole.values("turn")).delete()
