"""What the actions of areas B to E share: a worker may decline, and one with nothing to do must."""

from collections.abc import Iterator

from games.bargello.rules.foresight import may_end_round
from games.bargello.rules.world import World, area_of
from games.kit import Event, Flow, Move, Offer, Question, who


class Action(Question[World]):
    def possible(self, world: World) -> bool:
        raise NotImplementedError

    def actions(self, world: World) -> Iterator[Offer]:
        raise NotImplementedError

    def act(self, world: World, move: Move, flow: Flow[World]) -> None:
        raise NotImplementedError

    def offers(self, world: World) -> Iterator[Offer]:
        yield from self.actions(world)
        yield Offer("decline", "Decline", reveals=may_end_round(world))

    def offers_verb(self, world: World, verb: str) -> bool:
        return verb == "decline" or super().offers_verb(world, verb)

    def forced(self, world: World) -> str | None:
        return None if self.possible(world) else "decline"

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        if move.verb != "decline":
            self.act(world, move, flow)
            return
        move.end()
        space = world.acting or ""
        did = "declined" if self.possible(world) else "had nothing to do"
        text = f"{who(self.seat)} {did} on {space}, {area_of(space).printed_name}."
        flow.say(Event("declined", text, {"space": space}, spot=space))
