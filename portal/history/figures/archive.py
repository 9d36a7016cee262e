"""Choosing games from the archive."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from portal.accounts.models import User
from portal.history.figures.game_lines import Verdict, newest_first
from portal.history.figures.readers import outcomes_for
from portal.history.models import Outcome, Role
from portal.play.models import Status

_FINISHED = Q(outcome__table__status=Status.FINISHED)
PARTS_WITH = {
    Verdict.WON: _FINISHED & Q(won=True),
    Verdict.LOST: _FINISHED & Q(won=False, role=Role.STAYED, outcome__table__players__gt=1),
    Verdict.LEFT: Q(role=Role.LEFT),
    Verdict.ABANDONED: Q(outcome__table__status=Status.ABANDONED),
}


@dataclass(frozen=True)
class Search:
    game: str = ""
    player: User | None = None
    result: Verdict | None = None
    """The player's."""
    since: date | None = None
    until: date | None = None
    """Both days are included, in the active time zone."""

    def outcomes(self, reader: User | None) -> QuerySet[Outcome]:
        found = outcomes_for(reader)
        if self.game:
            found = found.filter(table__slug=self.game)
        if self.player:
            parts = self.player.parts.filter(PARTS_WITH[self.result] if self.result else Q())
            found = found.filter(pk__in=parts.values("outcome"))
        if self.since:
            found = found.filter(ended_at__gte=_start_of(self.since))
        if self.until:
            found = found.filter(ended_at__lt=_start_of(self.until + timedelta(days=1)))
        return newest_first(found)

    def ids(self, reader: User | None) -> QuerySet[Outcome, int]:
        return self.outcomes(reader).values_list("pk", flat=True)


def _start_of(day: date) -> datetime:
    return datetime.combine(day, time.min, timezone.get_current_timezone())
