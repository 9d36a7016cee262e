"""Placing a landscape that has been won."""

from collections.abc import Iterator

from games.florence.rules.components import LANDSCAPES
from games.florence.rules.principality import places, read_place
from games.florence.rules.wording import points
from games.florence.rules.world import World
from games.kit import Event, Flow, IllegalMove, Move, Offer, Question, Squares, who


class Place(Question[World], tag="place"):
    def prompt(self, world: World) -> str:
        return f"Place your {_won(world)} in your principality."

    def offers(self, world: World) -> Iterator[Offer]:
        yield Offer("place", "Place", (Squares("Squares", places(world.players[self.seat], _won(world))),))

    def forced(self, world: World) -> str | None:
        found = places(world.players[self.seat], _won(world))
        return " ".join(["place", *found[0]]) if len(found) == 1 else None

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        player, kind = world.players[self.seat], _won(world)
        move.skip("a", "the", kind)
        if move.peek() in LANDSCAPES:
            raise IllegalMove(f"The tile to place is a {kind}.")
        tile = read_place(player, kind, move)
        move.restate(" ".join(["place", *tile.squares]))

        text = f"{who(self.seat)} placed a {kind} on {' '.join(tile.squares)}"
        if reward := player.lay(tile):
            text += f", and scored {points(reward)} for having another"
        world.unplaced = None
        spot = f"tile-{self.seat}-{tile.squares[0]}"
        flow.say(Event("placed", f"{text}.", {"tile": kind, "squares": tile.squares}, spot=spot))


def _won(world: World) -> str:
    assert world.unplaced is not None
    return world.unplaced
