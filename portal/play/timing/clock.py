"""One seat's clock. A turn spends its own time first, and then the bank, which lasts for the game."""

from datetime import datetime, timedelta
from enum import IntEnum

from msgspec import Struct
from msgspec.structs import replace

from portal.play.timing.calendar import Calendar, QuietHours, Span

_NOTHING = timedelta()
_TURNS_KEPT = 20
_REMIND_WITH = 1 / 4


class Reminded(IntEnum):
    NOT_YET = 0
    OF_THE_DEADLINE = 1
    OF_THE_BANK = 2


class Clock(Struct, frozen=True):
    full: timedelta
    """The time per move."""
    bank: timedelta = _NOTHING
    left: timedelta = _NOTHING
    since: datetime | None = None
    """When `left` and `bank` were read. None while the clock stands."""
    turn: int | None = None
    """The turn that `left` belongs to."""
    calendar: Calendar = Calendar()
    reminded: Reminded = Reminded.NOT_YET
    earlier: tuple[tuple[int, timedelta], ...] = ()
    """Recent turns with what they had left, for when an undo returns to one."""
    forfeited: bool = False
    """A moderator has given this turn to the caretaker, whatever time is left."""
    extra: timedelta = _NOTHING
    """What a moderator has added to this turn."""

    @property
    def due(self) -> datetime | None:
        """When the turn's own time is up."""
        return self._when_spent(self.left)

    @property
    def deadline(self) -> datetime | None:
        """When the bank is empty too. Even a clock that is empty already waits out a vacation."""
        if self.forfeited:
            return self.since
        deadline, vacation = self._when_spent(self.left + self.bank), self.calendar.vacation
        if deadline and vacation and deadline == self.since and vacation.start <= deadline < vacation.end:
            return vacation.end
        return deadline

    @property
    def reminder(self) -> datetime | None:
        if self.reminded is Reminded.NOT_YET:
            return self._when_spent(self.left - self.full * _REMIND_WITH)
        return self.due if self.reminded is Reminded.OF_THE_DEADLINE and self.bank else None

    @property
    def is_low(self) -> bool:
        return self.left < self.full * _REMIND_WITH

    def at(self, now: datetime) -> "Clock":
        """The same clock, read at a later instant."""
        if self.since is None or now <= self.since:
            return self
        spent = self.calendar.between(self.since, now)
        overdrawn = max(spent - self.left, _NOTHING)
        return replace(
            self, left=max(self.left - spent, _NOTHING), bank=max(self.bank - overdrawn, _NOTHING), since=now
        )

    def stopped(self, now: datetime) -> "Clock":
        return replace(self.at(now), since=None)

    def running(self, now: datetime, vacation: Span | None) -> "Clock":
        """Time up to now has counted as it did. From now on, this vacation is the one that does not."""
        read = self.at(now)
        return replace(read, since=read.since or now, calendar=Calendar(read.calendar.quiet, vacation))

    def excused(self, outage: Span | None) -> "Clock":
        """Excusing the same outage again changes nothing."""
        if outage is None or self.since is None or self.since >= outage.end:
            return self
        return replace(self.at(outage.start), since=outage.end)

    def after_reminding(self, now: datetime) -> "Clock":
        read = self.at(now)
        return replace(read, reminded=Reminded.OF_THE_DEADLINE if read.left else Reminded.OF_THE_BANK)

    def extended(self, extra: timedelta) -> "Clock":
        longer = replace(self, left=self.left + extra, extra=self.extra + extra)
        return replace(longer, reminded=Reminded.NOT_YET, forfeited=False)

    def filled(self, turn: int | None, quiet: QuietHours | None) -> "Clock":
        """A stopped clock, for a new turn. It keeps these quiet hours, or moving them could stall it."""
        return replace(self._switched(turn), left=self.full, calendar=Calendar(quiet))

    def turned_to(self, turn: int, quiet: QuietHours | None) -> "Clock":
        """A new turn is filled. One that comes again because of an undo has only what it had left."""
        left = dict(self.earlier).get(turn)
        return self.filled(turn, quiet) if left is None else replace(self._switched(turn), left=left)

    def _switched(self, turn: int | None) -> "Clock":
        earlier = dict(self.earlier)
        if self.turn is not None:
            earlier[self.turn] = self.left
        kept = tuple(each for each in earlier.items() if each[0] != turn)[-_TURNS_KEPT:]
        return replace(
            self, turn=turn, earlier=kept, reminded=Reminded.NOT_YET, forfeited=False, extra=_NOTHING
        )

    def _when_spent(self, amount: timedelta) -> datetime | None:
        return self.calendar.after(self.since, amount) if self.since else None
