"""B, Commissions: draw two, keep one."""

from collections.abc import Iterator
from typing import NamedTuple

from games.bargello.rules.components import COMMISSIONS
from games.bargello.rules.steps.action import Action
from games.bargello.rules.world import World
from games.kit import Choice, Event, Flow, IllegalMove, Move, Offer, OneOf, Question, who


class Source(NamedTuple):
    label: str
    from_deck: int
    from_pile: int


SOURCES = {
    "deck": Source("two from the deck", 2, 0),
    "pile": Source("two from the discard pile", 0, 2),
    "each": Source("one from each", 1, 1),
}


def open_sources(deck: int, pile: int) -> dict[str, Source]:
    if deck + pile == 1:
        return {"last": Source("the last commission", deck, pile)}
    return {key: each for key, each in SOURCES.items() if each.from_deck <= deck and each.from_pile <= pile}


class Draw(Action, tag="draw"):
    def prompt(self, world: World) -> str:
        if "last" in _sources(world):
            return "Take the last commission, or decline."
        return "Choose where to draw two commissions from."

    def possible(self, world: World) -> bool:
        return bool(world.commission_deck or world.commission_pile)

    def actions(self, world: World) -> Iterator[Offer]:
        sources = tuple(Choice(key, source.label) for key, source in _sources(world).items())
        yield Offer("draw", "Draw", (OneOf("Source", sources),), reveals=True)

    def act(self, world: World, move: Move, flow: Flow[World]) -> None:
        sources = _sources(world)
        names = {**SOURCES, **sources}
        key = move.one_of({key: source.label for key, source in names.items()}, "a source")
        move.end()
        if key not in sources:
            deck, pile = len(world.commission_deck), len(world.commission_pile)
            raise IllegalMove(f"You cannot draw {names[key].label}: the deck has {deck} and the pile {pile}.")

        label, from_deck, from_pile = sources[key]
        world.players[self.seat].drawn = world.commission_deck[:from_deck] + world.commission_pile[:from_pile]
        del world.commission_deck[:from_deck], world.commission_pile[:from_pile]
        text = f"{who(self.seat)} drew {label}{'' if key == 'last' else ' at Commissions'}."
        flow.say(Event("drew", text, {"source": key}, revealed=True, spot=f"drew-{self.seat}"))
        flow.then(Keep(self.seat))


class Keep(Question[World], tag="keep"):
    def prompt(self, world: World) -> str:
        return "Keep one of these two commissions."

    def offers(self, world: World) -> Iterator[Offer]:
        drawn = tuple(Choice(card.lower(), COMMISSIONS[card].name) for card in world.players[self.seat].drawn)
        yield Offer("keep", "Keep", (OneOf("Commission", drawn),), reveals=True)

    def barred(self, world: World) -> dict[str, str]:
        return {"decline": "You have drawn, so you must keep one of the two."}

    def forced(self, world: World) -> str | None:
        drawn = world.players[self.seat].drawn
        return f"keep {drawn[0]}" if len(drawn) == 1 else None

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        player = world.players[self.seat]
        kept = move.one_of({card: COMMISSIONS[card].name for card in player.drawn}, "a commission you drew")
        move.end()

        discarded = [card for card in player.drawn if card != kept]
        player.drawn = []
        player.commissions.append(kept)
        world.commission_pile[:0] = discarded
        world.idle = False
        text = f"{who(self.seat)} kept {COMMISSIONS[kept].name}."
        flow.say(Event("kept", text, {"card": kept}, audience=(self.seat,), spot=kept))
        for card in discarded:
            text = f"{who(self.seat)} discarded {COMMISSIONS[card].name}."
            flow.say(Event("discarded", text, {"card": card}, revealed=True, spot="B"))


def _sources(world: World) -> dict[str, Source]:
    return open_sources(len(world.commission_deck), len(world.commission_pile))
