"""Which moderators may handle a report."""

from collections.abc import Sequence

from portal.accounts.models import User
from portal.moderation.models import Report
from portal.moderation.people.authority import why_out_of_reach
from portal.moderation.powers import is_impartial, moderators
from portal.moderation.reports.subjects import Subject


def readers_of(report: Report) -> list[User]:
    return [each for each in moderators() if Report.objects.for_moderator(each).contains(report)]


def deciders_of(report: Report) -> list[User]:
    """Whoever made the report, or imposed what it appeals against, decides only if nobody else can."""
    readers = readers_of(report)
    if report.appealed:
        readers = [each for each in readers if not why_out_of_reach(each, report.reporter)] or readers
    involved = (report.reporter_id, report.appealed.moderator_id if report.appealed else None)
    return [each for each in readers if each.pk not in involved] or readers


def stranded(reports: Sequence[Report]) -> set[int]:
    """The ids of those that are open, and that no moderator may read."""
    ids = {report.pk for report in reports if not report.resolved_at}
    for moderator in moderators():
        ids -= set(Report.objects.for_moderator(moderator).filter(pk__in=ids).values_list("pk", flat=True))
    return ids


def would_be_stranded(subject: Subject) -> bool:
    others = (each for each in moderators() if each != subject.person)
    return not any(subject.table is None or is_impartial(each, subject.table) for each in others)
