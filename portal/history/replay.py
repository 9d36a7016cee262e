"""A game as it stood after one of its moves, worked out for one reader."""

import logging
from copy import copy
from dataclasses import dataclass
from functools import cached_property

from games.kit import Board
from games.kit.briefing import plain_facts
from games.kit.running.match import Match, Sight
from portal.history.rounds import rounds_of
from portal.play import frames, logbook
from portal.play.faults import RulesFault, rules_at_work
from portal.play.models import Seat, Status, Table, tell_apart
from portal.play.previews import board_with
from portal.play.sights import Sitting

logger = logging.getLogger(__name__)


@dataclass
class Replay:
    reader: Sitting
    wanted_move: int | None = None
    """By default, the start of a game that is over and the latest move of any other."""
    wanted_seat: int | None = None
    """From 0. It is heeded only once the game is finished, when no secret is left."""
    shows_secrets: bool = False
    """For a moderator whose look is on record: any seat may be wanted."""

    @property
    def table(self) -> Table:
        return self.reader.table

    @property
    def is_finished(self) -> bool:
        return self.table.status == Status.FINISHED

    @cached_property
    def _versions(self) -> list[int]:
        standing = self.table.moves.filter(undone=False, version__lte=self.table.version)
        return list(standing.values_list("version", flat=True))

    @property
    def last(self) -> int:
        return len(self._versions)

    @property
    def move(self) -> int:
        if self.wanted_move is None:
            return 0 if self.is_finished else self.last
        return min(self.wanted_move, self.last)

    @property
    def previous(self) -> int:
        return max(self.move - 1, 0)

    @property
    def following(self) -> int:
        return min(self.move + 1, self.last)

    @property
    def seat(self) -> int | None:
        """Whose knowledge is shown."""
        if (self.is_finished or self.shows_secrets) and self.wanted_seat in range(self.table.players):
            return self.wanted_seat
        return self.reader.index

    @cached_property
    def rounds(self) -> dict[int, int]:
        return rounds_of(self.table, self._versions)

    @cached_property
    def snapshot(self) -> bytes:
        return frames.after(self.table, self.version) if self.move else frames.at_start(self.table)

    @cached_property
    def version(self) -> int:
        return self._versions[self.move - 1] if self.move else frames.first_version(self.table)

    @cached_property
    def position(self) -> "Position | None":
        """None if the rules cannot show it. That is no reason to pause a game that has gone past it."""
        try:
            with rules_at_work():
                match = Match.load(self.table.game, self.snapshot)
                sight = Sight(self.table.game, self.seat, match.view(self.seat), decision=None)
                return Position(sight, match.stage(), match.owing())
        except RulesFault as fault:
            logger.error("Table %s cannot show move %s.", self.table.pk, self.move, exc_info=fault.__cause__)
            return None

    @cached_property
    def sitting(self) -> Sitting:
        """With the people who sat there then, and nothing of how they stand today."""
        seats = []
        for seat, name in zip(self.reader.seats, self.reader.names_at(self.version), strict=True):
            then = copy(seat)
            then.user, then.guest, then.absence, then.owed_since = None, name, "", None
            seats.append(then)
        return Sitting(self.table, tell_apart(seats), None if self.seat is None else seats[self.seat])

    @cached_property
    def audience(self) -> Sitting:
        """For the log, in which only the reader is "you"."""
        return (
            self.sitting if self.seat == self.reader.index else Sitting(self.table, self.sitting.seats, None)
        )

    @property
    def awaited(self) -> list[Seat]:
        return [self.sitting.seats[index] for index in self.position.owing] if self.position else []

    @cached_property
    def board(self) -> Board | None:
        return board_with(self.position.sight, "") if self.position else None

    @property
    def context(self) -> dict[str, object]:
        """What the templates of a board expect."""
        return {
            "page": self,
            "sitting": self.sitting,
            "table": self.table,
            "game": self.table.game,
            "board": self.board.drawing if self.board else None,
            "looking_back": True,
        }

    @property
    def plain_view(self) -> object:
        return self.position and plain_facts(self.position.sight.view, self.sitting.names.__getitem__)

    @cached_property
    def news(self) -> logbook.News:
        """What the move did, after whatever else had happened since the one before."""
        since = self._versions[self.move - 2] if self.move > 1 else self.version - 1
        lines = logbook.readable(self.sitting).filter(version__gt=since, version__lte=self.version)
        return logbook.News(
            list(lines.filter(undone=False).exclude(kind__in=("undone", "reason"))), earlier=0
        )


@dataclass(frozen=True)
class Position:
    sight: Sight
    stage: str
    owing: list[int]
