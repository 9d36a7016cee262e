"""Commissions and the final score."""

from collections.abc import Sequence

from games.bargello.rules.components import BOX, COLOURS, COMMISSIONS, TAPESTRIES, Commission, Count, Tapestry
from games.bargello.rules.threads import threads_counted
from games.bargello.rules.wording import ENDINGS, counts_what
from games.bargello.rules.world import Player, World
from games.kit import Result, ScoreLine


def count(commission: Commission, constructed: Sequence[str]) -> int:
    cards = [TAPESTRIES[card] for card in constructed]
    patterns = [card.pattern for card in cards]
    match commission.rule:
        case Count.TAPESTRIES:
            return sum(_passes(card, commission) for card in cards)
        case Count.THREADS:
            return sum(card.threads.count(commission.colour) for card in cards)
        case Count.PATTERN_PAIRS:
            return min(map(patterns.count, commission.patterns))
        case Count.DIFFERENT_PATTERNS:
            return len(set(patterns))
        case Count.LARGEST_PATTERN:
            return max(map(patterns.count, patterns), default=0)
        case Count.COLOUR_SETS:
            return min(sum(card.threads.count(colour) for card in cards) for colour in COLOURS)


def points(commission: Commission, counted: int) -> int:
    return commission.points[min(counted, len(commission.points) - 1)]


def commission_points(commissions: Sequence[str], constructed: Sequence[str]) -> int:
    return sum(points(COMMISSIONS[card], count(COMMISSIONS[card], constructed)) for card in commissions)


def thread_points(threads: int) -> int:
    return threads // BOX.threads.per_point


def score_lines(player: Player) -> list[ScoreLine]:
    lines = []
    for card in map(COMMISSIONS.__getitem__, player.commissions):
        counted = count(card, player.tapestries)
        lines.append(ScoreLine(card.name, f"{counts_what(card)}: {counted}", points(card, counted)))
    left_over = f"{threads_counted(len(player.tray))}, 1 point for every {BOX.threads.per_point}"
    return [*lines, ScoreLine("Tray", left_over, thread_points(len(player.tray)))]


def score_of(player: Player) -> int:
    return commission_points(player.commissions, player.tapestries) + thread_points(len(player.tray))


def scores(world: World) -> list[int]:
    return list(map(score_of, world.players))


def result(world: World) -> Result | None:
    if world.ending is None:
        return None
    return Result.of(ENDINGS[world.ending], [score_lines(player) for player in world.players])


def _passes(card: Tapestry, commission: Commission) -> bool:
    colours = set(card.threads)
    return (
        commission.pattern in (None, card.pattern)
        and colours.issuperset(commission.with_colours)
        and _within(len(card.threads), commission.min_threads, commission.max_threads)
        and _within(len(colours), commission.min_colours, commission.max_colours)
    )


def _within(value: int, least: int | None, most: int | None) -> bool:
    return (least is None or value >= least) and (most is None or value <= most)
