"""One player in one world, with what their cards make of the rules."""

from games.agricola.rules.cards import CARDS, Card
from games.agricola.rules.components import BOX
from games.agricola.rules.goods import ANIMALS, CROPS, Good, Goods
from games.agricola.rules.housing import Herd, Pen, fits, largest_herds, pens_in
from games.agricola.rules.tableau import tableau_of
from games.agricola.rules.terms import Deed
from games.agricola.rules.world import Farm, World
from games.kit import Event, Facts, who


class Farmer:
    """Make a new one once a card has been played or given up."""

    def __init__(self, world: World, seat: int, farm: Farm | None = None) -> None:
        """`farm` stands in for the seat's own, to ask what would be if."""
        self.world = world
        self.seat = seat
        self.farm = farm or world.farms[seat]
        self.tableau = tableau_of(tuple(map(CARDS.__getitem__, self.farm.cards)))
        self.cards, self.powers = self.tableau.cards, self.tableau.powers

    def supposing(self, lost: Goods, gained: Goods | None = None) -> "Farmer":
        farm = self.farm.copy()
        farm.lose(lost)
        farm.gain(gained or {})
        return Farmer(self.world, self.seat, farm)

    @property
    def rivals(self) -> list["Farmer"]:
        """Clockwise."""
        return [Farmer(self.world, seat) for seat in self.world.seats_from(self.seat)[1:]]

    @property
    def occupations(self) -> int:
        return self.tableau.occupations

    @property
    def improvements(self) -> tuple[Card, ...]:
        return self.tableau.improvements

    def count(self, deed: Deed) -> None:
        """Brings the cards' tallies up to date with one of the player's own deeds."""
        for power in self.powers:
            if more := power.counts(self, deed):
                self.farm.tallies[power.card] = power.tally(self) + more

    def did(self, kind: str, text: str, facts: Facts) -> Event:
        """A log line that is pinned to the farm. `text` goes on from the player's name."""
        return Event(kind, f"{who(self.seat)} {text}.", facts, spot=f"farm-{self.seat}")

    @property
    def empty_fields(self) -> dict[str, tuple[Good, ...]]:
        """Squares and then cards, each with the crops that it can take."""
        fields = dict.fromkeys(self.farm.yard.fields, CROPS)
        fields |= {power.card: (crop,) for power in self.powers if (crop := power.grows())}
        return {field: crops for field, crops in fields.items() if field not in self.farm.crops}

    def sown(self, crop: Good) -> int:
        """What a field holds once it is sown with this crop."""
        return BOX.sowing.of(crop) + sum(power.extra_sown(crop) for power in self.powers)

    def appetites(self, grown_up: bool = False) -> list[int]:
        """What each person would eat if there were no cards."""
        figures = BOX.solo if self.world.is_solo else BOX.harvest
        newborn = 0 if grown_up else self.farm.newborn
        return [figures.food_per_adult] * (self.farm.people - newborn) + [figures.food_per_newborn] * newborn

    def food_needed(self, grown_up: bool = False) -> int:
        """At a harvest after this round or, with everyone `grown_up`, after a later one."""
        appetites = self.appetites(grown_up)
        for power in self.powers:
            appetites = power.appetites(appetites)
        return sum(appetites)

    @property
    def herd(self) -> Herd:
        return Herd.of(self.farm.stock)

    @property
    def has_animals(self) -> bool:
        return any(map(self.farm.stock.get, ANIMALS))

    @property
    def pens(self) -> tuple[Pen, ...]:
        pens = (*pens_in(self.farm.yard), *(pen for power in self.powers for pen in power.more_pens()))
        for power in self.powers:
            pens = power.improve_pens(pens)
        return pens

    @property
    def is_crowded(self) -> bool:
        return self.has_animals and not fits(self.pens, self.herd)

    @property
    def usual_young(self) -> Herd:
        figures = BOX.harvest
        return Herd(*(figures.young_per_type * (count >= figures.parents_needed) for count in self.herd))

    @property
    def young(self) -> Herd:
        """Those that would be born now if there were room."""
        young = self.usual_young
        for power in self.powers:
            young = power.young(self, young)
        return young

    def litters(self) -> list[Herd]:
        """Each choice of young that fits and leaves out none that would."""
        herd = self.herd
        wanted = Herd(*map(sum, zip(herd, self.young, strict=True)))
        return [each.less(herd) for each in largest_herds(self.pens, wanted) if each.covers(herd)]
