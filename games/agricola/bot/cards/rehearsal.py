"""Made-up farms of a typical game, on which a card's hooks can be asked what they would do."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from games.agricola.bot.cards.habits import CERTAIN, Habits, habits_in
from games.agricola.rules.cards import CARDS
from games.agricola.rules.components import BOX
from games.agricola.rules.faces import CardKind
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Goods, Material
from games.agricola.rules.powers.power import Power
from games.agricola.rules.world import Farm, Phase, World
from games.agricola.rules.yard import Yard, area

LAST_ROUND = BOX.game.rounds
_FIRST_RENOVATIONS = 7
"""Few houses change before this round."""

_ROOMS = (*BOX.farmyard.starting_rooms, "a3", "b3", "b2")
_FIELDS = ("b1", "c1", "c2", "c3")
_PASTURES = (("d1", "e1"), ("d2", "e2"), ("d3", "e3"))
_LAST_STOCK: dict[Material, Goods] = {
    "wood": {"grain": 2, "sheep": 4, "boar": 1},
    "clay": {"grain": 3, "vegetable": 1, "sheep": 3, "boar": 3},
    "stone": {"grain": 4, "vegetable": 4, "sheep": 5, "boar": 3, "cattle": 2},
}
"""A poor, a middling and a rich farm, so that a card which pays only in one of them is seen to."""
_ANSWERED: dict[type[Power], frozenset[str]] = {}


class Situation(NamedTuple):
    """The little about a farm on which the outlook of its cards depends."""

    round: int
    players: int
    house: Material = BOX.setup.house
    rooms: int = len(BOX.farmyard.starting_rooms)
    fields: int = 0
    can_fence: bool = True
    can_bake: bool = False
    occupations: int = 0
    improvements: int = 0

    @property
    def habits(self) -> Habits:
        return habits_in(self.round, self.players)

    @property
    def midway(self) -> Habits:
        """For what will happen at some time in the rounds left."""
        return habits_in((self.round + LAST_ROUND) // 2, self.players)

    @property
    def rounds_left(self) -> range:
        return range(self.round + 1, LAST_ROUND + 1)

    @property
    def harvests(self) -> list[int]:
        return [each for each in BOX.game.harvest_after_rounds if each >= self.round]

    def houses(self, by_round: int = LAST_ROUND + 1) -> Iterator[tuple[Material, int]]:
        """What the house may be as that round begins, each with its odds."""
        start, habits = max(self.round, _FIRST_RENOVATIONS), self.habits
        gone, span = max(0, by_round - start), LAST_ROUND + 1 - start
        renovated = habits.to_clay * gone // span if self.house == "wood" else CERTAIN
        stone = CERTAIN if self.house == "stone" else renovated * habits.to_stone * gone // span // CERTAIN
        odds: dict[Material, int] = {"wood": CERTAIN - renovated, "clay": renovated - stone, "stone": stone}
        return ((house, share) for house, share in odds.items() if share)

    def rooms_in(self, this_round: int) -> int:
        built = self.habits.rooms - habits_in(this_round, self.players).rooms
        return min(len(_ROOMS), max(self.rooms, min(len(_ROOMS) - 1, self.rooms + rounded(built))))


class Rehearsal(NamedTuple):
    """One card in play, from some situation on."""

    card: str
    tally: int
    now: Situation

    def using(self, *hooks: str) -> list[Power]:
        """The card's powers that answer any of these hooks."""
        return [power for power in CARDS[self.card].powers if not hooks_of(power).isdisjoint(hooks)]

    def owner(self, this_round: int, house: Material | None = None, beside: tuple[str, ...] = ()) -> Farmer:
        """As the farm might be in that round, with some other cards `beside` this one."""
        farm = typical_farm(self.now, this_round, house or self.now.house)
        farm.cards, farm.tallies = [*beside, self.card], {self.card: self.tally}
        return seated(farm, self.now.players, this_round)


def rounded(hundredths: int) -> int:
    return (hundredths + CERTAIN // 2) // CERTAIN


def typical_farm(now: Situation, this_round: int, house: Material) -> Farm:
    def grown(count: int) -> int:
        return count * this_round // LAST_ROUND

    rooms, pastures = now.rooms_in(this_round), _PASTURES[: grown(len(_PASTURES))]
    yard = Yard(rooms=area(_ROOMS[:rooms]), fields=area(_FIELDS[: grown(len(_FIELDS))]), pastures=pastures)
    farm = Farm(yard=yard, house=house, people=rooms, at_home=rooms)
    farm.gain({good: grown(count) for good, count in _LAST_STOCK[house].items()})
    return farm


def seated(farm: Farm, players: int, this_round: int) -> Farmer:
    farms = [farm, *[_rival(players, this_round)] * (players - 1)]
    world = World(BOX.game.data_version, "standard", farms, 0, [], [], round=this_round, phase=Phase.WORK)
    return Farmer(world, 0)


def stand_ins(kind: CardKind, count: int) -> tuple[str, ...]:
    """Cards that only make up the number."""
    return _plainest(kind) * count


def hooks_of(power: Power) -> frozenset[str]:
    """Those that its mechanism answers in a way of its own."""
    mechanism = type(power)
    if mechanism not in _ANSWERED:
        _ANSWERED[mechanism] = _overridden(mechanism)
    return _ANSWERED[mechanism]


def _overridden(mechanism: type[Power]) -> frozenset[str]:
    hooks = (name for name, value in vars(Power).items() if callable(value) and not name.startswith("_"))
    return frozenset(name for name in hooks if getattr(mechanism, name) is not getattr(Power, name))


@cache
def _rival(players: int, this_round: int) -> Farm:
    """Shared between rehearsals, which is safe because a hook changes nothing."""
    start = Situation(1, players)
    farm = typical_farm(start, this_round, "clay")
    played = start.habits.occupations - habits_in(this_round, players).occupations
    farm.cards = list(stand_ins("occupation", rounded(played)))
    return farm


@cache
def _plainest(kind: CardKind) -> tuple[str, ...]:
    cards = [card for card in CARDS.values() if card.face.kind == kind]
    return (min(cards, key=lambda card: sum(len(hooks_of(power)) for power in card.powers)).id,)
