"""Whether a family would go short at the harvest. The board, mail and standing orders warn of it."""

from games.agricola.rules.agricola import RULES
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.food import convertible, feeding_rates
from games.agricola.rules.steps.feeding import Meal
from games.agricola.rules.steps.rounds import FieldPhase
from games.agricola.rules.steps.tasks import Act
from games.agricola.rules.world import Phase, World
from games.kit import Agenda, Move, State


def faces_harvest(me: Farmer) -> bool:
    """The player has nobody left to place before the next one."""
    return me.world.phase is Phase.WORK and me.world.round == me.world.next_harvest and not me.farm.at_home


def shortfall(world: World, seat: int) -> int:
    """At a harvest now, with the most made of every card and everything turned into food that can be."""
    state = State(world.copy(), Agenda.of(len(world.farms), FieldPhase()))
    RULES.settle(state)
    while isinstance(question := state.agenda.question(seat), Act):
        RULES.apply(state, seat, Move(next(iter(question.offers(state.world))).examples()[-1]))
    me = Farmer(state.world, seat)
    if me.farm.fed or state.world.round > world.round:
        return me.farm.begging - world.farms[seat].begging
    return Meal(convertible(feeding_rates(me), me.farm.stock), {}).missing(me)
