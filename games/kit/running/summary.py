"""What a run of self-play comes to, as tables of plain text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from games.kit.running.selfplay import Record

Row = Sequence[str]


@dataclass
class _Tally:
    """Of one seat, or of several together."""

    played: int = 0
    wins: int = 0
    score: int = 0
    slowest: float = 0.0
    points: Counter[str] = field(default_factory=Counter)
    scoring: Counter[str] = field(default_factory=Counter)
    """For each score line, how often it was not 0."""

    def add(self, record: Record, seat: int) -> None:
        self.played += 1
        self.wins += record.result.places[seat] == 1
        self.score += record.result.scores[seat]
        self.slowest = max(self.slowest, record.slowest[seat])
        points: Counter[str] = Counter()
        for line in record.result.lines[seat]:
            points[line.label] += line.points
        self.points.update(points)
        self.scoring.update(label for label in points if points[label])

    def cells(self) -> Row:
        return _share(self.wins, self.played), self._mean(self.score), f"{1000 * self.slowest:.0f} ms"

    def cells_for(self, label: str) -> Row:
        return self._mean(self.points[label]), _share(self.scoring[label], self.played)

    def _mean(self, total: int) -> str:
        return f"{total / self.played:z.1f}"


class Summary:
    def __init__(self, levels: Sequence[str]) -> None:
        """A level for each seat."""
        self._levels = levels
        self._by_seat = [_Tally() for _ in levels]
        self._by_level = {level: _Tally() for level in levels}
        self._endings: Counter[str] = Counter()

    def add(self, record: Record) -> None:
        self._endings[record.result.reason] += 1
        for seat, level in enumerate(self._levels):
            self._by_seat[seat].add(record, seat)
            self._by_level[level].add(record, seat)

    def __str__(self) -> str:
        return "\n\n".join(_aligned(list(rows)) for rows in (self._seats(), self._lines(), self._ends()))

    def _seats(self) -> Iterator[Row]:
        yield "Seat", "Wins", "Mean score", "Slowest decision"
        for seat, level in enumerate(self._levels):
            yield f"{seat + 1} {level}", *self._by_seat[seat].cells()
        for level, tally in self._by_level.items():
            if self._levels.count(level) > 1:
                yield f"All {level}", *tally.cells()

    def _lines(self) -> Iterator[Row]:
        tallies = self._by_level.values()
        yield "Score line", *(head for level in self._by_level for head in (f"Mean, {level}", "Not 0"))
        for label in dict.fromkeys(label for tally in tallies for label in tally.points):
            yield label, *(cell for tally in tallies for cell in tally.cells_for(label))

    def _ends(self) -> Iterator[Row]:
        yield "Ending", "Games"
        for reason, count in self._endings.most_common():
            yield reason, _share(count, self._endings.total())


def _share(count: int, of: int) -> str:
    return f"{count} ({count / of:.1%})"


def _aligned(rows: Sequence[Row]) -> str:
    """Names to the left, and figures to the right."""
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join("  ".join([name.ljust(first), *map(str.rjust, cells, others)]) for name, *cells in rows)
