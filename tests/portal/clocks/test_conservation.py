"""One long turn, across a change of the clocks, with everything that can happen to it in a random order."""

from datetime import UTC, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from portal.clocks import absence, proposals, vacations
from portal.clocks.motions import EndThePause, TakeAPause
from portal.clocks.tasks import sweep
from portal.moderation.tables import timing
from tests.portal.clocks.waiting import DAY, HOUR, SECOND, lines, take_turn, wait
from tests.portal.commands import manage

BERLIN = ZoneInfo("Europe/Berlin")
HOURS = 72
UNTIL_RESUMED = datetime.max.replace(tzinfo=UTC)


class Turn:
    """Does each thing on the site, and keeps its own account of ann's time, hour by hour."""

    def __init__(self, clock, table, ann, bob, mod, now, chance):
        self.clock, self.table, self.chance = clock, table, chance
        self.ann, self.bob, self.mod = ann, bob, mod
        self.now = self.leaves = self.returns = now
        self.hours_left = HOURS
        self.paused_until = None

    def counts(self, instant):
        return 7 <= instant.astimezone(BERLIN).hour < 23 and not self.leaves <= instant < self.returns

    def deadline(self):
        instant, hours = self.now, self.hours_left
        while hours:
            hours -= self.counts(instant)
            instant += HOUR
        return None if self.paused_until else instant

    def think(self):
        for _ in range(self.chance.randint(1, 15)):
            if self.hours_left > 1:
                self.hours_left -= self.counts(self.now) and not self.paused_until
                self.now += HOUR
        self.clock.move_to(self.now)
        self._sweep()

    def outage(self):
        length = self.chance.randint(1, 20) * HOUR
        self.now += length
        self.clock.outage(length)
        self.chance.choice([self.vacation, self.pause, self.fidget, self.hold, self.extend])()
        self._sweep()

    def vacation(self):
        if self.returns > self.now:
            vacations.end(self.ann.user)
            self.returns = self.now
            return
        day = self.now.astimezone(BERLIN).date() + timedelta(days=self.chance.randint(0, 1))
        vacations.book(self.ann.user, day, day)
        self.leaves, self.returns = (datetime.combine(each, time(), BERLIN) for each in (day, day + DAY))

    def pause(self):
        if self.paused_until == UNTIL_RESUMED:
            self.hold()
            return
        motion = EndThePause() if self.paused_until else TakeAPause(1)
        for person in (self.ann, self.bob):
            proposals.propose(self.table.pk, person.user, motion)
        self.paused_until = None if self.paused_until else self.now + DAY

    def hold(self):
        """A moderator's pause, which also takes the place of one that was agreed."""
        is_held = self.paused_until == UNTIL_RESUMED
        (timing.resume if is_held else timing.pause)(self.mod.user, self.table.pk, "To look into it")
        self.paused_until = None if is_held else UNTIL_RESUMED

    def extend(self):
        hours = self.chance.choice([1, 12])
        self.table.refresh_from_db()
        timing.extend(self.mod.user, self.table.pk, self.table.version, 0, hours * 3600, "She is ill")
        self.hours_left += hours

    def fidget(self):
        self.ann.prefer(quiet_from=self.chance.randint(0, 6))
        absence.resign(self.table.pk, self.ann.user)
        absence.come_back(self.table.pk, self.ann.user)
        if not self.paused_until:
            self.ann.play(self.table, self.chance.choice(["sell", "bid 0"]))
            self.ann.undo(self.table)

    def _sweep(self):
        sweep()
        if self.paused_until and self.paused_until <= self.now:
            self.paused_until = None


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize(("seed", "month", "day"), [(1, 3, 28), (2, 10, 24)])
def test_time_is_conserved_and_runs_out_in_the_end(settings, clock, a_table, ann, bob, mod, seed, month, day):
    settings.RATE_LIMITS = False
    start, chance = datetime(2030, month, day, 12, tzinfo=UTC), Random(seed)
    clock.move_to(start)
    ann.prefer(time_zone="Europe/Berlin")
    table = a_table(ann, bob, bank_seconds=(HOURS - 24) * 3600)
    take_turn(table, bob, ann)
    turn = Turn(clock, table, ann, bob, mod, start, chance)

    events = [turn.outage, turn.vacation, turn.pause, turn.fidget, turn.hold, turn.extend]
    for _ in range(30):
        chance.choice([turn.think] * 5 + events)()
        assert ann.seat(table).deadline == turn.deadline()

    if turn.paused_until:
        turn.pause()
    wait(clock, turn.deadline() - turn.now - SECOND)
    assert lines(table, "caretaker") == 0
    wait(clock, SECOND)
    assert lines(table, "caretaker") == 1
    manage("checkgames")
