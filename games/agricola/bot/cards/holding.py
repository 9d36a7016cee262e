"""What a card is worth in the hand: for a draft, and for the occupations that would let it be played."""

from functools import cache

from games.agricola.bot.cards.habits import CERTAIN
from games.agricola.bot.cards.outlook import final_bonus, income
from games.agricola.bot.cards.rehearsal import Rehearsal, Situation
from games.agricola.bot.weights import POINT, weights_in
from games.agricola.rules.cards import CARDS
from games.agricola.rules.faces import Face, Prerequisite
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import RESOURCES

_ROUND_OF_PLAY = 2
_ROUNDS_FOR_A_CONDITION = 2
_ODDS_LOST_TO_A_CONDITION = 15
_CARD_GIVEN_UP = 150
_OPENED = 25
"""The share of a card's worth that comes with the occupations that it asks for."""


def worth_in_hand(card: str, players: int) -> int:
    """A card with conditions is played later, and sometimes never."""
    conditions = _conditions(CARDS[card].face)
    worth = worth_if_played(card, _ROUND_OF_PLAY + _ROUNDS_FOR_A_CONDITION * conditions, players)
    return worth * (CERTAIN - _ODDS_LOST_TO_A_CONDITION * conditions) // CERTAIN


def unlocking(me: Farmer) -> int:
    """For each card in the hand that asks for occupations, by how near the farm is to having them."""
    worth, played = 0, me.occupations
    for card in me.farm.hand:
        if (needs := CARDS[card].face.prerequisite) and played < needs.occupations:
            whole = max(0, worth_if_played(card, me.world.round, len(me.world.farms)))
            worth -= whole * (needs.occupations - played) // needs.occupations
    return worth * _OPENED // CERTAIN


@cache
def worth_if_played(card: str, this_round: int, players: int) -> int:
    """On a typical farm, and less its price."""
    face, now = CARDS[card].face, Situation(this_round, players)
    me, weights = Rehearsal(card, 0, now).owner(this_round), weights_in(this_round, players)
    rates = [
        rate for power in me.powers for rate in (*power.any_time_rates(me.tableau), *power.feeding_rates())
    ]
    return (
        POINT * face.vp
        + income(card, 0, now)
        + final_bonus(card, 0, now)
        + now.habits.of_tasks(task for power in me.powers for task in power.on_play(me))
        + weights.workshop_rate * sum(rate.food for rate in rates if rate.good in RESOURCES)
        + weights.cooking * bool(face.cook) // 2
        - now.habits.of_goods(face.cost)
        - _CARD_GIVEN_UP * (face.returns.count if face.returns else 0)
    )


def _conditions(face: Face) -> int:
    needs = face.prerequisite or Prerequisite()
    count = (
        needs.occupations + needs.improvements // 2 + needs.sheep + 3 * needs.ovens + 4 * bool(needs.house)
    )
    return min(count, 5)
