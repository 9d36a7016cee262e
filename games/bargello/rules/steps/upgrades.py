"""D, Upgrades."""

from collections.abc import Iterator

from games.bargello.rules.components import EQUIPMENT
from games.bargello.rules.foresight import may_end_round
from games.bargello.rules.steps.action import Action
from games.bargello.rules.world import World
from games.kit import Choice, Event, Flow, Move, Offer, OneOf, who


class Upgrade(Action, tag="upgrade"):
    def prompt(self, world: World) -> str:
        return "Take a piece of equipment."

    def possible(self, world: World) -> bool:
        return any(world.upgrades)

    def actions(self, world: World) -> Iterator[Offer]:
        cards = tuple(Choice(card.lower(), name) for card, name in _face_up(world).items())
        yield Offer("upgrade", "Take equipment", (OneOf("Equipment", cards),), reveals=may_end_round(world))

    def act(self, world: World, move: Move, flow: Flow[World]) -> None:
        card = move.one_of(_face_up(world), "face-up equipment")
        move.end()

        place = world.upgrades.index(card)
        world.upgrades[place] = None
        world.players[self.seat].equipment.append(card)
        world.idle = False
        text = f"{who(self.seat)} took the {EQUIPMENT[card].name}."
        flow.say(Event("upgraded", text, {"card": card}, spot=card))


def _face_up(world: World) -> dict[str, str]:
    return {card: EQUIPMENT[card].name for card in world.upgrades if card}
