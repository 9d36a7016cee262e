"""The course of a round: promised goods, the round card, the work, and perhaps a harvest."""

from collections.abc import Iterable

from games.agricola.rules.cards import named
from games.agricola.rules.components import BOX, SPACES, Part
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Good, facts_of, pictured, total
from games.agricola.rules.reactions import reactions
from games.agricola.rules.steps.feeding import Feed, Meal, feed, has_a_choice
from games.agricola.rules.steps.placing import Place
from games.agricola.rules.steps.tasks import Begin, apparent_jobs
from games.agricola.rules.terms import Deed
from games.agricola.rules.world import Crop, Farm, Phase, Task, World
from games.kit import Automatic, Barrier, Event, Flow


class StartRound(Automatic[World], tag="start_round"):
    def run(self, world: World, flow: Flow[World]) -> None:
        world.round += 1
        world.phase, world.placing = Phase.WORK, None
        flow.say(Event("round", f"Round {world.round} began.", {"round": world.round}, spot="rounds"))
        for me in _in_order(world):
            farm = me.farm
            farm.at_home, farm.newborn, farm.fed = farm.people, 0, False
            due = (each for each in farm.promises if each.round == world.round)
            _leave(flow, (Task(me.seat, each.card, (Part("take", each.goods),)) for each in due))
            farm.promises = [promise for promise in farm.promises if promise.round > world.round]
            for power in (power for rival in me.rivals for power in rival.powers):
                if idle := power.keeps_at_home(me):
                    farm.at_home -= idle
                    text = f"had to leave a person at home, because of {named([power.card])}"
                    flow.say(me.did("kept_home", text, {"source": power.card}))
        flow.then(TurnCard())


class TurnCard(Automatic[World], tag="turn_card"):
    def run(self, world: World, flow: Flow[World]) -> None:
        card = world.deck.pop(0)
        world.opened.append(card)
        text = f"A new space opened: {SPACES[card].name}."
        flow.say(Event("opened", text, {"space": card}, revealed=True, spot=f"space-{card}"))
        for space in world.spaces:
            if gathered := world.gathers(space):
                world.piles[space.id] = total([world.piles.get(space.id, {}), gathered])
        for me in _in_order(world):
            _leave(flow, (task for power in me.powers for task in power.at_round_start(me)))
        flow.then(NextPlacement())


class NextPlacement(Automatic[World], tag="next_placement"):
    def run(self, world: World, flow: Flow[World]) -> None:
        world.placing = world.next_to_place()
        if world.placing is None:
            flow.then(ReturnHome())
        else:
            flow.new_turn(Place(world.placing))
            flow.then(NextPlacement())


class ReturnHome(Barrier[World], tag="return_home"):
    def run(self, world: World, flow: Flow[World]) -> None:
        world.workers = {}
        flow.then(FieldPhase() if world.round == world.next_harvest else StartRound())


class FieldPhase(Automatic[World], tag="field_phase"):
    """What cards ask here, and as the feeding opens, is asked in the player's visit to feed."""

    def run(self, world: World, flow: Flow[World]) -> None:
        world.phase = Phase.FIELDS
        text = f"The harvest of round {world.round} began."
        flow.say(Event("round", text, {"harvest": world.round}, spot="rounds"))
        players = _in_order(world)
        for me in players:
            reaped = reap(me.farm)
            if crops := total({good: BOX.harvest.crops_per_field} for good in reaped.values()):
                me.farm.gain(crops)
                flow.say(me.did("reaped", f"reaped {pictured(crops)}", facts_of(crops)))
            _leave(flow, (task for power in me.powers for task in power.in_field_phase(me, reaped)))
        affects_others = False
        for me in players:
            tasks = [task for power in me.powers for task in power.before_feeding(me)]
            affects_others = affects_others or any(_affects_others(me, task) for task in tasks)
            _leave(flow, tasks)
        flow.then(*([AwaitBakers()] if affects_others else []), FeedingPhase())


class AwaitBakers(Barrier[World], tag="await_bakers"):
    """Nobody pays food until the bakes that could feed another player are done."""

    def run(self, world: World, flow: Flow[World]) -> None:
        return


class FeedingPhase(Automatic[World], tag="feeding_phase"):
    def run(self, world: World, flow: Flow[World]) -> None:
        world.phase = Phase.FEEDING
        for me in _in_order(world):
            if has_a_choice(me):
                flow.together(Feed(me.seat))
            else:
                feed(me, Meal({}, {}), flow)
        flow.then(EndHarvest())


class EndHarvest(Barrier[World], tag="end_harvest"):
    def run(self, world: World, flow: Flow[World]) -> None:
        if world.is_last_round:
            world.phase = Phase.OVER
        else:
            flow.then(StartRound())


def reap(farm: Farm) -> dict[str, Good]:
    """Takes the crops off the fields, and gives the kind that came from each."""
    each, reaped = BOX.harvest.crops_per_field, {field: crop.good for field, crop in farm.crops.items()}
    farm.crops = {
        field: Crop(crop.good, crop.count - each) for field, crop in farm.crops.items() if crop.count > each
    }
    return reaped


def _in_order(world: World) -> list[Farmer]:
    return [Farmer(world, seat) for seat in world.seats_from(world.start_player)]


def _leave(flow: Flow[World], tasks: Iterable[Task]) -> None:
    """One player's. What they leave to choose holds nobody up before that player's next turn."""
    if due := tuple(tasks):
        flow.leave(Begin(due))


def _affects_others(me: Farmer, task: Task) -> bool:
    deeds = (Deed(me.seat, job.part, job.source, {"grain": 1}) for job in apparent_jobs(me, task))
    return any(
        apparent_jobs(rival, each) for deed in deeds for rival in me.rivals for each in reactions(rival, deed)
    )
