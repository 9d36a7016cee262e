"""What a seat can tell of its next placement and its next harvest, if nothing else happens first."""

from typing import NamedTuple

from games.agricola.rules.components import BOX, SPACES
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import ANIMALS, total
from games.agricola.rules.imagining import imagined_world, without_other_hands
from games.agricola.rules.steps.rounds import reap
from games.agricola.rules.view import FarmView, View
from games.agricola.rules.world import Phase, World, round_cards

_ORDINALS = ("first", "second", "third", "fourth", "fifth")


class Person(NamedTuple):
    """One placement of a seat's. Later ones compare greater."""

    round: int
    number: int

    @property
    def spoken(self) -> str:
        return f"your {_ORDINALS[self.number - 1]} person of round {self.round}"


def seat_of(view: View) -> int:
    assert view.seat is not None
    return view.seat


def my_farm(view: View) -> FarmView:
    return view.farms[seat_of(view)]


def farmer_of(view: View) -> Farmer:
    return Farmer(imagined_world(without_other_hands(view), "orders"), seat_of(view))


def last_person(view: View) -> Person:
    return Person(view.round, sum(seats.count(seat_of(view)) for seats in view.workers.values()))


def next_person(view: View) -> Person:
    """It is in a round after the last if there is none."""
    if view.phase is Phase.WORK and my_farm(view).at_home:
        return Person(view.round, last_person(view).number + 1)
    return Person(view.round + 1, 1)


def next_harvest(view: View) -> int | None:
    """The round that the seat's next feeding follows."""
    first = view.round + my_farm(view).fed
    return next((each for each in BOX.game.harvest_after_rounds if each >= first), None)


def at_placement(view: View) -> Farmer:
    """As the next person would find things. Feeding is left out, and so is any new round card."""
    me = farmer_of(view)
    world = me.world
    if next_person(view).round > view.round:
        if world.phase is Phase.WORK and world.round == world.next_harvest:
            _reap(me)
        _advance(me, view.round + 1)
        world.phase, world.workers, me.farm.at_home = Phase.WORK, {}, me.farm.people
        for space in world.spaces:
            if gathered := world.gathers(space):
                world.piles[space.id] = total([world.piles.get(space.id, {}), gathered])
    world.placing = me.seat
    return me


def may_open(world: World) -> list[str]:
    """The cards of which one is still to be turned for this round, in a forecast."""
    if len(world.opened) >= world.round:
        return []
    return [
        card for card in round_cards(BOX.game.stage_of_round[world.round - 1]) if card not in world.opened
    ]


def with_opened(world: World, cards: list[str]) -> World:
    """A copy."""
    world = world.copy()
    for card in cards:
        world.deck.remove(card)
        world.opened.append(card)
        if gathered := world.gathers(SPACES[card]):
            world.piles[card] = dict(gathered)
    return world


def at_feeding(view: View, harvest: int) -> Farmer:
    me = farmer_of(view)
    is_reaped = view.round == harvest and view.phase is not Phase.WORK
    if harvest > view.round:
        _advance(me, harvest)
    if not is_reaped:
        _reap(me)
    me.world.phase = Phase.FEEDING
    return me


def _advance(me: Farmer, to_round: int) -> None:
    """Promised animals are left out, since there may be no room for them."""
    farm = me.farm
    due = total(each.goods for each in farm.promises if each.round <= to_round)
    farm.gain({good: count for good, count in due.items() if good not in ANIMALS})
    farm.promises = [each for each in farm.promises if each.round > to_round]
    farm.newborn, farm.fed, farm.used = 0, False, []
    me.world.round = to_round


def _reap(me: Farmer) -> None:
    farm = me.farm
    reaped = reap(farm)
    farm.gain(total({good: BOX.harvest.crops_per_field} for good in reaped.values()))
    tasks = [task for power in me.powers for task in power.in_field_phase(me, reaped)]
    farm.gain(total(task.parts[0].goods for task in tasks if not task.optional))
