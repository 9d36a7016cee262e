"""Where the rounds of a game begin. Moves that stand are numbered from 1; 0 is the set-up."""

from bisect import bisect_right
from collections.abc import Sequence

from portal.play.models import LogLine, Table


def rounds_of(table: Table, versions: Sequence[int]) -> dict[int, int]:
    """For each round, the number of the move that began it. `versions` are those of the standing moves."""
    lines = LogLine.objects.read_by(None).filter(
        table=table, kind="round", undone=False, version__lte=table.version
    )
    begun = {
        facts["round"]: bisect_right(versions, version)
        for facts, version in lines.values_list("facts", "version")
        if isinstance(facts.get("round"), int)
    }
    # A game may start in a round that its log does not announce.
    return {min(begun) - 1: 0, **begun} if begun and min(begun) > 1 else begun
