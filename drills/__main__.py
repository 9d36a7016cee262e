import argparse
import shutil
import signal
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from drills.club import FEWEST_TABLES, club_at_play
from drills.harms import DRILLS
from drills.running import Result, run
from drills.waiting import Failure

_MOST_PROBLEMS_SHOWN = 5


def read_choices(arguments: Sequence[str]) -> argparse.Namespace:
    listing = "\n".join(f"  {name:15}{drill.__doc__}" for name, drill in DRILLS.items())
    parser = argparse.ArgumentParser(
        prog="scripts/drills",
        description="Breaks a scratch site in production mode while games are played on it.",
        epilog=f"drills:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("drills", nargs="*", metavar="DRILL", help="by default, all")
    parser.add_argument("--tables", type=int, default=50, help="how many are played at once (50)")
    parser.add_argument(
        "--keep", action="store_true", help="keep the site's data and logs even if all is well"
    )
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.drills if name not in DRILLS]:
        parser.error(f"There is no drill “{unknown[0]}”. Choose from {', '.join(DRILLS)}.")
    if options.tables < FEWEST_TABLES:
        parser.error(f"It takes {FEWEST_TABLES} tables to play every game.")
    return options


def main() -> int:
    options = read_choices(sys.argv[1:])
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    folder = Path(tempfile.mkdtemp(prefix="turnpost-drills-"))
    passed = _drill(folder, options.drills or list(DRILLS), options.tables)
    if passed and not options.keep:
        shutil.rmtree(folder)
    else:
        print(f"The site's data and logs are in {folder}")
    return 0 if passed else 1


def _drill(folder: Path, names: list[str], tables: int) -> bool:
    print(f"Starting a site with {tables} tables.\n", flush=True)
    passed = True
    try:
        with club_at_play(folder, tables) as club:
            for result in run(club, names):
                print(_row(result), flush=True)
                passed = passed and not result.problems
    except (Failure, KeyboardInterrupt) as failure:
        print(f"\nThe drills were not finished. {failure}")
        return False
    print("\nAll passed." if passed else "\nFAILED.")
    return passed


def _row(result: Result) -> str:
    shown, others = result.problems[:_MOST_PROBLEMS_SHOWN], result.problems[_MOST_PROBLEMS_SHOWN:]
    lines = [result.remark, *shown, f"and {len(others)} more" if others else ""]
    outcome = "FAILED" if result.problems else "passed"
    return f"{result.name:15}{outcome:8}" + f"\n{'':23}".join(filter(None, lines))


if __name__ == "__main__":
    sys.exit(main())
