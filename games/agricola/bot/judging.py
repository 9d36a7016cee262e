"""The worth of a farm: its score, and what it has in hand for the rounds to come."""

from games.agricola.bot.cards.appraising import Appraiser
from games.agricola.bot.homestead import household, land, turn_order
from games.agricola.bot.larder import food_engine, menu
from games.agricola.bot.position import Kitchen, Position, position_of
from games.agricola.bot.stock import curves
from games.agricola.bot.weights import POINT
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Goods, Material
from games.agricola.rules.scoring import CATEGORY_OF, tallies
from games.agricola.rules.yard import Yard

_JUDGED_APART = {*CATEGORY_OF.values(), "cards", "bonus"}


def score(me: Farmer) -> int:
    return POINT * sum(line.points for line in tallies(me).values())


class Judge:
    """One serves for one decision, and remembers what most of the farms that it compares have in common."""

    def __init__(self, me: Farmer) -> None:
        self._kitchens: dict[tuple[str, ...], Kitchen] = {}
        self._scores: dict[tuple[Yard, Material, int], int] = {}
        self._appraiser = Appraiser(me) if me.world.variant == "standard" else None

    def worth(self, me: Farmer) -> int:
        """Only worths at the same moment of a game can be compared."""
        if me.farm.fed and me.world.is_last_round:
            return score(me)
        position = self._position(me)
        return (
            POINT * self._lasting_score(me)
            + (POINT + position.weights.card_point) * sum(card.face.vp for card in me.cards)
            + (self._appraiser.worth(me, position.weights) if self._appraiser else 0)
            + household(position)
            + land(position)
            + turn_order(position, me)
            + food_engine(position)
            + menu(position, curves(position)).worth
        )

    def meal(self, me: Farmer) -> Goods:
        position = self._position(me)
        return menu(position, curves(position)).eaten

    def _position(self, me: Farmer) -> Position:
        cards = tuple(me.farm.cards)
        if cards not in self._kitchens:
            self._kitchens[cards] = Kitchen.of(me)
        return position_of(me, self._kitchens[cards])

    def _lasting_score(self, me: Farmer) -> int:
        farm = me.farm
        key = farm.yard, farm.house, farm.people
        if key not in self._scores:
            lines = tallies(me).items()
            self._scores[key] = sum(line.points for name, line in lines if name not in _JUDGED_APART)
        return self._scores[key]
