"""What a farm's hand cards add to its worth: their income, their bonus points and the goods they promise."""

from functools import cache

from games.agricola.bot.cards.habits import CERTAIN, habits_in
from games.agricola.bot.cards.holding import unlocking
from games.agricola.bot.cards.outlook import final_bonus, income, situation_of
from games.agricola.bot.cards.reaping import SCORING_HOOKS
from games.agricola.bot.cards.rehearsal import hooks_of
from games.agricola.bot.weights import POINT, Weights
from games.agricola.rules.cards import CARDS
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.food import feeding_rates
from games.agricola.rules.goods import Material
from games.agricola.rules.powers.power import Power
from games.agricola.rules.scoring import tallies


class Appraiser:
    """One serves for one decision.

    It expects as many rooms and fields of every farm as of the one it began with. Otherwise a card would
    lose worth by each use, and so never be used.
    """

    def __init__(self, me: Farmer) -> None:
        self._situation = situation_of(me)
        self._theirs = [
            power for rival in me.rivals for power in rival.powers if "points_for_anyone" in hooks_of(power)
        ]
        self._cards: dict[tuple[str, int, int, Material], int] = {}
        self._outlooks: dict[tuple[int, Material, tuple[str, ...], tuple[int, ...]], int] = {}

    def worth(self, me: Farmer, weights: Weights) -> int:
        bonus = POINT * self._bonus(me) * (CERTAIN - weights.unsettled_bonus) // CERTAIN
        if not weights.card_income:
            return bonus
        farm = me.farm
        key = (
            me.world.round,
            farm.house,
            tuple(farm.cards),
            tuple(farm.tallies.get(each, 0) for each in farm.cards),
        )
        if key not in self._outlooks:
            self._outlooks[key] = self._outlook(me, weights)
        return bonus + self._outlooks[key] + _promised(me)

    def _outlook(self, me: Farmer, weights: Weights) -> int:
        worth = unlocking(me)
        for card in (card.id for card in me.cards if card.face.kind != "major"):
            tally = me.farm.tallies.get(card, 0)
            key = card, tally, me.world.round, me.farm.house
            if key not in self._cards:
                now = self._situation._replace(round=me.world.round, house=me.farm.house)
                bonus = final_bonus(card, tally, now) * weights.unsettled_bonus if _scoring(card) else 0
                self._cards[key] = (income(card, tally, now) * weights.card_income + bonus) // CERTAIN
            worth += self._cards[key]
        return worth

    def _bonus(self, me: Farmer) -> int:
        """As the farm stands."""
        points = sum(power.points_for_anyone(me) for power in self._theirs)
        for power in (power for card in me.farm.cards for power in _scoring(card)):
            points += power.points(me) + power.points_for_anyone(me)
            if "points_for_pad" in hooks_of(power):
                points += power.points_for_pad(me, tallies(me))
        return points


def is_spent(me: Farmer, card: str) -> bool:
    """Whether a card in play has no points and nothing more to give."""
    face = CARDS[card].face
    if face.kind == "major" or face.vp or face.cook or face.bake or _scoring(card) or card in me.farm.crops:
        return False
    is_promising = any(promise.card == card for promise in me.farm.promises)
    makes_food = any(rate.card == card for rate in feeding_rates(me))
    to_come = income(card, me.farm.tallies.get(card, 0), situation_of(me))
    return not is_promising and not makes_food and to_come < POINT // 4


def _promised(me: Farmer) -> int:
    """Food is judged with the larder."""
    return sum(
        habits_in(promise.round, len(me.world.farms)).prices[good] * count
        for promise in me.farm.promises
        for good, count in promise.goods.items()
        if good != "food"
    )


@cache
def _scoring(card: str) -> tuple[Power, ...]:
    """The bonus of a workshop is left out, since it is judged with the goods that earn it."""
    powers = () if CARDS[card].face.bonus else CARDS[card].powers
    return tuple(power for power in powers if not hooks_of(power).isdisjoint(SCORING_HOOKS))
