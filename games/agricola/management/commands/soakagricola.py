import os
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from django.core.management import BaseCommand, CommandError, CommandParser

from games.agricola.rules.cards import CARDS
from games.agricola.soak import HAND_CARDS, Findings, SoakFault, soak

_BATCH = 100
"""After so many games, any fault is reported and the processes share what they have found."""


class Command(BaseCommand):
    help = "Plays seeded games of Agricola that lean towards cards, and says what each card did."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--games", type=int, default=5000)
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--processes", type=int, default=os.cpu_count() or 1)

    def handle(self, *, games: int, seed: int, processes: int, **_: object) -> None:
        if games < 1 or processes < 1:
            raise CommandError("--games and --processes must be 1 or more.")
        seeds, findings = range(seed, seed + games), Findings()
        try:
            with ProcessPoolExecutor(processes) as pool:
                for start in range(0, games, _BATCH):
                    shares = [seeds[start : start + _BATCH][each::processes] for each in range(processes)]
                    for found in list(pool.map(soak, shares, repeat(findings.effective))):
                        findings.add(found)
                    self.stderr.write(f"{findings.games} of {games} games played.", style_func=str)
        except SoakFault as fault:
            raise CommandError(fault) from fault

        for card in HAND_CARDS:
            effect = (
                f"had its effect in seed {findings.effective[card]}"
                if card in findings.effective
                else "NO EFFECT"
            )
            self.stdout.write(f"{CARDS[card].name:24}played {findings.played[card]:5} times, {effect}")
        self.stdout.write(f"{findings.games} games and {findings.moves} moves, with no fault.")
        if idle := [
            card for card in HAND_CARDS if not findings.played[card] or card not in findings.effective
        ]:
            raise CommandError(
                f"{len(idle)} of {len(HAND_CARDS)} cards were not seen at work. Play more games."
            )
        self.stdout.write(f"All {len(HAND_CARDS)} cards were played and had their effect.")
