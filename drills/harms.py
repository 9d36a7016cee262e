"""The drills. Each does its harm and undoes what would not mend by itself."""

import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

import psutil
from redis import Redis

from drills import verdict
from drills.club import Club
from drills.party import CLOCK
from drills.site import Site, frozen
from drills.waiting import wait_for

_LONGER_THAN_A_CLOCK = CLOCK + 5
_WORKERS = ("worker-bots", "worker-mail", "worker-clocks")


@dataclass
class Findings:
    problems: list[str] = field(default_factory=list)
    remark: str = ""


def daphne(club: Club, _: Findings) -> None:
    """kill -9 one daphne, and keep it away for 5 s"""
    _keep_dead(club.site, ["web-1"], 5)


def daphnes(club: Club, _: Findings) -> None:
    """kill -9 both daphnes, and keep them away for longer than a clock"""
    _keep_dead(club.site, ["web-1", "web-2"], _LONGER_THAN_A_CLOCK)


def workers(club: Club, _: Findings) -> None:
    """kill -9 each worker"""
    for name in _WORKERS:
        _keep_dead(club.site, [name], 1)


def beat(club: Club, _: Findings) -> None:
    """kill -9 beat"""
    _keep_dead(club.site, ["beat"], 1)


def postgres(club: Club, _: Findings) -> None:
    """kill -9 PostgreSQL"""
    _keep_dead(club.site, ["postgres"], 1)


def second_beat(club: Club, findings: Findings) -> None:
    """run a second beat for 15 s"""
    process, _ = club.site.launch("beat")
    try:
        time.sleep(15)
        if process.poll() is not None:
            findings.problems.append("the second beat ended by itself")
    finally:
        process.terminate()
        process.wait()


def redis_killed(club: Club, findings: Findings) -> None:
    """kill -9 Redis, and keep it away for 10 s"""
    with _timing_moves(club, findings):
        _keep_dead(club.site, ["redis"], 10)


def redis_frozen(club: Club, findings: Findings) -> None:
    """freeze Redis for longer than a clock"""
    with _timing_moves(club, findings), frozen(club.site.running("redis")):
        time.sleep(_LONGER_THAN_A_CLOCK)


def redis_flushed(club: Club, findings: Findings) -> None:
    """flush Redis ten times a second for 7 s"""
    with _timing_moves(club, findings), Redis.from_url(club.site.setting("REDIS_URL")) as redis:
        for _ in range(70):
            redis.flushall()
            time.sleep(0.1)


def disk(club: Club, findings: Findings) -> None:
    """refuse every write to a file for longer than a clock"""
    try:
        _limit_files(club.site, "0")
        began = time.time()
        time.sleep(_LONGER_THAN_A_CLOCK)
        answered = club.ledger.attempts_between(began, time.time())
    finally:
        _limit_files(club.site, "unlimited")
    findings.problems += verdict.check_answers_without_a_disk(answered)
    findings.remark = f"{sum(not each.acknowledged for each in answered)} tries to move were refused"


def restarts(club: Club, _: Findings) -> None:
    """stop each part in turn, as an upgrade would"""
    for name in ("web-1", *_WORKERS, "beat", "web-2", "redis", "nginx", "postgres"):
        _restart(club.site, name)
        time.sleep(2)


def supervisor(club: Club, _: Findings) -> None:
    """kill -9 the supervisor, and start the site again at once"""
    club.site.supervisor.kill()
    club.site.stop()
    club.site.start()


DRILLS: dict[str, Callable[[Club, Findings], None]] = {
    drill.__name__.replace("_", "-"): drill
    for drill in (
        *(daphne, daphnes, workers, beat, second_beat, postgres),
        *(redis_killed, redis_frozen, redis_flushed, disk, restarts, supervisor),
    )
}


def _keep_dead(site: Site, names: list[str], seconds: float) -> None:
    processes = [site.running(name) for name in names]
    with site.unsupervised():
        for process in processes:
            process.kill()
        time.sleep(seconds)


def _restart(site: Site, name: str) -> None:
    process = site.running(name)
    # At SIGTERM, PostgreSQL would wait for its clients to leave.
    process.send_signal(signal.SIGINT if name == "postgres" else signal.SIGTERM)
    wait_for(f"{name} to stop", lambda: not process.is_running())
    site.running(name)


@contextmanager
def _timing_moves(club: Club, findings: Findings) -> Iterator[None]:
    began = time.time()
    yield
    ended = time.time()
    wait_for("answers", lambda: not any(sent_at <= ended for sent_at in list(club.ledger.on_their_way)))
    attempts = club.ledger.attempts_between(began, ended)
    findings.problems += verdict.check_answers_without_redis(attempts)
    api, form = (
        max((each.seconds for each in attempts if each.by_form is by_form), default=0)
        for by_form in (False, True)
    )
    findings.remark = (
        f"slowest of {len(attempts)} moves: {api * 1000:.0f} ms by API, {form * 1000:.0f} ms by form"
    )


def _limit_files(site: Site, size: str) -> None:
    """Parents first, and twice, since a process that is born meanwhile inherits the old limit."""
    for _ in range(2):
        for process in [site.supervisor, *site.supervisor.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                # Under root, PostgreSQL has an account of its own, and in a container only that may do this.
                subprocess.run(
                    ["prlimit", f"--pid={process.pid}", f"--fsize={size}:"],
                    user=process.uids().real,
                    group=process.gids().real,
                    capture_output=True,
                )
