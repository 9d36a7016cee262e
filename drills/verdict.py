"""Comparing what the players were told with what the site has stored. Each check gives its problems."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from drills.evidence import Timeout
from drills.ledger import Attempt, Move

SLOWEST_WITHOUT_REDIS = 1.0


def check_moves(acknowledged: Iterable[Move], stored: Iterable[Move], sent: Iterable[Move]) -> list[str]:
    """A move that was sent and not yet answered may be stored or not."""
    times, known = Counter(stored), set(sent)
    return [
        *(f"{_named(move)} was acknowledged and is lost" for move in acknowledged if not times[move]),
        *(f"{_named(move)} is stored {count} times" for move, count in times.items() if count > 1),
        *(f"{_named(move)} is stored and was never sent" for move in times if move not in known),
    ]


def check_present_players(timeouts: Iterable[Timeout], tables: Collection[int]) -> list[str]:
    return [f"somebody was timed out at table {each.table}" for each in timeouts if each.table in tables]


def check_absent_players(timeouts: Iterable[Timeout], tables: Iterable[int], clock: int) -> list[str]:
    waited = dict(timeouts)
    return [
        f"table {table} timed out after only {waited[table]:.0f} s"
        if table in waited
        else f"the absent players at table {table} were never timed out"
        for table in tables
        if waited.get(table, 0) < clock
    ]


def check_mail(marked_as_sent: Iterable[str], received: Iterable[str]) -> list[str]:
    missing = set(marked_as_sent) - set(received)
    return [f"notice {key} is marked as sent and never came" for key in sorted(missing)]


def check_answers_without_redis(attempts: Sequence[Attempt]) -> list[str]:
    slow = sum(attempt.seconds > SLOWEST_WITHOUT_REDIS for attempt in attempts)
    failed = sum(not attempt.acknowledged for attempt in attempts)
    problems = {
        f"{slow} of {len(attempts)} moves took over a second": slow,
        f"{failed} of {len(attempts)} moves failed": failed,
        "no move was sent through the API": all(attempt.by_form for attempt in attempts),
        "no move was sent through the page's form": not any(attempt.by_form for attempt in attempts),
    }
    return [problem for problem, is_so in problems.items() if is_so]


def check_answers_without_a_disk(attempts: Sequence[Attempt]) -> list[str]:
    if not attempts:
        return ["no move was sent while the disk refused writes"]
    acknowledged = sum(attempt.acknowledged for attempt in attempts)
    return [f"{acknowledged} moves were acknowledged while the disk refused writes"] if acknowledged else []


def _named(move: Move) -> str:
    return f"“{move.text}” of seat {move.seat} at table {move.table}"
