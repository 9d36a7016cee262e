"""`python -m benchmarks.waiting`: visits per four-player game, and what orders cost in points."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.waiting.visits import Tally, play
from games.kit.game import SomeGame

PLAYERS = 4
FEWER_VISITS = {"agricola": 0.3, "bargello": 0.5, "florence": 0.5}
SCORE_KEPT = 0.95

_COLUMNS = [
    "Game",
    "Visits without",
    "With orders",
    "Fewer (target)",
    "Stops",
    "Score without",
    "With orders",
    "Kept (target)",
]


class Trial(NamedTuple):
    """Three games from one seed."""

    without: Tally
    with_orders: Tally
    plain_score: float
    ordering_score: float
    """These two are means at the third table, where two of the seats leave orders."""


def trial(slug: str, seed: int) -> Trial:
    game: SomeGame = getattr(import_module(f"games.{slug}.game"), slug.upper())
    ordering = [(0, 2), (1, 3), (0, 1), (2, 3), (0, 3), (1, 2)][seed % 6]
    scores = play(game, PLAYERS, {}, seed, ordering).scores
    return Trial(
        play(game, PLAYERS, {}, seed, ()),
        play(game, PLAYERS, {}, seed, range(PLAYERS)),
        fmean(score for seat, score in enumerate(scores) if seat not in ordering),
        fmean(scores[seat] for seat in ordering),
    )


def row(slug: str, trials: list[Trial]) -> list[str]:
    without = fmean(each.without.visits for each in trials)
    with_orders = fmean(each.with_orders.visits for each in trials)
    plain = fmean(each.plain_score for each in trials)
    ordering = fmean(each.ordering_score for each in trials)
    gaps = [each.ordering_score - each.plain_score for each in trials]
    margin = 1.96 * stdev(gaps) / sqrt(len(gaps)) / plain
    return [
        slug,
        f"{without:.1f}",
        f"{with_orders:.1f}",
        f"{1 - with_orders / without:.1%} ({FEWER_VISITS[slug]:.0%})",
        f"{fmean(each.with_orders.stopped for each in trials):.1f}",
        f"{plain:.1f}",
        f"{ordering:.1f}",
        f"{ordering / plain:.1%} ± {margin:.1%} ({SCORE_KEPT:.0%})",
    ]


def read_choices(arguments: Sequence[str]) -> Namespace:
    parser = ArgumentParser(prog="python -m benchmarks.waiting", description=__doc__)
    parser.add_argument("--game", action="append", choices=FEWER_VISITS, help="all three unless named")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--jobs", type=int, help="processes; one for each core unless given")
    asked = parser.parse_args(arguments)
    if asked.games < 2 or (asked.jobs is not None and asked.jobs < 1):
        parser.error("--games must be 2 or more, and --jobs 1 or more")
    return asked


def main() -> None:
    asked = read_choices(sys.argv[1:])
    print(f"| {' | '.join(_COLUMNS)} |\n|{'---|' * len(_COLUMNS)}")
    with ProcessPoolExecutor(asked.jobs) as pool:
        for slug in asked.game or FEWER_VISITS:
            trials = list(pool.map(partial(trial, slug), range(asked.seed, asked.seed + asked.games)))
            print(f"| {' | '.join(row(slug, trials))} |", flush=True)


if __name__ == "__main__":
    main()
