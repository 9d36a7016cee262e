"""Games and moves per day. Neither has an index on its time, which every move would pay for."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from typing import TypeVar

from django.db.models import Count, Exists, Model, OuterRef, Q, QuerySet
from django.utils import timezone

from portal.history.models import Outcome
from portal.play.models import IN_PLAY, Move, Status, Table

DAYS = 14

Row = TypeVar("Row", bound=Model)


@dataclass(frozen=True)
class Day:
    date: date
    started: int
    finished: int
    moves: int


@dataclass(frozen=True)
class Activity:
    days: list[Day]
    """Newest first."""

    @property
    def most_moves(self) -> int:
        return max(day.moves for day in self.days)

    @property
    def started(self) -> int:
        return sum(day.started for day in self.days)

    @property
    def finished(self) -> int:
        return sum(day.finished for day in self.days)

    @property
    def moves(self) -> int:
        return sum(day.moves for day in self.days)


def activity() -> Activity:
    """By the days of the active time zone, without imported games."""
    first = timezone.localdate() - timedelta(days=DAYS - 1)
    dates = [first + timedelta(days=number) for number in range(DAYS + 1)]
    midnights = [timezone.make_aware(datetime.combine(each, time())) for each in dates]

    ended = Outcome.objects.filter(ended_at__gte=midnights[0])
    # A game that started lately is still in play, or ended lately.
    recent = Table.objects.filter(Q(status__in=IN_PLAY) | Q(pk__in=ended.values("table")))
    finished = ended.filter(Exists(_its_table().filter(status=Status.FINISHED, imported=False)))
    columns = (
        _per_day(recent, "started_at", midnights),
        _per_day(finished, "ended_at", midnights),
        _per_day(_moves_since(midnights[0]), "made_at", midnights),
    )
    return Activity([Day(*figures) for figures in zip(dates[:-1], *columns, strict=True)][::-1])


def _moves_since(moment: datetime) -> QuerySet[Move]:
    """Ids rise with time, so the database reads back only as far as the last move before then.

    An imported move has a new id and an old time.
    """
    played_here = Move.objects.filter(Exists(_its_table().filter(imported=False)))
    earlier = played_here.filter(made_at__lt=moment).order_by("-pk").values_list("pk", flat=True)
    return played_here.filter(pk__gt=earlier.first() or 0)


def _its_table() -> QuerySet[Table]:
    return Table.objects.filter(pk=OuterRef("table"))


def _per_day(rows: QuerySet[Row], field: str, midnights: list[datetime]) -> list[int]:
    counts = {
        f"day_{number}": Count("pk", filter=Q((f"{field}__gte", start), (f"{field}__lt", end)))
        for number, (start, end) in enumerate(pairwise(midnights))
    }
    counted = rows.aggregate(**counts)
    return [counted[name] for name in counts]
