"""One game between stand-ins, counting their visits."""

from collections.abc import Callable, Container, Mapping, Sequence
from importlib import import_module
from typing import NamedTuple, TypeAlias

from games.kit import Dice, Options
from games.kit.game import STANDARD_BOT, SomeGame
from games.kit.running.attending import AttendedMatch
from games.kit.running.match import Match
from games.kit.running.order_book import Fate

StandIn: TypeAlias = Callable[[object, Mapping[str, object]], Sequence[str]]


class Tally(NamedTuple):
    visits: int
    scores: list[int]
    ordered: int
    """Moves that orders made."""
    stopped: int


def stand_in_for(game: SomeGame) -> StandIn:
    orders_for: StandIn = import_module(f"benchmarks.waiting.stand_ins.{game.slug}").orders_for
    return orders_for


def play(game: SomeGame, players: int, options: Options, seed: int, ordering: Container[int]) -> Tally:
    """`ordering` holds the seats that leave orders."""
    match, _ = Match.start(game, players, game.check_setup(players, options), str(seed), game.revision)
    table, dice, visits = AttendedMatch(match), Dice(f"bots {seed}"), 0
    while (result := match.result()) is None:
        seat = match.owing()[0]
        visit(table, seat, dice, stand_in_for(game) if seat in ordering else None)
        visits += 1
    stopped = sum(report.fate is Fate.STOPPED for book in table.books for report in book.reports)
    return Tally(visits, list(result.scores), len(table.ordered), stopped)


def visit(table: AttendedMatch, seat: int, dice: Dice, stand_in: StandIn | None) -> None:
    """It lasts for as long as the game waits for the seat, even if others' orders move in between."""
    match = table.match
    while seat in match.owing():
        table.play(seat, match.sight(seat, reasons=False).bot_move(STANDARD_BOT, dice))
        if stand_in and seat not in match.owing() and not match.result():
            table.give(seat, *stand_in(match.view(seat), dict(table.books[seat].standing)))
