"""An ended game as the archive, a profile and the spreadsheet tell it."""

from dataclasses import dataclass
from functools import cached_property

from django.db import models
from django.db.models import Prefetch, QuerySet

from portal.accounts.models import User
from portal.history.models import Outcome, Part, Role
from portal.play.models import Seat, Status, Table


class Verdict(models.TextChoices):
    WON = "won"
    LOST = "lost"
    LEFT = "left"
    ABANDONED = "abandoned"
    SUBSTITUTED = "substituted"
    SOLO = "solo"


@dataclass(frozen=True)
class SeatLine:
    seat: Seat
    parts: list[Part]
    """Of whoever began there, and then of a substitute."""

    @property
    def place(self) -> int | None:
        return self.parts[0].place

    @property
    def score(self) -> int | None:
        return self.parts[0].score

    @property
    def remark(self) -> str:
        first = self.parts[0]
        if first.user and first.user_id != self.seat.user_id:
            return f"for {first.user.username}"
        return "left" if first.role == Role.LEFT else ""

    @property
    def name(self) -> str:
        return f"{self.seat.name} ({self.remark})" if self.remark else self.seat.name


@dataclass(frozen=True)
class GameLine:
    outcome: Outcome
    player: User | None
    """Whose result and rating it shows."""

    @property
    def table(self) -> Table:
        return self.outcome.table

    @property
    def abandoned(self) -> bool:
        return self.table.status == Status.ABANDONED

    @cached_property
    def seats(self) -> list[SeatLine]:
        """The best placed first."""
        parts = self.outcome.parts.all()
        lines = [
            SeatLine(seat, [part for part in parts if part.seat == seat.index])
            for seat in self.table.seats.all()
        ]
        return sorted(lines, key=lambda line: line.place or 0)

    @cached_property
    def part(self) -> Part | None:
        parts = self.outcome.parts.all()
        return next((part for part in parts if self.player and part.user_id == self.player.pk), None)

    @property
    def verdict(self) -> Verdict | None:
        if self.part is None:
            return None
        if self.part.role == Role.LEFT:
            return Verdict.LEFT
        if self.abandoned:
            return Verdict.ABANDONED
        if self.table.players == 1:
            return Verdict.SOLO
        if self.part.won:
            return Verdict.WON
        return Verdict.SUBSTITUTED if self.part.role == Role.SUBSTITUTE else Verdict.LOST


def newest_first(outcomes: QuerySet[Outcome]) -> QuerySet[Outcome]:
    return outcomes.order_by("-ended_at", "-pk")


def lines_of(outcome_ids: list[int], player: User | None) -> list[GameLine]:
    """Newest first, in three queries. The games are chosen beforehand, so that only these are read whole."""
    outcomes = (
        Outcome.objects.filter(pk__in=outcome_ids)
        .select_related("table")
        .defer("chart", "table__snapshot", "table__result")
        .prefetch_related(
            Prefetch("parts", Part.objects.select_related("user")),
            Prefetch("table__seats", Seat.objects.select_related("user")),
        )
    )
    return [GameLine(outcome, player) for outcome in newest_first(outcomes)]
