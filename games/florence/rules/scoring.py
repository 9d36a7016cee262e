"""The prestige cards, and the final score line by line."""

from games.florence.rules.components import BOX, PRESTIGE_CARDS, PrestigeCard
from games.florence.rules.counters import Counts, counts_of
from games.florence.rules.wording import amount
from games.florence.rules.world import Phase, Player, Source, World
from games.kit import Result, ScoreLine, counted, listed


def prestige_line(world: World, seat: int, card: str) -> ScoreLine:
    """What the card would score for this seat if the game ended now, and why."""
    printed, own = PRESTIGE_CARDS[card], counts_of(world, seat)
    if printed.counter is None:
        return _at_least(printed, own)

    count, most = own[printed.counter], printed.kind == "most"
    others = [counts_of(world, each)[printed.counter] for each in world.clockwise(seat)[1:]]
    rival = max(others) if most else min(others)
    held = amount(count, printed.counter)
    if most and not count:
        return ScoreLine(printed.text, f"{held}: it takes at least one", 0)
    if count == rival:
        return ScoreLine(printed.text, f"{held}, level with an opponent", printed.tie_pp)
    if (count > rival) == most:
        return ScoreLine(printed.text, f"{held}, ahead of the next with {rival}", printed.pp)
    return ScoreLine(printed.text, f"{held}, behind an opponent with {rival}", 0)


def scores(world: World) -> list[int]:
    return [sum(line.points for line in _score_lines(world, seat)) for seat in range(len(world.players))]


def result(world: World) -> Result | None:
    if world.phase is not Phase.OVER:
        return None
    lines = [_score_lines(world, seat) for seat in range(len(world.players))]
    reason = f"All {BOX.game.rounds} rounds were played. Florins break a tie."
    return Result.of(reason, lines, [player.florins for player in world.players])


def _at_least(card: PrestigeCard, counts: Counts) -> ScoreLine:
    lacking = {counter: least for counter, least in card.needs.items() if counts[counter] < least}
    if not lacking:
        return ScoreLine(
            card.text, listed(amount(counts[counter], counter) for counter in card.needs), card.pp
        )
    shortfalls = (f"{counts[counter]} of {amount(least, counter)}" for counter, least in lacking.items())
    return ScoreLine(card.text, f"Not met: {listed(shortfalls)}", 0)


def _score_lines(world: World, seat: int) -> list[ScoreLine]:
    player = world.players[seat]
    return [
        *_earned_lines(player),
        *(prestige_line(world, seat, card) for card in player.prestige),
        ScoreLine("Florins", f"{player.florins} left, which count only in a tie", 0),
    ]


def _earned_lines(player: Player) -> list[ScoreLine]:
    """A source that gave nothing gets no line."""
    earned, figures = player.earned, BOX.points
    best_works = earned.get(Source.BEST_WORK, 0) // figures.best_work
    repeats = len(player.landscapes) - len(set(player.landscapes))
    wording = {
        Source.START: ("Starting points", "The same for everyone"),
        Source.WORKS: ("Works", f"Taken as points from {counted(len(player.works), 'work')}"),
        Source.BEST_WORK: ("Best work", f"{counted(best_works, 'round')} at {figures.best_work}"),
        Source.BUILDINGS: ("Buildings", f"{len(player.buildings)} at {figures.building}"),
        Source.LANDSCAPES: ("Repeated landscapes", f"{repeats} at {figures.repeat_landscape}"),
        Source.BUILDERS: ("Builders", f"For having {player.builders}"),
        Source.SOLD: ("Points sold", f"At {BOX.exchange.florins_per_pp_sold} florins each"),
    }
    return [ScoreLine(*wording[source], earned[source]) for source in Source if earned.get(source)]
