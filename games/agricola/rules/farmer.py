"""One player in one world, with what their cards make of the rules."""

from msgspec.structs import replace

from games.agricola.rules.cards import CARDS
from games.agricola.rules.components import BOX
from games.agricola.rules.goods import Good, Goods
from games.agricola.rules.housing import Herd, Pen, fits, largest_herds, pens_in
from games.agricola.rules.world import Farm, World
from games.kit import Event, Facts, who


class Farmer:
    """Make a new one once a card has been played or given up."""

    def __init__(self, world: World, seat: int, farm: Farm | None = None) -> None:
        """`farm` stands in for the seat's own, to ask what would be if."""
        self.world = world
        self.seat = seat
        self.farm = farm or world.farms[seat]
        self.cards = [CARDS[card] for card in self.farm.cards]

    def supposing(self, lost: Goods, food: int = 0) -> "Farmer":
        farm = replace(self.farm, stock=dict(self.farm.stock))
        farm.lose(lost)
        farm.gain({"food": food})
        return Farmer(self.world, self.seat, farm)

    def did(self, kind: str, text: str, facts: Facts) -> Event:
        """A log line that is pinned to the farm. `text` goes on from the player's name."""
        return Event(kind, f"{who(self.seat)} {text}.", facts, spot=f"farm-{self.seat}")

    def sown(self, crop: Good) -> int:
        """What a field holds once it is sown with this crop."""
        return BOX.sowing.of(crop) + sum(card.extra_sown(crop) for card in self.cards)

    def food_needed(self, grown_up: bool = False) -> int:
        """At a harvest after this round or, with everyone `grown_up`, after a later one."""
        figures = BOX.solo if self.world.is_solo else BOX.harvest
        newborn = 0 if grown_up else self.farm.newborn
        appetites = [figures.food_per_adult] * (self.farm.people - newborn)
        appetites += [figures.food_per_newborn] * newborn
        for card in self.cards:
            appetites = card.appetites(self, appetites)
        return sum(appetites)

    @property
    def herd(self) -> Herd:
        return Herd.of(self.farm.stock)

    @property
    def pens(self) -> tuple[Pen, ...]:
        pens = pens_in(self.farm.yard)
        for card in self.cards:
            pens = card.pens(self, pens)
        return pens

    @property
    def is_crowded(self) -> bool:
        return any(self.herd) and not fits(self.pens, self.herd)

    @property
    def young(self) -> Herd:
        """Those that would be born now if there were room."""
        figures = BOX.harvest
        young = Herd(*(figures.young_per_type * (count >= figures.parents_needed) for count in self.herd))
        for card in self.cards:
            young = card.young(self, young)
        return young

    def litters(self) -> list[Herd]:
        """Each choice of young that fits and leaves out none that would."""
        herd = self.herd
        wanted = Herd(*map(sum, zip(herd, self.young, strict=True)))
        return [each.less(herd) for each in largest_herds(self.pens, wanted) if each.covers(herd)]
