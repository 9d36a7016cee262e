"""How a reported table stood, and how it stands. It is only what a spectator would see."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from portal.moderation.models import Report
from portal.play.models import LogLine, Status
from portal.play.sights import Sitting

_LOG_LINES = 12


@dataclass(frozen=True)
class Wait:
    name: str
    since: datetime
    length: timedelta


@dataclass(frozen=True)
class Scene:
    status: str
    stage: str
    waits: list[Wait]


def when_reported(report: Report, sitting: Sitting) -> Scene:
    names = sitting.names_at(report.version or 0)
    awaited = [(names[index], datetime.fromisoformat(since)) for index, since in report.awaited]
    return _scene(report.status, report.stage, awaited, report.made_at)


def at_present(sitting: Sitting) -> Scene:
    awaited = [(seat.name, seat.owed_since) for seat in sitting.seats if seat.owed_since]
    return _scene(sitting.table.status, sitting.table.stage, awaited, timezone.now())


def log_before(report: Report) -> list[LogLine]:
    lines = LogLine.objects.read_by(None).filter(table=report.table_id, version__lte=report.version or 0)
    return list(lines.reverse()[:_LOG_LINES])[::-1]


def _scene(status: str, stage: str, awaited: list[tuple[str, datetime]], at: datetime) -> Scene:
    waits = [Wait(name, since, at - since) for name, since in awaited if status == Status.RUNNING]
    return Scene(status.capitalize(), stage, waits)
