"""Checking that a table's stored moves lead to its stored position."""

from games.kit.running.match import Match
from portal.play import positions
from portal.play.models import Table


def difference(table: Table) -> str | None:
    """What is wrong with a started table, if anything."""
    doing = "its snapshot cannot be loaded"
    try:
        stored = Match.load(table.game, bytes(table.snapshot))
        if table.predates_a_fix:
            return None

        doing = "its start cannot be restored"
        match = _starting_point(table)
        start = table.replay_from or 0
        for move in table.moves.filter(undone=False, version__gt=start, version__lte=table.version):
            doing = f"move {move.version} does not replay"
            match.play(move.seat, move.text)
    except Exception as error:
        return f"{doing} ({type(error).__name__}: {error})"

    if match.snapshot() != stored.snapshot():
        return "its moves do not lead to its snapshot"
    result, kept = match.result(), table.result
    if (result and (result.scores, result.places)) != (kept and (kept["scores"], kept["places"])):
        return "its moves do not lead to its final scores"
    return None


def _starting_point(table: Table) -> Match:
    if table.replay_from is None:
        return Match.start(table.game, table.players, table.options, table.seed, table.revision)[0]
    return positions.restore(table.checkpoints.get(version=table.replay_from), table)
