"""What the table page says about time, absence and proposals."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from django.utils import timezone

from portal.clocks import standing
from portal.clocks.models import Proposal
from portal.play.models import Seat
from portal.play.sights import Sitting
from portal.play.timekeeping import PATIENCE, clock_of, is_neglected, quiet_hours
from portal.play.timing.calendar import QuietHours


@dataclass
class ClockPanel:
    sitting: Sitting
    seat: Seat
    pause_days = (1, 2, 3, 7, 14, 30)
    patience = PATIENCE

    @cached_property
    def proposal(self) -> Proposal | None:
        return standing.standing_proposal(self.sitting.table)

    @property
    def motion(self) -> str:
        assert self.proposal is not None
        return standing.as_a_sentence(self.proposal, self.sitting.seats)

    @property
    def undecided(self) -> list[Seat]:
        return standing.undecided(self.proposal, self.sitting.seats) if self.proposal else []

    @property
    def is_alone(self) -> bool:
        return not any(seat.is_present for seat in self.sitting.others)

    @property
    def vacant(self) -> list[Seat]:
        """Those for which the reader may invite a substitute."""
        seats = self.sitting.seats if self.seat.is_present else [self.seat]
        return [seat for seat in seats if seat.absence]

    @property
    def neglected(self) -> Seat | None:
        table, now = self.sitting.table, timezone.now()
        late = (seat for seat in self.sitting.others if is_neglected(table, clock_of(seat, table).at(now)))
        return next(late, None) if self.seat.is_present else None

    @property
    def bank(self) -> timedelta:
        return clock_of(self.seat, self.sitting.table).at(timezone.now()).bank

    @property
    def quiet(self) -> QuietHours | None:
        clock = clock_of(self.seat, self.sitting.table)
        return clock.calendar.quiet if clock.since else quiet_hours(self.seat, self.sitting.table)
