"""Placing one person on an action space."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from games.agricola.rules.components import SPACES, Space
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import Good, pictured, spoken
from games.agricola.rules.naming import read_space
from games.agricola.rules.paying import pay
from games.agricola.rules.prices import Price
from games.agricola.rules.prospects import at_will, granted
from games.agricola.rules.spaces import GOODS_ONLY, fee_for, may_turn_a_card, obstacles, tasks_of
from games.agricola.rules.steps.tasks import Begin
from games.agricola.rules.world import World
from games.kit import Choice, Event, Flow, IllegalMove, Move, Offer, OneOf, Question, who


class Place(Question[World], tag="place"):
    def prompt(self, world: World) -> str:
        if world.farms[self.seat].at_home == 1:
            return "Place your last person of this round."
        return "Place a person on an action space."

    def offers(self, world: World) -> Iterator[Offer]:
        me = Farmer(world, self.seat)
        if spaces := [space for space in world.spaces if not obstacles(me, space)]:
            choices = tuple([_choice(space.id, *world.piles.get(space.id, {}).items()) for space in spaces])
            yield Offer(
                "place",
                "Place a person",
                (OneOf("Space", choices),),
                may_turn_a_card(world, about_to_place=True),
            )
        else:
            yield Offer("pass", "Stay at home", reveals=True)

    def offers_verb(self, world: World, verb: str) -> bool:
        return verb == ("place" if self._has_a_space(world) else "pass")

    def barred(self, world: World) -> dict[str, str]:
        trades = any(job.part.do == "trade" for job in granted(Farmer(world, self.seat)))
        buying = " Goods are bought with “trade”, as in “trade for reed”." if trades else ""
        return {
            "play": f"Start your move with “place”: a card is played on a space.{buying}",
            "pass": "You must place a person while there is a space that you can use.",
            "place": "There is no space left that you can use.",
        }

    def forced(self, world: World) -> str | None:
        if world.farms[self.seat].hand or self._has_a_space(world) or at_will(Farmer(world, self.seat)):
            return None
        return "pass"

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        me = Farmer(world, self.seat)
        if move.verb == "pass":
            move.end()
            me.farm.at_home = 0
            flow.say(me.did("passed", "found no space to use, and stayed at home", {}))
            return
        space = read_space(world, move)
        if stops := obstacles(me, space):
            raise IllegalMove(f"You cannot use “{space.name}”. {' '.join(stop.reason for stop in stops)}")
        me.farm.at_home -= 1
        world.workers[space.id] = (*world.workers.get(space.id, ()), self.seat)
        if space.id not in GOODS_ONLY:
            flow.say(*_arrive(me, space))
        flow.then(*(Begin((task,)) for task in tasks_of(space, self.seat)))

    def _has_a_space(self, world: World) -> bool:
        """Those that only give goods go first, being the quickest to ask about."""
        me, spaces = Farmer(world, self.seat), world.spaces
        plain = (space for space in spaces if space.id in GOODS_ONLY)
        return any(not obstacles(me, space) for space in chain(plain, spaces))


def _arrive(me: Farmer, space: Space) -> Iterator[Event]:
    paid = ""
    if fee := fee_for(me, space):
        owner = next(rival for rival in me.rivals if space.id in rival.farm.cards)
        yield from pay(me, Price(fee))
        owner.farm.gain(fee)
        paid = f" and paid {pictured(fee)} to {who(owner.seat)}"
    text = f"{who(me.seat)} went to “{space.name}”{paid}."
    yield Event("placed", text, {"space": space.id}, spot=f"space-{space.id}")


@lru_cache(maxsize=1024)
def _choice(space: str, *pile: tuple[Good, int]) -> Choice:
    name = SPACES[space].name
    return Choice(space, f"{name}: {spoken(dict(pile))}" if pile else name)
