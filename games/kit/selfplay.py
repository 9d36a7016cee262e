"""Whole games between bots, without a database."""

from collections.abc import Sequence
from time import perf_counter
from typing import NamedTuple

from games.kit.dice import Dice
from games.kit.game import SomeGame
from games.kit.match import Match
from games.kit.options import Options
from games.kit.result import Result

MOST_MOVES = 100_000


class Record(NamedTuple):
    moves: int
    seconds: float
    result: Result


def play_out(game: SomeGame, bots: Sequence[str], options: Options, seed: int) -> Record:
    """One game with a bot level for each seat. The same seed gives the same game."""
    started = perf_counter()
    match, _ = Match.start(game, len(bots), options, str(seed), game.revision)
    dice = Dice(f"bots {seed}")
    for moves in range(MOST_MOVES):
        if result := match.result():
            return Record(moves, perf_counter() - started, result)
        seat = match.owing()[0]
        match.play(seat, match.sight(seat, reasons=False).bot_move(bots[seat], dice))
    raise RuntimeError(f"The game with seed {seed} did not end within {MOST_MOVES} moves.")
