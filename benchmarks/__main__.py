import asyncio
import signal
import sys
import traceback
from argparse import ArgumentParser, Namespace
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack
from time import monotonic

from benchmarks.conditions import conditions
from benchmarks.figures import Figure
from benchmarks.lab import Lab
from benchmarks.measures import (
    bots,
    costs,
    long_game,
    move,
    notified,
    page,
    selfplay,
    sockets,
    stored,
    throughput,
)
from benchmarks.programs import Failure
from benchmarks.report import Report
from benchmarks.site import Mode
from benchmarks.sizes import FULL, QUICK, Sizes

MEASURES: dict[str, Callable[[Lab], AsyncIterator[Figure]]] = {
    "move": move.measure,
    "page": page.measure,
    "bots": bots.measure,
    "notified": notified.measure,
    "throughput": throughput.measure,
    "long-game": long_game.measure,
    "stored": stored.measure,
    "sockets": sockets.measure,
    "selfplay": selfplay.measure,
    "costs": costs.measure,
}
_INTERRUPTED = 130


def read_choices(arguments: Sequence[str]) -> Namespace:
    parser = ArgumentParser(prog="scripts/benchmark", description="Measures real sites against the targets.")
    parser.add_argument("names", nargs="*", metavar="MEASURE", help=f"{', '.join(MEASURES)}; by default all")
    parser.add_argument("--quick", action="store_true", help="tiny sizes, to see that it works")
    parser.add_argument("--json", action="store_true", help="print JSON instead of Markdown")
    parser.add_argument("--mode", choices=[mode.value for mode in Mode], help="by default both")
    parser.add_argument("--no-peer", action="store_true", help="leave out boardgame.io, which needs Node.js")
    chosen = parser.parse_intermixed_args(arguments)
    for name in chosen.names:
        if name not in MEASURES:
            parser.error(f"There is no measure “{name}”. Choose from {', '.join(MEASURES)}.")
    return chosen


def main() -> int:
    chosen = read_choices(sys.argv[1:])
    sizes = QUICK if chosen.quick else FULL
    modes = [Mode(chosen.mode)] if chosen.mode else list(Mode)
    names = [name for name in MEASURES if name in chosen.names or not chosen.names]
    report = Report(conditions(sizes))
    try:
        asyncio.run(_run(names, sizes, modes, not chosen.no_peer, report))
    except (KeyboardInterrupt, asyncio.CancelledError):
        report.failures.append("The run was stopped before its end.")
        return _INTERRUPTED
    finally:
        print(report.as_json() if chosen.json else report.as_markdown())
    return 1 if report.failures else 0


async def _run(
    names: Sequence[str], sizes: Sizes, modes: Sequence[Mode], with_peer: bool, report: Report
) -> None:
    run = asyncio.current_task()
    assert run is not None
    for number in (signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, run.cancel)

    async with AsyncExitStack() as exits:
        lab = Lab(sizes, modes, with_peer, exits, report.trouble)
        for name in names:
            started = monotonic()
            try:
                async for figure in MEASURES[name](lab):
                    report.figures.append(figure)
            except Exception as error:
                # The other measures are still worth their minutes.
                report.failures.append(f"{name}: {error if isinstance(error, Failure) else repr(error)}")
                traceback.print_exc()
            print(f"{name} took {monotonic() - started:.0f} s.", file=sys.stderr)


if __name__ == "__main__":
    sys.exit(main())
