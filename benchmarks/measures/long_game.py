"""Move 500 against move 5."""

from collections.abc import AsyncIterator
from math import ceil
from time import perf_counter

from benchmarks.figures import Baseline, Figure, at_most, timing
from benchmarks.lab import Lab, moving
from benchmarks.line_up import Seating
from benchmarks.report import number
from games.bargello.game import BARGELLO
from games.kit import Dice
from games.kit.game import RANDOM_BOT
from games.kit.running.match import Match

_SEATING = Seating(BARGELLO, 6)
_EARLY_MOVE = 5
_EITHER_SIDE = 2
_MOVES_AT_A_TABLE = 2 * _EITHER_SIDE + 1
_GAMES_FOR_THE_RULES = 2


async def measure(lab: Lab) -> AsyncIterator[Figure]:
    sizes = lab.sizes
    tables = ceil((sizes.samples + sizes.block) / _MOVES_AT_A_TABLE / sizes.long_games)
    options = (f"--bot={RANDOM_BOT}", f"--games={sizes.long_games}", f"--tables={tables}")
    middles = (sizes.late_move, _EARLY_MOVE)
    late_rules, early_rules = (
        _rules_alone(middle, _GAMES_FOR_THE_RULES * sizes.long_games) for middle in middles
    )
    note = (
        f"{_SEATING}, {_MOVES_AT_A_TABLE} moves at each of {tables * sizes.long_games} tables. "
        f"The rules' own part is {number(late_rules)} ms late and {number(early_rules)} ms early."
    )
    for mode in lab.modes:
        client = await lab.shared(mode)
        staged = [
            await client.stage(_SEATING, f"--moves={_moves_before(each)}", *options) for each in middles
        ]
        await client.settle()
        late, early = await lab.in_turns(*(moving(client, each) for each in staged))
        baseline = Baseline(f"move {_EARLY_MOVE}", early)
        yield Figure(f"Move {sizes.late_move}", mode, late, baseline, at_most(1.2), note)


def _moves_before(middle: int) -> int:
    return middle - _EITHER_SIDE - 1


def _rules_alone(middle: int, games: int) -> float:
    """The median milliseconds to load, play, store and show such a move, without the site."""
    game, times = _SEATING.game, []
    for seed in range(games):
        options = game.check_setup(_SEATING.players, {})
        match, _ = Match.start(game, _SEATING.players, options, str(seed), game.revision)
        dice = Dice(f"bots {seed}")
        for played in range(middle + _EITHER_SIDE):
            seat = match.owing()[0]
            text = match.sight(seat).bot_move(RANDOM_BOT, dice)
            if played >= _moves_before(middle):
                times.append(_time_move(match.snapshot(), seat, text))
            match.play(seat, text)
    return timing(times).amount


def _time_move(snapshot: bytes, seat: int, text: str) -> float:
    started = perf_counter()
    match = Match.load(_SEATING.game, snapshot)
    match.play(seat, text)
    match.snapshot()
    match.view(seat)
    if own := [match.decision(each) for each in range(match.players)][seat]:
        own.examples()
    return 1000 * (perf_counter() - started)
