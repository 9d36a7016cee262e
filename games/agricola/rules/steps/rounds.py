"""The course of a round: promised goods, the round card, the work, and perhaps a harvest."""

from collections.abc import Callable, Iterable

from games.agricola.rules.cards import Card
from games.agricola.rules.components import BOX, SPACES, Part
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Goods, facts_of, pictured, total
from games.agricola.rules.steps.feeding import Feed, Meal, feed, has_a_choice
from games.agricola.rules.steps.placing import Place
from games.agricola.rules.steps.tasks import Begin
from games.agricola.rules.world import Crop, Farm, Phase, Task, World
from games.kit import Automatic, Event, Flow


class StartRound(Automatic[World], tag="start_round"):
    def run(self, world: World, flow: Flow[World]) -> None:
        world.round += 1
        world.phase, world.placing = Phase.START, None
        flow.say(Event("round", f"Round {world.round} began.", {"round": world.round}))
        for seat in world.seats_from(world.start_player):
            farm = world.farms[seat]
            farm.at_home, farm.newborn, farm.fed = farm.people, 0, False
            for promise in farm.promises:
                if promise.round == world.round:
                    flow.new_turn(Begin(Task(seat, promise.card, (Part("take", promise.goods),))))
            farm.promises = [promise for promise in farm.promises if promise.round > world.round]
        flow.then(TurnCard())


class TurnCard(Automatic[World], tag="turn_card"):
    def run(self, world: World, flow: Flow[World]) -> None:
        card = world.deck.pop(0)
        world.opened.append(card)
        world.phase = Phase.WORK
        text = f"A new space opened: {SPACES[card].name}."
        flow.say(Event("opened", text, {"space": card}, revealed=True, spot=f"space-{card}"))
        for space in world.spaces:
            if gathered := world.gathers(space):
                world.piles[space.id] = total([world.piles.get(space.id, {}), gathered])
        _consult_cards(world, flow, lambda card, owner: card.at_round_start(owner))
        flow.then(NextPlacement())


class NextPlacement(Automatic[World], tag="next_placement"):
    def run(self, world: World, flow: Flow[World]) -> None:
        world.placing = world.next_to_place()
        if world.placing is not None:
            flow.new_turn(Place(world.placing))
            flow.then(NextPlacement())
            return
        world.workers = {}
        flow.then(FieldPhase() if world.round == world.next_harvest else StartRound())


class FieldPhase(Automatic[World], tag="field_phase"):
    def run(self, world: World, flow: Flow[World]) -> None:
        world.phase = Phase.FIELDS
        flow.say(Event("round", f"The harvest of round {world.round} began.", {"harvest": world.round}))
        for seat in world.seats_from(world.start_player):
            if crops := reap(world.farms[seat]):
                flow.say(Farmer(world, seat).did("reaped", f"reaped {pictured(crops)}", facts_of(crops)))
        _consult_cards(world, flow, lambda card, owner: card.in_field_phase(owner))
        flow.then(FeedingPhase())


class FeedingPhase(Automatic[World], tag="feeding_phase"):
    def run(self, world: World, flow: Flow[World]) -> None:
        world.phase = Phase.FEEDING
        for seat in world.seats_from(world.start_player):
            me = Farmer(world, seat)
            if has_a_choice(me):
                flow.together(Feed(seat))
            else:
                feed(me, Meal({}, {}), flow)
        flow.then(EndHarvest())


class EndHarvest(Automatic[World], tag="end_harvest"):
    def run(self, world: World, flow: Flow[World]) -> None:
        if world.is_last_round:
            world.phase = Phase.OVER
        else:
            flow.then(StartRound())


def reap(farm: Farm) -> Goods:
    each = BOX.harvest.crops_per_field
    crops = total({crop.good: min(each, crop.count)} for crop in farm.crops.values())
    farm.crops = {
        square: Crop(crop.good, crop.count - each) for square, crop in farm.crops.items() if crop.count > each
    }
    farm.gain(crops)
    return crops


def _consult_cards(world: World, flow: Flow[World], hook: Callable[[Card, Farmer], Iterable[Task]]) -> None:
    for seat in world.seats_from(world.start_player):
        owner = Farmer(world, seat)
        for card in owner.cards:
            for task in hook(card, owner):
                flow.new_turn(Begin(task))
