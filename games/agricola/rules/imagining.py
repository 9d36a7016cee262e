"""A whole state made up to fit a view."""

from games.agricola.rules.cards import CARDS
from games.agricola.rules.setup import shuffled_deck
from games.agricola.rules.steps.animals import House
from games.agricola.rules.steps.feeding import Breed, Feed
from games.agricola.rules.steps.placing import Place
from games.agricola.rules.steps.rounds import EndHarvest, FeedingPhase, NextPlacement, TurnCard
from games.agricola.rules.steps.tasks import Act, Begin
from games.agricola.rules.view import Asked, FarmView, View
from games.agricola.rules.world import Farm, Phase, World
from games.kit import Agenda, Automatic, Dice, Question, Seed, State

_QUESTIONS: dict[Asked, type[Question[World]]] = {
    Asked.PLACE: Place,
    Asked.HOUSE: House,
    Asked.FEED: Feed,
    Asked.BREED: Breed,
}
_NEXT: dict[Phase, type[Automatic[World]]] = {
    Phase.START: TurnCard,
    Phase.WORK: NextPlacement,
    Phase.FIELDS: FeedingPhase,
    Phase.FEEDING: EndHarvest,
}


def imagine(view: View, seed: Seed) -> State[World]:
    return State(imagined_world(view, seed), _agenda(view))


def imagined_world(view: View, seed: Seed) -> World:
    dice = Dice(seed)
    seen = {card for farm in view.farms for card in (*farm.cards, *(farm.hand or ()))}
    unseen = dice.shuffled(
        [card.id for card in CARDS.values() if card.face.kind != "major" and card.id not in seen]
    )
    return World(
        revision=view.revision,
        variant=view.variant,
        farms=[_farm(farm, unseen) for farm in view.farms],
        start_player=view.start_player,
        deck=shuffled_deck(dice, without=view.opened),
        majors=list(view.majors),
        opened=list(view.opened),
        piles=dict(view.piles),
        workers=dict(view.workers),
        round=view.round,
        phase=view.phase,
        placing=view.placing,
    )


def _farm(seen: FarmView, unseen: list[str]) -> Farm:
    hand = list(seen.hand or ())
    for kind in seen.held if seen.hand is None else ():
        hand.append(next(card for card in unseen if CARDS[card].face.kind == kind))
        unseen.remove(hand[-1])
    return Farm(
        stock=dict(seen.stock),
        yard=seen.yard,
        crops=dict(seen.crops),
        house=seen.house,
        people=seen.people,
        newborn=seen.newborn,
        at_home=seen.at_home,
        cards=list(seen.cards),
        hand=hand,
        promises=list(seen.promises),
        begging=seen.begging,
        fed=seen.fed,
    )


def _agenda(view: View) -> Agenda[World]:
    players, tasks = len(view.farms), list(view.tasks)
    if view.phase is Phase.OVER:
        return Agenda.of(players)
    asked = [
        Act(seat, tasks.pop(0)) if farm.asked is Asked.ACT else _QUESTIONS[farm.asked](seat)
        for seat, farm in enumerate(view.farms)
        if farm.asked
    ]
    if view.phase is not Phase.FEEDING:
        return Agenda.of(players, *asked, *map(Begin, tasks), _NEXT[view.phase]())
    agenda = Agenda.of(players, _NEXT[view.phase]())
    agenda.together(*asked)
    return agenda
