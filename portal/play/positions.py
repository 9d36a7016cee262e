"""Storing a match: the current snapshot on the table, and checkpoints from which to replay."""

import zlib

import msgspec

from games.kit import Decision
from games.kit.running.match import Match
from portal.play.faults import rules_at_work
from portal.play.models import Checkpoint, Status, Table

CHECKPOINT_EVERY = 25


def load(table: Table) -> Match:
    with rules_at_work():
        return Match.load(table.game, bytes(table.snapshot))


def store(table: Table, match: Match) -> list[Decision | None]:
    """Puts the match on the table, unsaved, and gives every seat's decision."""
    with rules_at_work():
        result = match.result()
        decisions = [None if result else match.decision(seat, reasons=False) for seat in range(table.players)]
        if not result and not any(decision and decision.owed for decision in decisions):
            raise RuntimeError("The game is not over, yet it waits for nobody.")
        table.snapshot, table.frame_depth = match.snapshot(), 0
        table.stage = match.stage()
    if result:
        table.status = Status.FINISHED
        table.result = msgspec.to_builtins(result)
    return decisions


def keep_checkpoint(table: Table) -> None:
    compressed = zlib.compress(table.snapshot)
    Checkpoint.objects.update_or_create(
        table=table, version=table.version, defaults={"compressed": compressed}
    )


def adopt_fixes(table: Table) -> None:
    """A bug fix applies from the next move on. The past stays as it was played, and is not replayed."""
    if table.predates_a_fix:
        keep_checkpoint(table)
        table.fixes = table.game.fixes
        table.replay_from = table.version


def restore(checkpoint: Checkpoint, table: Table) -> Match:
    return Match.load(table.game, zlib.decompress(checkpoint.compressed))
