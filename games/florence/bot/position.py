"""What the bot makes of the table before it tries any move."""

from math import comb
from typing import NamedTuple

from games.florence.rules.any_time import recruitable
from games.florence.rules.components import BOX, PROFESSIONS, Deck
from games.florence.rules.counters import Counts, counts_of
from games.florence.rules.imagining import imagined_world
from games.florence.rules.view import View
from games.florence.rules.works import bonus_value, counts_at_work, terms_of
from games.florence.rules.world import Player, World

LIKELY_DRAWS = 3


class Position(NamedTuple):
    world: World
    """The rivals' florins and cards, and the decks, are invented."""
    seat: int
    rivals: list[Counts]
    professions: list[str]
    """Stand-ins for the professions that the next draws would bring."""
    bonus: list[str]
    """The same for bonus cards."""
    recruits: list[str]
    """The professions on the rivals' tables, the most suitable first."""

    @property
    def player(self) -> Player:
        return self.world.players[self.seat]


def position_of(view: View) -> Position:
    assert view.seat is not None
    world, seat = imagined_world(view, "bot"), view.seat
    player, counts = world.players[seat], counts_at_work(world, seat)
    professions = _by_promise(player, unseen(world, seat, Deck.PROFESSION))
    bonus = sorted(unseen(world, seat, Deck.BONUS), key=lambda card: -bonus_value(card, counts))
    return Position(
        world,
        seat,
        rivals=[counts_of(world, rival) for rival in world.clockwise(seat)[1:]],
        professions=_likely_draws(professions, view.decks[Deck.PROFESSION]),
        bonus=_likely_draws(bonus, view.decks[Deck.BONUS]),
        recruits=_by_promise(player, list(recruitable(world, seat))),
    )


def actions_to_come(world: World, now: int) -> int:
    """A player's actions in the rest of the game, with `now` of them in this round."""
    return now + (BOX.game.rounds - world.round) * BOX.game.actions_per_turn


def unseen(world: World, seat: int, deck: Deck) -> list[str]:
    """The cards that may be in the deck, for all that the seat knows."""
    held = [card for rival in world.rivals(seat) for card in rival.cards_from(deck)]
    return sorted(world.decks[deck] + held)


def mean_best_drawn(worths: list[int], deck_size: int) -> int:
    """The mean, over every possible draw from these cards, of the best one in it."""
    drawn = min(BOX.game.cards_drawn, deck_size)
    total = sum(worth * comb(worse, drawn - 1) for worse, worth in enumerate(sorted(worths)))
    return total // comb(len(worths), drawn)


def promise(player: Player, profession: str) -> int:
    """Ranks professions. A preference counts in full if it is met, and in part if the hand shares it."""
    card, figures = PROFESSIONS[profession], BOX.work_value
    hand, terms = (
        [PROFESSIONS[each] for each in player.hand if each != profession],
        terms_of(player, profession),
    )
    return (
        (2 * terms.building or figures.building * any(each.building == card.building for each in hand))
        + (2 * terms.landscape or figures.landscape * any(each.landscape == card.landscape for each in hand))
        + (2 * terms.freedom or figures.freedom * any(each.freedom == card.freedom for each in hand))
    )


def _by_promise(player: Player, professions: list[str]) -> list[str]:
    return sorted(professions, key=lambda card: -promise(player, card))


def _likely_draws(best_first: list[str], deck_size: int) -> list[str]:
    """The best of a draw of n lies, on average, one part in n + 1 down the ranking."""
    rank = len(best_first) // (min(BOX.game.cards_drawn, deck_size) + 1)
    return best_first[rank : rank + min(LIKELY_DRAWS, deck_size)]
