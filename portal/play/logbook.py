"""The log, as one reader may see it."""

from dataclasses import dataclass

from games.kit.events import plain_text
from portal.play.models import LogLine, LogLineQuerySet, Table
from portal.play.sights import Sitting

MOST_NEWS = 12
VERSIONS_TO_A_PAGE = 200


@dataclass(frozen=True)
class News:
    """What happened since a seat's last move: the latest lines, and how many came before them."""

    lines: list[LogLine]
    earlier: int

    @property
    def count(self) -> int:
        return len(self.lines) + self.earlier

    @property
    def ruling(self) -> list[LogLine]:
        """The latest thing that was done for a stated reason, and that reason."""
        versions = [line.version for line in self.lines if line.kind == "reason"]
        return [line for line in self.lines if line.version in versions[-1:]]

    @property
    def pins(self) -> dict[str, int]:
        """For each place on the board that changed, the number of the last line about it."""
        return {line.spot: number for number, line in enumerate(self.lines, 1) if line.spot}


def readable(sitting: Sitting) -> LogLineQuerySet:
    lines = LogLine.objects.filter(table=sitting.table, version__lte=sitting.table.version)
    return lines.read_by(sitting.index)


def news(sitting: Sitting, most: int = MOST_NEWS, after: int | None = None) -> News:
    if sitting.seat is None:
        return News([], 0)
    after = sitting.seat.moved_at_version if after is None else after
    since = readable(sitting).filter(version__gt=after, undone=False)
    since = since.exclude(kind="undone")
    lines = list(since.reverse()[:most])[::-1]
    return News(lines, since.count() - most if len(lines) == most else 0)


def why_abandoned(table: Table, names: list[str]) -> str:
    line = table.log.filter(kind="abandoned").last()
    return plain_text(line.text, names) if line else ""


def page_after(sitting: Sitting, version: int) -> tuple[list[LogLine], int | None]:
    """Lines after a version, and where the next page starts. Pages go by version, which is public."""
    end = version + VERSIONS_TO_A_PAGE
    lines = list(readable(sitting).filter(version__gt=version, version__lte=end))
    return lines, end if end < sitting.table.version else None
