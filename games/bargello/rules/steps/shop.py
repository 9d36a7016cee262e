"""C, the Thread Shop."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement

from games.bargello.rules.components import BOX, Colour
from games.bargello.rules.foresight import may_end_round
from games.bargello.rules.steps.action import Action
from games.bargello.rules.threads import (
    End,
    Gain,
    Heap,
    present,
    read_gains,
    remove,
    require,
    shown,
    threads_counted,
    total,
    with_gains,
    written,
)
from games.bargello.rules.toolkit import Toolkit, toolkit_of
from games.bargello.rules.world import World
from games.kit import Event, Flow, IllegalMove, Move, Offer, who


def least_take(shop: Heap) -> int:
    return min(BOX.threads.shop_take, total(shop))


def check_take(shop: Heap, threads: Sequence[Colour], tools: Toolkit) -> None:
    require(shop, threads, "The shop")
    if len(threads) < least_take(shop):
        raise IllegalMove(f"Take {threads_counted(least_take(shop))}, or decline; you chose {len(threads)}.")
    if len(threads) > (most := tools.shop_allowance(threads)):
        why = "With these colours your baskets allow" if tools.baskets else "You may take"
        raise IllegalMove(f"{why} {threads_counted(most)}; you chose {len(threads)}.")


class Shop(Action, tag="shop"):
    def prompt(self, world: World) -> str:
        baskets = toolkit_of(world.players[self.seat].equipment).baskets
        more = ", or more with a basket" if baskets and total(world.shop) > BOX.threads.shop_take else ""
        return f"Take {threads_counted(least_take(world.shop))} from the shop{more}."

    def possible(self, world: World) -> bool:
        return total(world.shop) > 0

    def actions(self, world: World) -> Iterator[Offer]:
        yield Offer(
            "shop",
            "Take threads",
            reveals=may_end_round(world),
            syntax="shop COLOUR END COLOUR END …",
            samples=lambda: _samples(world.shop),
        )

    def act(self, world: World, move: Move, flow: Flow[World]) -> None:
        player = world.players[self.seat]
        gains = read_gains(move)
        threads = [gain.colour for gain in gains]
        check_take(world.shop, threads, toolkit_of(player.equipment))

        remove(world.shop, threads)
        player.tray = with_gains(player.tray, gains)
        text = f"{who(self.seat)} took {shown(threads)} from the shop."
        flow.say(Event("shopped", text, {"threads": threads}, spot=f"shopped-{self.seat}"))


def _samples(shop: Heap) -> Iterator[str]:
    for threads in combinations_with_replacement(present(shop), least_take(shop)):
        if all(threads.count(colour) <= shop[colour] for colour in threads):
            for end in End:
                yield f"shop {written(Gain(colour, end) for colour in threads)}"
