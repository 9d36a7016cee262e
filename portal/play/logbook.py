"""The log, as one reader may see it."""

from dataclasses import dataclass
from datetime import datetime
from functools import cache, cached_property
from itertools import takewhile
from typing import NamedTuple

from django.db.models import Count, QuerySet

from games.kit.events import plain_text, who
from portal.play.models import LogLine, LogLineQuerySet, Table
from portal.play.models.records import bit_of
from portal.play.sights import Sitting
from portal.site.statements import Blank, Statement

MOST_NEWS = 30
_NEWS_IN_SIGHT = 5
_LATEST = 30
VERSIONS_TO_A_PAGE = 200


@dataclass(slots=True)
class Line:
    """What a page shows of a `LogLine`."""

    version: int
    kind: str
    text: str
    audience: int | None
    undone: bool
    at: datetime


class NewsLine(NamedTuple):
    number: int
    line: LogLine
    pin: int | None
    """The number on its place, which is that of the last line about the place."""


@dataclass(frozen=True)
class News:
    """What happened since a seat's last move: the latest lines, and how many came before them."""

    lines: list[LogLine]
    earlier: int
    reader: int | None = None

    @property
    def count(self) -> int:
        return len(self.lines) + self.earlier

    @cached_property
    def older(self) -> list[NewsLine]:
        """Folded away, up to the first that names the reader. One line is not worth a fold."""
        own = None if self.reader is None else who(self.reader)
        early = self._numbered[:-_NEWS_IN_SIGHT]
        older = list(takewhile(lambda each: not (own and own in each.line.text), early))
        return older if len(older) > 1 else []

    @property
    def newer(self) -> list[NewsLine]:
        return self._numbered[len(self.older) :]

    @cached_property
    def _numbered(self) -> list[NewsLine]:
        return [NewsLine(number, line, self.pins.get(line.spot)) for number, line in enumerate(self.lines, 1)]

    @cached_property
    def ruling(self) -> list[LogLine]:
        """The latest thing that was done for a stated reason, and that reason."""
        versions = [line.version for line in self.lines if line.kind == "reason"]
        return [line for line in self.lines if line.version in versions[-1:]]

    @cached_property
    def pins(self) -> dict[str, int]:
        """For each place on the board that changed, the number of the last line about it."""
        return {line.spot: number for number, line in enumerate(self.lines, 1) if line.spot}


def readable(sitting: Sitting) -> LogLineQuerySet:
    return _up_to(sitting.table.pk, sitting.table.version).read_by(sitting.index)


def latest(sitting: Sitting) -> list[Line]:
    """Newest first."""
    return [Line(*row) for row in _latest(**_reader(sitting))]


def news(sitting: Sitting, most: int = MOST_NEWS, after: int | None = None) -> News:
    if sitting.seat is None:
        return News([], 0)
    after = sitting.seat.moved_at_version if after is None else after
    lines = _news(most)(**_reader(sitting), after=after)[::-1]
    counted = sum(_count_of_news(**_reader(sitting), after=after)) if len(lines) == most else 0
    return News(lines, max(counted - most, 0), sitting.index)


def why_abandoned(table: Table, names: list[str]) -> str:
    line = table.log.filter(kind="abandoned").last()
    return plain_text(line.text, names) if line else ""


def page_after(sitting: Sitting, version: int) -> tuple[list[LogLine], int | None]:
    """Lines after a version, and where the next page starts. Pages go by version, which is public."""
    end = version + VERSIONS_TO_A_PAGE
    lines = list(readable(sitting).filter(version__gt=version, version__lte=end))
    return lines, end if end < sitting.table.version else None


def _up_to(table: int | Blank, version: int | Blank) -> LogLineQuerySet:
    return LogLine.objects.filter(table=table, version__lte=version)


def _reader(sitting: Sitting) -> dict[str, int]:
    """Fills the blanks of `_for_a_reader`."""
    return {"table": sitting.table.pk, "version": sitting.table.version, "bit": bit_of(sitting.index)}


def _for_a_reader() -> LogLineQuerySet:
    return _up_to(Blank("table"), Blank("version")).reaching(Blank("bit"))


def _since() -> LogLineQuerySet:
    return _for_a_reader().filter(version__gt=Blank("after"), undone=False).exclude(kind="undone")


@Statement
def _latest() -> QuerySet[LogLine, tuple[int, str, str, int | None, bool, datetime]]:
    newest_first = _for_a_reader().reverse()
    return newest_first.values_list("version", "kind", "text", "audience", "undone", "at")[:_LATEST]


@cache
def _news(most: int) -> Statement[LogLine, LogLine]:
    return Statement(lambda: _since().reverse()[:most])


@Statement
def _count_of_news() -> QuerySet[LogLine, int]:
    return _since().order_by().values("table").annotate(lines=Count("pk")).values_list("lines", flat=True)
