"""What the page of a game that is over says beside its board."""

from dataclasses import dataclass
from functools import cached_property

import msgspec

from games.kit import listed
from portal.history.charts import Chart, Series, line_chart
from portal.history.models import Outcome, Part, Role
from portal.history.outcomes import why_unrated
from portal.history.review import Progress
from portal.play.sights import Sitting

_MOST_MARKS = 16
"""As many as can be read side by side on a phone."""


@dataclass
class Aftermath:
    sitting: Sitting
    outcome: Outcome

    @cached_property
    def parts(self) -> list[Part]:
        return list(self.outcome.parts.select_related("user").order_by("rank", "seat"))

    @property
    def rated(self) -> list[Part]:
        return [part for part in self.parts if part.gain is not None]

    @property
    def winners_by_staying(self) -> str:
        names = [part.user.username for part in self.parts if part.user and part.won and part.place != 1]
        return listed(names) if names else ""

    @property
    def why_unrated(self) -> str:
        has_bots = any(part.role == Role.BOT for part in self.parts)
        return why_unrated(self.sitting.table, has_bots) or "it was not played to the end"

    @cached_property
    def _progress(self) -> Progress | None:
        return msgspec.convert(self.outcome.chart, Progress | None, str_keys=True)

    @cached_property
    def chart(self) -> Chart | None:
        progress = self._progress
        if progress is None:
            return None
        series = [
            Series(seat.name, seat.index + 1, list(zip(progress.moves, scores, strict=True)))
            for seat, scores in zip(self.sitting.seats, zip(*progress.scores, strict=True), strict=True)
        ]
        marks: list[tuple[float, str]] = []
        for number, move in sorted(progress.rounds.items()):
            if not marks or move - marks[-1][0] >= progress.moves[-1] / _MOST_MARKS:
                marks.append((move, str(number)))
        return line_chart(series, marks)

    @property
    def figures(self) -> list[tuple[int, list[int]]]:
        """The chart's own, as rows of a move and the scores after it."""
        return list(zip(self._progress.moves, self._progress.scores, strict=True)) if self._progress else []
