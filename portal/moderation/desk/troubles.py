"""Tables that are not getting on by themselves."""

from datetime import timedelta
from enum import StrEnum

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, Value, When
from django.utils import timezone

from portal.play.models import IN_PLAY, Pause, Seat, Status, Table
from portal.play.outages import counted_until
from portal.site.durations import rough_span

LONG_WAIT = timedelta(days=7)
# The caretaker waits up to an hour for a mailbox that does not answer.
LONG_OVERDUE = timedelta(hours=2)
LONG_THOUGHT = timedelta(minutes=5)


class Stall(StrEnum):
    DESERTED = "All its players have left"
    HELD = "Paused by a moderator"
    OVERDUE = f"A deadline passed over {rough_span(LONG_OVERDUE)} ago"
    BOT = f"A bot has not moved for over {rough_span(LONG_THOUGHT)}"
    NEGLECTED = f"No clock, and a turn has taken over {rough_span(LONG_WAIT)}"


def broken() -> QuerySet[Table]:
    return Table.objects.filter(status=Status.PAUSED, pause=Pause.FAULT)


def stalled() -> QuerySet[Table]:
    in_play = Table.objects.filter(status__in=IN_PLAY)
    return in_play.alias(stall=stall()).filter(~Q(stall=""))


def stall() -> Case:
    """A table's `Stall`, or an empty text."""
    now = timezone.now()
    counted = counted_until(now)
    seats = Seat.objects.filter(table=OuterRef("pk"))
    people = seats.filter(bot="")

    overdue = Exists(people.filter(deadline__lt=counted - LONG_OVERDUE))
    # A bot that has just been handed an old turn is not late.
    idle_bot = Exists(seats.exclude(bot="").filter(owed_since__lt=now - LONG_THOUGHT))
    slow = people.filter(owed_since__lt=counted - LONG_WAIT)
    is_away = Q(user__away_from__lte=now, user__away_until__gt=now)
    has_company = Exists(Seat.objects.filter(table=OuterRef("table"), bot="").exclude(pk=OuterRef("pk")))
    return Case(
        When(status=Status.PAUSED, pause=Pause.DESERTED, then=Value(Stall.DESERTED.value)),
        When(status=Status.PAUSED, pause=Pause.MODERATOR, then=Value(Stall.HELD.value)),
        When(~Q(status=Status.RUNNING), then=Value("")),
        When(overdue, then=Value(Stall.OVERDUE.value)),
        When(Q(changed_at__lt=now - LONG_THOUGHT) & idle_bot, then=Value(Stall.BOT.value)),
        When(
            Q(move_seconds=None) & Exists(slow.exclude(is_away).filter(has_company)),
            then=Value(Stall.NEGLECTED.value),
        ),
        default=Value(""),
    )
