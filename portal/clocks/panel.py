"""What the table page says about time, absence and proposals."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from django.utils import timezone

from portal.clocks import open_proposal
from portal.clocks.models import Proposal
from portal.clocks.motions import motion_of
from portal.play.bulletin import bulletin
from portal.play.models import Absence, Seat
from portal.play.outages import counted_until
from portal.play.sights import Sitting
from portal.play.timekeeping import PATIENCE, clock_of, is_neglected, quiet_hours
from portal.play.timing.calendar import QuietHours
from portal.site.durations import local_moment


@dataclass
class ClockPanel:
    sitting: Sitting
    seat: Seat
    pause_days = (1, 2, 3, 7, 14, 30)
    patience = PATIENCE

    @cached_property
    def _counted_until(self) -> datetime:
        return counted_until(timezone.now()) if bulletin().halted else timezone.now()

    @cached_property
    def proposal(self) -> Proposal | None:
        return open_proposal.standing_proposal(self.sitting.table)

    @property
    def motion(self) -> str:
        assert self.proposal is not None
        return open_proposal.as_a_sentence(self.proposal, self.sitting.seats)

    @property
    def remarks(self) -> list[str]:
        assert self.proposal is not None
        remarks = open_proposal.remarks_for(self.seat, self.proposal)
        until = local_moment(open_proposal.silence_ends(self.proposal))
        silent = (seat for seat in self.undecided if open_proposal.is_silent(self.proposal, seat))
        return remarks + [
            f"If {seat.name} neither answers nor moves by {until}, that counts as consent." for seat in silent
        ]

    @property
    def leads_to(self) -> int | None:
        return motion_of(self.proposal).leads_to() if self.proposal else None

    @property
    def undecided(self) -> list[Seat]:
        return open_proposal.undecided(self.proposal, self.sitting.seats) if self.proposal else []

    @property
    def vacant(self) -> list[Seat]:
        """Those for which the reader may invite a substitute."""
        if self.seat.absence == Absence.REMOVED:
            return []
        seats = self.sitting.seats if self.seat.is_present else [self.seat]
        return [seat for seat in seats if seat.absence]

    @property
    def neglected(self) -> Seat | None:
        table, now = self.sitting.table, self._counted_until
        late = (seat for seat in self.sitting.others if is_neglected(table, clock_of(seat, table).at(now)))
        return next(late, None) if self.seat.is_present else None

    @property
    def bank(self) -> timedelta:
        return clock_of(self.seat, self.sitting.table).at(self._counted_until).bank

    @property
    def quiet(self) -> QuietHours | None:
        clock = clock_of(self.seat, self.sitting.table)
        return clock.calendar.quiet if clock.since else quiet_hours(self.seat, self.sitting.table)
