"""Everything that the table page shows, worked out for one reader."""

from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from django.utils import timezone

from games.kit import Board, Decision, Hint, IllegalMove
from games.kit.briefing import plain_facts
from games.kit.running.match import Preview, Sight
from portal.play import hints, logbook
from portal.play.bulletin import bulletin
from portal.play.faults import RulesFault
from portal.play.models import Seat, Status, slowest
from portal.play.orders.drafting import Drafted, drafted
from portal.play.orders.showing import Docket, docket_of
from portal.play.pauses import why_paused
from portal.play.previews import board_with, preview
from portal.play.refusals import CannotUndo
from portal.play.sights import Sitting, Standing
from portal.play.undo import move_to_undo
from portal.play.waiting import Waiting
from portal.site.durations import time_left


@dataclass
class TablePage:
    sitting: Sitting
    sight: Sight | None
    waiting: Waiting
    draft: str = ""
    problem: str = ""
    """Why the last thing the player tried was refused."""
    is_suggested: bool = False
    """The draft is a bot's."""

    @property
    def decision(self) -> Decision | None:
        return self.sight.decision if self.sight else None

    @property
    def paused(self) -> str:
        return why_paused(self.sitting.table)

    @cached_property
    def stamp(self) -> str:
        """Differs whenever the page would. `delivery.js` reads its first two words."""
        move_by = self.timed and self.timed.move_by
        clock = f"{move_by.timestamp()} {time_left(move_by - timezone.now())}" if move_by else ""
        reader = self.sitting.seat and self.sitting.seat.user
        people = crc32(repr((self.sitting.names, reader and reader.has_unread_sanction)).encode())
        around = f"{self.waiting.count} {self.next_table} {bulletin().stamp}"
        orders = self.sitting.seat.order_changes if self.sitting.seat else 0
        return f"{self.sitting.table.version} {orders} {people} {clock} {around}"

    @property
    def question_key(self) -> str:
        """Differs when a screen reader should hear the prompt again: not for every move of the others."""
        seat, status = self.sitting.seat, self.sitting.table.status
        if seat is None:
            return f"{status} {[each.index for each in self.awaited]}"
        return f"{status} {seat.step} {seat.moved_at_version} {seat.owed} {seat.absence}"

    @cached_property
    def awaited(self) -> list[Seat]:
        return [seat for seat in self.sitting.seats if seat.owed]

    @cached_property
    def timed(self) -> Seat | None:
        """The seat whose deadline the page shows."""
        seat = self.sitting.seat
        return seat if seat and seat.owed else slowest(self.awaited)

    @property
    def next_table(self) -> int | None:
        return next((each for each in self.waiting.table_ids if each != self.sitting.table.pk), None)

    @cached_property
    def board(self) -> Board | None:
        is_playing = self.sitting.seat and self.sitting.table.status == Status.RUNNING
        orders = [shown.order for shown in self.docket.standing] if self.docket else []
        return board_with(self.sight, self.draft if is_playing else "", orders) if self.sight else None

    @cached_property
    def docket(self) -> Docket | None:
        return docket_of(self.sitting, self.sight)

    @cached_property
    def drafted(self) -> Drafted | None:
        """The standing order that is being put together."""
        return drafted(self.sitting, self.sight, self.draft, self.board.move if self.board else "")

    @property
    def may_suggest(self) -> bool:
        table, seat = self.sitting.table, self.sitting.seat
        is_playing = table.status == Status.RUNNING and seat is not None and seat.is_present
        return table.practice and is_playing and bool(self.decision and self.decision.owed)

    @property
    def hint(self) -> Hint | None:
        return self.board.hint if self.board and self.decision and not self.drafted else None

    @property
    def hint_is_new(self) -> bool:
        return self.hint is not None and hints.is_new(self.hint, self.sitting)

    @property
    def board_failed(self) -> bool:
        return self.board is None and self.sitting.table.game.board is not None

    @property
    def plain_view(self) -> object:
        """For a game that draws no board."""
        return plain_facts(self.sight.view, self.sitting.names.__getitem__) if self.sight else None

    @cached_property
    def pending(self) -> Preview | None:
        """The move that the red button would send."""
        text = (self.board and self.board.move) or self.draft
        if self.drafted or not (text and self.sight and self.decision):
            return None
        try:
            return preview(self.sight, text)
        except IllegalMove:
            return None

    @property
    def send_label(self) -> str:
        if self.board and self.board.label and (self.board.move or not self.pending):
            return self.board.label
        return f"Confirm: {self.pending.move}" if self.pending else ""

    @cached_property
    def why_no_undo(self) -> str:
        assert self.sitting.seat is not None
        try:
            move_to_undo(self.sitting.table, self.sitting.seat.index)
        except CannotUndo as refusal:
            return str(refusal)
        except RulesFault:
            pass  # Pressing Undo meets the same fault, and pauses the table.
        return ""

    @cached_property
    def news(self) -> logbook.News:
        return logbook.news(self.sitting)

    @cached_property
    def log(self) -> list[logbook.Line]:
        """Newest first."""
        return logbook.latest(self.sitting)

    @property
    def standings(self) -> list[Standing]:
        return self.sitting.standings
