"""Positions set up directly.

A farm is described by keyword: `a_farm(wood=4, fields="c1 c2", pastures="d1 e1, e2", cards="well")`.

- Each of the ten goods is a number, as are `people`, `newborn`, `at_home` and `begging`.
- `rooms` (besides a1 and a2), `fields` and `stables` are squares. `pastures` have commas between them.
- `sown` gives more fields, with what grows on them: `"c1 3 grain, c2 1 vegetable"`.
- `cards` (in play) and `hand` are ids, and `tallies` is what cards have counted. `house` is a material.

Unless told otherwise, a farm has two wooden rooms, two people and nothing else, not even food.

`a_world` and the positions take Ann's farm in those same keywords, or whole as `ann=a_farm(...)`, and the
others as `ben` to `eve`. It is a family game for two unless `variant` or `players` says otherwise.
"""

from games.agricola.game import AGRICOLA
from games.agricola.rules.components import BOX, SPACES
from games.agricola.rules.goods import some
from games.agricola.rules.steps.placing import Place
from games.agricola.rules.steps.rounds import FieldPhase, NextPlacement
from games.agricola.rules.world import Crop, Farm, Phase, World
from games.agricola.rules.yard import Yard, area
from games.kit import Agenda, State
from tests.games.positions import NAMES, AnyPosition

ANN, BEN, CAT, DAN, EVE = range(5)

# In the order in which `idle` uses them, which leaves the piles alone for as long as it can.
_IDLING = {
    "day_laborer_family": "take stone",
    "p3_resource": "take stone",
    **dict.fromkeys(("p3_two_resources", "p4_two_resources", "p5_two_resources_growth"), "take reed stone"),
    **dict.fromkeys(("stone_1", "stone_2", "reed", "clay", "p3_clay", "p4_clay", "p5_clay", "p3_wood"), ""),
    **dict.fromkeys(("p4_wood_1", "p4_wood_2", "p5_wood", "p5_reed_stone_wood", "wood", "grain"), ""),
    **dict.fromkeys(("vegetable", "day_laborer", "p4_reed_stone_food", "p4_traveling", "fishing"), ""),
    **dict.fromkeys(("start_player_storehouse", "start_player"), ""),
}


class Position(AnyPosition):
    game = AGRICOLA

    def play(self, text, seat=ANN):
        """Make a move, and return its canonical form."""
        move, self.events = self.match.play(seat, text)
        return move

    def script(self, *moves):
        """Make moves, Ann's unless they start with a name. `events` then holds those of them all."""
        events = []
        for line in moves:
            name, _, rest = line.partition(" ")
            self.play(*((rest, NAMES.index(name)) if name in NAMES else (line, ANN)))
            events += self.events
        self.events = events
        return self

    def refused(self, text, because, seat=ANN):
        self.check_refused(seat, text, because)

    def idle(self):
        """The first seat that is asked does something dull: declines, takes resources, or feeds on food."""
        seat = self.waiting_for()[0]
        offers = self.offers(seat)
        if "done" in offers:
            moves = ["done"]
        elif "start" in offers:
            moves = ["start"]
        elif "place" in offers:
            space = next(space for space in _IDLING if space in self.usable(seat))
            moves = [f"place {space}", _IDLING[space]]
        else:
            moves = ["feed beg" if "feed" in offers else self.decision(seat).offers[0].first_example()]
        return self.script(*(f"{NAMES[seat]} {move}" for move in moves if move))

    def idle_until(self, round):
        """Up to the first question of that round, or the end of the game."""
        while self.world.round < round and self.waiting_for():
            self.idle()
        return self

    def farm(self, seat=ANN):
        return self.world.farms[seat]

    def goods(self, seat=ANN):
        """The supply and the animals, without those of which there are none."""
        return some(self.farm(seat).stock)

    def pastures(self, seat=ANN):
        return {" ".join(pasture) for pasture in self.farm(seat).yard.pastures}

    def usable(self, seat=ANN):
        """The spaces on offer."""
        return [move.removeprefix("place ") for move in self.offers(seat)["place"].examples()]


def a_farm(rooms="", fields="", sown="", stables="", pastures="", cards="", hand="", **figures):
    crops = {square: Crop(good, int(count)) for square, count, good in _groups(sown)}
    yard = Yard(
        rooms=area(["a1", "a2", *rooms.split()]),
        fields=area([*fields.split(), *crops]),
        stables=area(stables.split()),
        pastures=tuple(sorted(map(area, _groups(pastures)))),
    )
    farm = Farm(yard=yard, crops=crops, cards=cards.split(), hand=hand.split())
    for name, figure in figures.items():
        if name in farm.stock:
            farm.stock[name] = figure
        else:
            setattr(farm, name, figure)
    farm.at_home = figures.get("at_home", farm.people - farm.newborn)
    return farm


def a_world(spaces="", players=2, round=None, variant="family", first=ANN, piles=None, **farms):
    """The work phase of `round`, by default the first in which all the `spaces` could be in play.

    The round cards come in the order of the data, but with `spaces` first in their stages. Each accumulating
    space holds one round's worth, or the number that `piles` gives it.
    """
    others = [farms.pop(name.lower(), None) or a_farm() for name in NAMES[1:players]]
    seated = [farms.pop("ann") if "ann" in farms else a_farm(**farms), *others]
    named = spaces.split()
    cards = [space.id for space in BOX.spaces if space.stage]
    cards.sort(key=lambda card: (SPACES[card].stage, card not in named))
    round = round or max((cards.index(card) + 1 for card in named if card in cards), default=1)
    owned = {card for farm in seated for card in farm.cards}
    majors = [face.id for face in BOX.major_improvements if face.id not in owned]

    world = World(AGRICOLA.revision, variant, seated, first, cards[round:], majors, opened=cards[:round])
    world.round, world.phase = round, Phase.WORK
    assert set(named) <= {space.id for space in world.spaces}, f"Not all in play: {spaces}"
    for space in world.spaces:
        for good, count in world.gathers(space).items():
            world.piles[space.id] = {good: (piles or {}).get(space.id, count)}
    return world


def starting(players=2, seed="positions", variant="family", **options):
    """A new game, at its first question."""
    options = AGRICOLA.check_setup(players, {"variant": variant, **options})
    return Position(AGRICOLA.rules.lay_out(players, options, seed, AGRICOLA.revision))


def placing(spaces="", seat=None, **parts):
    """The start player, or else `seat`, is about to place a person. `parts` are those of `a_world`."""
    world = a_world(spaces, **parts)
    world.placing = world.start_player if seat is None else seat
    return Position(State(world, Agenda.of(len(world.farms), Place(world.placing), NextPlacement())))


def at(space, **parts):
    """Ann has just placed a person on the space."""
    return placing(space, **parts).script(f"place {space}")


def harvest(round=4, **parts):
    """The fields have been reaped, and whoever has a choice is asked to feed."""
    world = a_world(round=round, **parts)
    for farm in world.farms:
        farm.at_home = 0
    return Position(State(world, Agenda.of(len(world.farms), FieldPhase())))


def _groups(text):
    return [group.split() for group in text.split(",") if group.strip()]
