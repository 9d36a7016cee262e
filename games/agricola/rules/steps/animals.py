"""Animals house themselves. A player is asked only when some must be cooked or let go."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.agricola.rules import converting, food
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import ANIMALS, Goods, beyond, check_held, read_goods, spoken, written
from games.agricola.rules.housing import Herd, fits, largest_herds
from games.agricola.rules.spaces import may_turn_a_card
from games.agricola.rules.world import World
from games.kit import Automatic, Event, Flow, IllegalMove, Move, Offer, Question


def keeping_move(kept: Herd) -> str:
    return f"keep {written(kept.goods) or 'none'}"


def parted_with(me: Farmer, kept: Herd) -> tuple[Goods, Goods]:
    """Of the animals that are not kept, those that are cooked and those that are let go."""
    rest = me.herd.less(kept).goods
    cooked = food.convertible(food.any_time_rates(me), rest)
    return cooked, beyond(rest, cooked)


class Shelter(Automatic[World], tag="shelter"):
    seat: int

    def run(self, world: World, flow: Flow[World]) -> None:
        me = Farmer(world, self.seat)
        if not me.is_crowded:
            return
        best, *others = largest_herds(me.pens, me.herd)
        if others or parted_with(me, Herd())[0]:
            flow.then(House(self.seat))
        else:
            flow.say(food.release(me, me.herd.less(best).goods, " for lack of room"))


class House(Question[World], tag="house"):
    def prompt(self, world: World) -> str:
        me = Farmer(world, self.seat)
        fate = "cooked" if parted_with(me, Herd())[0] else "let go"
        return f"Not all your animals fit: choose which to keep, and the rest are {fate}."

    def offers(self, world: World) -> Iterator[Offer]:
        me, reveals = Farmer(world, self.seat), may_turn_a_card(world)
        moves = [keeping_move(kept) for kept in largest_herds(me.pens, me.herd)]
        syntax = "keep [N sheep] [N boar] [N cattle], counting all your animals"
        yield Offer("keep", "Keep these animals", reveals=reveals, syntax=syntax, samples=lambda: moves)
        yield from (replace(offer, reveals=reveals) for offer in converting.offers(me))

    def barred(self, world: World) -> dict[str, str]:
        return converting.barred(Farmer(world, self.seat))

    def forced(self, world: World) -> str | None:
        """The answer to an earlier question may have made room."""
        me = Farmer(world, self.seat)
        return None if me.is_crowded else keeping_move(me.herd)

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        me = Farmer(world, self.seat)
        if move.verb in converting.VERBS:
            flow.say(converting.play(me, move))
            flow.then(Shelter(self.seat))
            return
        if not move.peek():
            raise IllegalMove("Say which animals to keep, as in “keep 2 sheep 1 boar”, or “keep none”.")
        animals = read_goods(move)
        if any(good not in ANIMALS for good in animals):
            raise IllegalMove("Name only sheep, boar and cattle.")
        check_held(animals, me.farm.stock)
        kept = Herd.of(animals)
        if not fits(me.pens, kept):
            raise IllegalMove(f"Your farm has no room for {spoken(animals)}, however they are arranged.")
        move.restate(keeping_move(kept))
        flow.say(*_keep(me, kept))


def _keep(me: Farmer, kept: Herd) -> Iterator[Event]:
    cooked, released = parted_with(me, kept)
    if cooked:
        yield food.convert(me, food.any_time_rates(me), cooked)
    if released:
        yield food.release(me, released)
