"""Plays seeded games of Agricola that lean towards cards, and says what each card did."""

import os
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from games.agricola.rules.cards import CARDS
from tests.games.agricola.soak import HAND_CARDS, Findings, SoakFault, soak

_BATCH = 100
"""After so many games, any fault is reported and the processes share what they have found."""


def main() -> None:
    parser = ArgumentParser(prog="python -m tests.games.agricola.soak", description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--processes", type=int, default=os.cpu_count() or 1)
    given = parser.parse_args()
    if given.games < 1 or given.processes < 1:
        parser.error("--games and --processes must be 1 or more.")
    try:
        _report(_shared_out(range(given.seed, given.seed + given.games), given.processes))
    except SoakFault as fault:
        raise SystemExit(str(fault)) from fault


def _shared_out(seeds: range, processes: int) -> Findings:
    findings = Findings()
    with ProcessPoolExecutor(processes) as pool:
        for start in range(0, len(seeds), _BATCH):
            shares = [seeds[start : start + _BATCH][each::processes] for each in range(processes)]
            for found in list(pool.map(soak, shares, repeat(findings.effective))):
                findings.add(found)
            print(f"{findings.games} of {len(seeds)} games played.", file=sys.stderr)
    return findings


def _report(findings: Findings) -> None:
    for card in HAND_CARDS:
        seed = findings.effective.get(card)
        effect = "NO EFFECT" if seed is None else f"had its effect in seed {seed}"
        print(f"{CARDS[card].name:24}played {findings.played[card]:5} times, {effect}")
    print(f"{findings.games} games and {findings.moves} moves, with no fault.")
    if idle := [card for card in HAND_CARDS if not findings.played[card] or card not in findings.effective]:
        raise SystemExit(f"{len(idle)} of {len(HAND_CARDS)} cards were not seen at work. Play more games.")
    print(f"All {len(HAND_CARDS)} cards were played and had their effect.")


if __name__ == "__main__":
    main()
