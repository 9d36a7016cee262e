"""Placing the workers."""

from collections.abc import Iterator

from games.bargello.rules.foresight import may_end_round
from games.bargello.rules.steps.factory import only_drop
from games.bargello.rules.world import Area, World, area_of, empty_spaces, open_spaces, workers_in_play
from games.kit import Choice, Event, Flow, IllegalMove, Move, Offer, OneOf, Question, who

_SPACES = {
    space: Choice(space.lower(), f"{space}, {area_of(space).printed_name}") for space in open_spaces(6)
}


class Place(Question[World], tag="place"):
    def prompt(self, world: World) -> str:
        return "Place a worker on an empty space."

    def offers(self, world: World) -> Iterator[Offer]:
        empty = tuple(_SPACES[each] for each in empty_spaces(len(world.players), world.workers))
        is_last = len(world.workers) + 1 == workers_in_play(len(world.players))
        reveals = is_last and (only_drop(world) is not None or may_end_round(world))
        yield Offer("place", "Place a worker", (OneOf("Space", empty),), reveals=reveals)

    def barred(self, world: World) -> dict[str, str]:
        return dict.fromkeys(("pass", "decline"), "Every worker must be placed; nobody may pass.")

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        space = _read_space(move)
        if space not in open_spaces(len(world.players)):
            raise IllegalMove(f"There is no open space {space} with {len(world.players)} players.")
        if space in world.workers:
            raise IllegalMove(f"There is already a worker on {space}.")
        move.restate(f"place {space.lower()}")
        world.workers[space] = self.seat
        text = f"{who(self.seat)} went to {area_of(space).printed_name} {space[1:]}."
        flow.say(Event("placed", text, {"space": space}, spot=space))


def _read_space(move: Move) -> str:
    """Either `e2`, or an area and a number: `workshop 2`."""
    space = (move.peek() or "").upper()
    if not (space in _SPACES and move.keyword(space.lower())):
        area = move.one_of({area: area.printed_name for area in Area}, "a space such as e2, or an area")
        space = f"{area}{move.number('the number of a space')}"
    move.end()
    return space
