"""Whole games between bots, without a database."""

from collections.abc import Sequence
from time import perf_counter, thread_time
from typing import NamedTuple

from games.kit.dice import Dice
from games.kit.game import SomeGame
from games.kit.options import Options
from games.kit.result import Result
from games.kit.running.example import Example
from games.kit.running.match import Match

MOST_MOVES = 100_000


class Record(NamedTuple):
    moves: int
    seconds: float
    result: Result
    slowest: list[float]
    """For each seat, the processor time of its longest decision, in seconds."""
    example: Example


def play_out(game: SomeGame, bots: Sequence[str], options: Options, seed: int) -> Record:
    """One game with a bot level for each seat. The same seed gives the same game."""
    started = perf_counter()
    match, _ = Match.start(game, len(bots), options, str(seed), game.revision)
    dice, slowest = Dice(f"bots {seed}"), [0.0] * len(bots)
    example = Example(len(bots), str(seed), [], dict(options))
    for moves in range(MOST_MOVES):
        if result := match.result():
            return Record(moves, perf_counter() - started, result, slowest, example)
        if not (owing := match.owing()):
            raise RuntimeError(f"With seed {seed}, nobody is asked anything, yet the rules give no result.")
        seat = owing[0]
        sight, asked = match.sight(seat, reasons=False), thread_time()
        text = sight.bot_move(bots[seat], dice)
        slowest[seat] = max(slowest[seat], thread_time() - asked)
        example.moves.append((seat, match.play(seat, text).move))
    raise RuntimeError(f"The game with seed {seed} did not end within {MOST_MOVES} moves.")
