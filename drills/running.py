"""Running the drills one after another, and judging the site after each and after all."""

import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from drills.club import Club
from drills.harms import DRILLS, Findings
from drills.party import CLOCK
from drills.waiting import Failure, until_none

_SECONDS_TO_RECOVER = 90


class Result(NamedTuple):
    name: str
    problems: Sequence[str]
    remark: str


def run(club: Club, names: Sequence[str]) -> Iterator[Result]:
    if stuck := _recovery(club):
        raise Failure(f"Play did not begin: {'; '.join([*stuck, *club.ledger.surprises[:1]])}.")
    known: set[str] = set()
    for name in names:
        result = _drill(club, name)
        # What an earlier drill has spoilt stays spoilt.
        yield result._replace(problems=[each for each in result.problems if each not in known])
        known.update(club.check_moves(), club.check_present_players())
    yield from _verdict(club)


def _drill(club: Club, name: str) -> Result:
    club.site.note(f"---------- {name}: {time.strftime('%H:%M:%S', time.gmtime())}\n")
    club.desert_a_table()
    findings = Findings()
    DRILLS[name](club, findings)
    ended = time.monotonic()
    stuck = _recovery(club)
    recovery = "" if stuck else f"all going on after {time.monotonic() - ended:.0f} s"
    problems = [*findings.problems, *stuck, *club.check_moves(), *club.check_present_players()]
    return Result(name, problems, "; ".join(filter(None, [recovery, findings.remark])))


def _recovery(club: Club) -> list[str]:
    now = time.time()
    return until_none(lambda: club.stuck_since(now), _SECONDS_TO_RECOVER)


def _verdict(club: Club) -> Iterator[Result]:
    # Play goes on meanwhile, so that any clock which was wrongly left running has time to run out.
    absent = until_none(club.check_absent_players, CLOCK + _SECONDS_TO_RECOVER)
    games = club.check_games()
    club.stop_playing()
    ledger = club.ledger
    repeats = len(ledger.attempts) - len(ledger.sent)
    moves = f"{len(ledger.acknowledged)} acknowledged, each stored once; {repeats} requests repeated"
    yield _judged("moves", club.check_moves(), moves)
    yield _judged("present", club.check_present_players(), f"nobody timed out at {len(ledger.tables)} tables")
    yield _judged("absent", absent, f"timed out at all {len(club.deserted_tables)} deserted tables")
    keys = club.mailbox.keys
    yield _judged("mail", club.check_mail(), f"{len(keys)} came, {len(keys) - len(set(keys))} of them twice")
    yield _judged("checkgames", games, "every table replays")
    status = club.site.stop()
    yield _judged("stop", [f"the site's exit status was {status}"] if status else [], "clean")


def _judged(name: str, problems: list[str], if_passed: str) -> Result:
    return Result(name, problems, "" if problems else if_passed)
