"""A shortlist of works: every profession in reach, paid in points, in florins, and in some of each."""

from collections.abc import Iterator

from games.florence.board.desk import Desk
from games.florence.briefing import phrases
from games.florence.rules.acting import within_reach
from games.florence.rules.components import BOX
from games.florence.rules.wording import points
from games.florence.rules.works import income, most_points, terms_of, work_move
from games.kit import Listing, Offer, counted, listed

_POINT_COST = BOX.exchange.wv_per_pp * BOX.exchange.florins_per_wv
_MOST_WITH_HALVES = 4
"""With more works than this in reach, the list is long enough without the half-way payouts."""


def work_listing(desk: Desk, offer: Offer) -> Listing:
    cards = within_reach(desk.world, desk.seat)
    glosses: dict[str, str] = {}
    for card in cards:
        glosses |= dict(_works(desk, card, with_half=len(cards) <= _MOST_WITH_HALVES))
    form = offer.syntax if desk.me.bonus else offer.syntax.partition(" [")[0]
    syntax = f"{form}. Each point takes {_POINT_COST} of the florins that the work pays."
    return Listing.glossed(offer, glosses)._replace(syntax=syntax)


def _works(desk: Desk, card: str, with_half: bool) -> Iterator[tuple[str, str]]:
    """With the fewest bonus cards that will do, and for the most points also with all that add anything."""
    bonuses, value = desk.bonuses, sum(terms_of(desk.me, card))
    spare, used = sorted(filter(bonuses.__getitem__, bonuses), key=bonuses.__getitem__), []
    while value < desk.world.minimum:
        enough = (each for each in spare if value + bonuses[each] >= desk.world.minimum)
        used.append(next(enough, spare[-1]))
        spare.remove(used[-1])
        value += bonuses[used[-1]]

    most = most_points(value)
    for taken in (most, most // 2, 0) if with_half else (most, 0):
        yield _work(card, value, taken, used)
    if spare:
        value += sum(bonuses[each] for each in spare)
        yield _work(card, value, most_points(value), used + spare)


def _work(card: str, value: int, taken: int, bonus: list[str]) -> tuple[str, str]:
    florins = income(value, taken)
    gains = filter(None, [points(taken) if taken else "", f"{florins} florins" if florins else ""])
    spent = f"uses up {counted(len(bonus), 'bonus card')}" if bonus else ""
    return work_move(card, taken, bonus), phrases.sentences(f"worth {value}: {listed(gains)}", spent)
