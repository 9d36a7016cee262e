"""Before the first round, everyone orders their starting tray in secret."""

from collections.abc import Iterator

from games.bargello.rules.components import COMMISSIONS
from games.bargello.rules.threads import COLOUR_NAMES, heap, shown, written
from games.bargello.rules.world import World
from games.kit import Arrangement, Automatic, Choice, Event, Flow, IllegalMove, Move, Offer, Question, who


class Deal(Automatic[World], tag="deal"):
    def run(self, world: World, flow: Flow[World]) -> None:
        flow.say(Event("first_player", f"{who(world.first)} got the first player token.", spot="first"))
        for seat, player in enumerate(world.players):
            card = COMMISSIONS[player.commissions[0]]
            text = f"{who(seat)} received the commission {card.name}."
            flow.say(Event("dealt", text, {"card": card.id}, audience=(seat,), spot=card.id))
        flow.together(*(Arrange(seat) for seat in range(len(world.players))))
        flow.then(ShowTrays())


class Arrange(Question[World], tag="arrange"):
    def prompt(self, world: World) -> str:
        return "Put your starting threads in order."

    def offers(self, world: World) -> Iterator[Offer]:
        threads = tuple(Choice(colour, colour) for colour in world.players[self.seat].tray)
        is_last = sum(player.arranged is None for player in world.players) == 1
        yield Offer(
            "arrange", "Set this order", (Arrangement("From left to right", threads),), reveals=is_last
        )

    def forced(self, world: World) -> str | None:
        tray = world.players[self.seat].tray
        return f"arrange {written(tray)}" if len(set(tray)) == 1 else None

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        player = world.players[self.seat]
        order = move.several(COLOUR_NAMES, "a colour")
        if heap(order) != heap(player.tray):
            raise IllegalMove(f"Name each of your threads once: {written(player.tray)}.")
        player.arranged = order
        flow.say(Event("arranged", f"{who(self.seat)} chose a starting order."))


class ShowTrays(Automatic[World], tag="show_trays"):
    def run(self, world: World, flow: Flow[World]) -> None:
        for seat, player in enumerate(world.players):
            player.tray, player.arranged = player.arranged or player.tray, None
            text = f"{who(seat)} started with {shown(player.tray)}."
            flow.say(
                Event("tray_shown", text, {"threads": tuple(player.tray)}, revealed=True, spot=f"tray-{seat}")
            )
