"""Setting a game right: retrying it after a fault, and rewinding it to an earlier move."""

from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from games.kit import Decision, Event, counted
from games.kit.running.match import Match
from portal.play import frames, pauses, positions
from portal.play.changes import Cause, Change
from portal.play.faults import RulesFault, rules_at_work
from portal.play.models import IN_PLAY, UNATTENDED, Move, Pause, Seat, Table, new_token
from portal.play.refusals import NotRunning
from portal.play.timekeeping import clock_of, refill
from portal.play.turns import follow_decisions
from portal.site.refusals import Refusal


@dataclass(frozen=True)
class Cut:
    """What a rewind would take back."""

    kept: int
    """How many moves would stand."""
    moves: list[Move]

    @property
    def version(self) -> int:
        return self.moves[0].version

    @property
    def stamp(self) -> str:
        """Differs once a move has been made or undone."""
        return f"{self.kept}-{len(self.moves)}-{self.moves[-1].version}"

    @property
    def reveals(self) -> int:
        return sum(move.revealed for move in self.moves)

    @property
    def extent(self) -> str:
        return (
            f"by {counted(len(self.moves), 'move')}, to {f'move {self.kept}' if self.kept else 'its start'}"
        )

    @property
    def warning(self) -> str:
        if not self.reveals:
            return ""
        which = f"{self.reveals} of the {len(self.moves)} moves" if len(self.moves) > 1 else "that move"
        return (
            f"Secrets have been seen since: {which} revealed something hidden. "
            "Whoever saw it will still know it, and the same cards and tiles will come again."
        )


def cut_before(table: Table, version: int) -> Cut:
    """Everything from the move of that version on."""
    if table.status not in IN_PLAY:
        raise NotRunning(
            "Only a game in play can be rewound. One that is over may have given up its secrets."
        )
    standing = table.moves.filter(undone=False).defer("frame")
    moves = list(standing.filter(version__gte=version))
    if not moves or moves[0].version != version:
        raise Refusal("That move does not stand any more. Choose another.")
    return Cut(standing.filter(version__lt=version).count(), moves)


def rewind(change: Change, cut: Cut, subject: str) -> None:
    """The moves stay on record as undone. A broken table is running again afterwards."""
    table = change.table
    last = table.moves.filter(undone=False, version__lt=cut.version).last()
    snapshot = frames.after(table, last.version) if last else frames.at_start(table)
    decisions = _take_up(table, snapshot, "The rules fail at that position too. Choose an earlier move.")

    removed = table.moves.filter(undone=False, version__gte=cut.version)
    table.log.filter(version__in=removed.values("version")).update(undone=True)
    removed.update(undone=True)
    table.checkpoints.filter(version__gte=cut.version).delete()
    table.rewound_at = table.version + 1
    # The checkpoint that a bug fix left behind is gone, and what led up to it cannot be replayed.
    lost_its_anchor = table.replay_from is not None and table.replay_from >= cut.version
    if lost_its_anchor:
        table.replay_from = table.rewound_at

    follow_decisions(change, [None] * len(change.seats))
    for seat in change.seats:
        _forget(change, seat, cut)
    follow_decisions(change, decisions)
    if table.pause == Pause.FAULT:
        pauses.resume(change)
    change.publish(Cause.REWIND, [Event("rewound", f"{subject} the game {cut.extent}.", {"kept": cut.kept})])
    if lost_its_anchor:
        positions.keep_checkpoint(table)


def retry(change: Change, subject: str) -> None:
    """Play goes on from the last good move. Whoever is to move gets a full clock."""
    table = change.table
    if table.pause != Pause.FAULT:
        raise NotRunning(f"Table {table.pk} is not paused by a fault.")
    still_broken = "The rules still fail at this position. Rewind the game, or wait until they are mended."
    decisions = _take_up(table, bytes(table.snapshot), still_broken)
    follow_decisions(change, decisions)
    for seat in change.seats:
        seat.token = new_token()
        if seat.owed:
            refill(change, seat)
        seat.save()
    pauses.resume(change)
    change.publish(Cause.RESUME, [Event("resumed", f"{subject} the table, and play resumed.")])


def _take_up(table: Table, snapshot: bytes, otherwise: str) -> list[Decision | None]:
    """Only if everyone can be shown the position, or the next reader would break the table again."""
    try:
        with rules_at_work():
            match = Match.load(table.game, snapshot)
            for seat in (None, *range(table.players)):
                match.sight(seat)
        return positions.store(table, match)
    except RulesFault:
        raise Refusal(otherwise) from None


def _forget(change: Change, seat: Seat, cut: Cut) -> None:
    """Every turn starts with a full clock, and a miss that is taken back no longer counts."""
    own = change.table.moves.filter(seat=seat.index, undone=False)
    last = own.exclude(source__in=UNATTENDED).last()
    # The log tells a miss from a turn that a moderator gave to the caretaker, which the moves do not.
    versions = [move.version for move in cut.moves if move.seat == seat.index]
    missed = change.table.log.filter(kind="caretaker", version__in=versions).count()
    seat.token = new_token()
    seat.moved_at_version = last.version if last else 0
    seat.misses = max(seat.misses - missed, 0)
    seat.clock = msgspec.to_builtins(replace(clock_of(seat, change.table), turn=None, earlier=()))
    seat.save()
