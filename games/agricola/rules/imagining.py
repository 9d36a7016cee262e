"""A whole state made up to fit a view."""

from copy import copy

from msgspec.structs import replace

from games.agricola.rules.faces import HAND_KINDS, CardKind
from games.agricola.rules.setup import deck_of, shuffled_deck
from games.agricola.rules.steps.every import AnyStep
from games.agricola.rules.view import FarmView, View
from games.agricola.rules.world import Farm, World
from games.kit import Agenda, Dice, Seed, State, Step


def imagine(view: View, seed: Seed) -> State[World]:
    return State(imagined_world(view, seed), imagined_agenda(view))


def without_other_hands(view: View) -> View:
    """Bots and orders never look at them, so none need be made up."""
    return replace(view, farms=[replace(farm, held=[]) for farm in view.farms])


def imagined_agenda(view: View) -> Agenda[World]:
    seen = view.agenda
    lanes, loose_ends = list(map(_copied, seen.lanes)), list(map(_copied, seen.loose_ends))
    return Agenda(_copied(seen.stack), lanes, [0] * len(lanes), seen.turns, loose_ends)


def imagined_world(view: View, seed: Seed) -> World:
    dice = Dice(seed)
    seen = {
        *view.gone,
        *(card for farm in view.farms for card in (*farm.cards, *(farm.hand or ()), *farm.pack)),
    }
    unseen = {kind: _Unseen(deck_of(kind, len(view.farms), seen, view.revision), dice) for kind in HAND_KINDS}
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
        gone=list(view.gone),
        round=view.round,
        phase=view.phase,
        placing=view.placing,
    )


def _copied(steps: list[AnyStep]) -> list[Step[World]]:
    return [copy(step) for step in steps]


class _Unseen:
    """Drawn one at a time, since most of a deck is never needed."""

    def __init__(self, cards: list[str], dice: Dice) -> None:
        self._cards, self._dice = cards, dice

    def draw(self) -> str:
        return self._cards.pop(self._dice.roll(len(self._cards)))


def _farm(seen: FarmView, unseen: dict[CardKind, _Unseen]) -> Farm:
    packs = [list(seen.pack)] if seen.pack else []
    for size in seen.packs[len(packs) :]:
        packs.append([unseen[kind].draw() for kind in HAND_KINDS for _ in range(size)])
    return Farm(
        stock=dict(seen.stock),
        yard=seen.yard,
        crops=dict(seen.crops),
        house=seen.house,
        people=seen.people,
        newborn=seen.newborn,
        at_home=seen.at_home,
        cards=list(seen.cards),
        tallies=dict(seen.tallies),
        used=list(seen.used),
        hand=[unseen[kind].draw() for kind in seen.held] if seen.hand is None else list(seen.hand),
        packs=packs,
        promises=list(seen.promises),
        begging=seen.begging,
        fed=seen.fed,
    )
