"""Where people may go, and how other cards are played."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.agricola.rules.components import Do, Part
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Goods
from games.agricola.rules.powers.power import Power
from games.agricola.rules.terms import Deed
from games.agricola.rules.world import Task


class SharesSpaces(Power, frozen=True):
    spaces: tuple[str, ...]

    def shares_space(self, space: str) -> bool:
        return space in self.spaces


class KeepsRivalsAtHome(Power, frozen=True):
    rounds: tuple[int, ...]
    people: int
    """The smallest family that leaves somebody at home."""
    played_by: int

    def stays(self, me: Farmer) -> bool:
        return me.world.round <= self.played_by

    def keeps_at_home(self, rival: Farmer) -> int:
        return rival.world.round in self.rounds and rival.farm.people >= self.people


class CountsAsSeveral(Power, frozen=True):
    occupations: int

    def extra_occupations(self) -> int:
        return self.occupations - 1


class Stipend(Power, frozen=True):
    """For each later occupation, before it is paid for."""

    goods: Goods

    def before_occupation(self) -> Goods:
        return self.goods


class SoldAsMinor(Power, frozen=True):
    cards: tuple[str, ...]

    def sells_as_minor(self, major: str) -> bool:
        return major in self.cards


class SecondCard(Power, frozen=True):
    after: Do
    food: int

    def another_card(self, me: Farmer, deed: Deed) -> Iterator[Task]:
        if deed.do == self.after:
            yield self.task(me, replace(deed.part, food_cost=(self.food,)), optional=True)


class FollowsCard(Power, frozen=True):
    """An occupation that may be played for nothing when another player plays a certain card."""

    after: str

    def from_hand(self, rival: Farmer, deed: Deed) -> Iterator[Task]:
        if deed.played and deed.played.id == self.after:
            yield Task(rival.seat, self.after, (Part("occupation", card=self.card),), optional=True)
