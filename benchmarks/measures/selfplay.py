"""Random self-play on one core."""

from collections.abc import AsyncIterator
from itertools import count
from time import process_time

from benchmarks.figures import Figure, Value, at_least
from benchmarks.lab import Lab
from benchmarks.line_up import GAMES, Seating
from games.kit.game import RANDOM_BOT
from games.kit.running.selfplay import play_out


async def measure(lab: Lab) -> AsyncIterator[Figure]:
    for game in GAMES:
        _play(Seating(game, game.players[0]), seed=0)
        rates = {
            players: _rate(Seating(game, players), lab.sizes.selfplay_seconds) for players in game.players
        }
        slowest = min(rates, key=rates.__getitem__)
        note = (
            "The worst of " + "; ".join(f"{rate:,.0f} for {players}" for players, rate in rates.items()) + "."
        )
        rate = Value(rates[slowest], "moves/s")
        yield Figure(
            f"Random self-play, {Seating(game, slowest)}", "", rate, target=at_least(5000), note=note
        )


def _rate(seating: Seating, seconds: float) -> float:
    """Whole games, by the processor's time."""
    moves, seeds, started = 0, count(1), process_time()
    while not moves or process_time() - started < seconds:
        moves += _play(seating, next(seeds))
    return moves / (process_time() - started)


def _play(seating: Seating, seed: int) -> int:
    game, players = seating
    return play_out(game, [RANDOM_BOT] * players, game.check_setup(players, {}), seed).moves
