"""What a typical game holds from some round on, and what goods and tasks are worth in it."""

from collections.abc import Iterable
from functools import cache

from msgspec import Struct

from games.agricola.bot.schedule import figures_in
from games.agricola.rules.components import Part
from games.agricola.rules.goods import GOODS, Goods
from games.agricola.rules.world import Task

CERTAIN = 100
"""Odds, and how often something will happen, are in hundredths."""


class Habits(Struct, frozen=True):
    """`habits.toml` explains each."""

    players: int
    prices: Goods

    field: int
    room: int
    stable: int
    pasture: int
    action: int

    rooms: int
    plowings: int
    sowings: int
    fencings: int
    stables: int
    bakes: int
    improvements: int
    occupations: int

    to_clay: int
    to_stone: int
    pile_visit: int
    other_visit: int

    def of_goods(self, goods: Goods) -> int:
        return sum(self.prices[good] * count for good, count in goods.items())

    def of_tasks(self, tasks: Iterable[Task]) -> int:
        return sum(max(0, *map(self.of_part, task.parts)) for task in tasks)

    def of_part(self, part: Part) -> int:
        price = self.of_goods(part.pay) + self.of_goods(part.cost or {})
        match part.do:
            case "take" | "trade":
                return self.of_goods(part.goods) - price
            case "promise":
                return sum(habits_in(each, self.players).of_goods(part.goods) for each in part.rounds)
            case "repay":
                return 0
            case "plow":
                return self.field - price
            case "rooms":
                return self.room - price
            case "stables":
                return self.stable - price
            case "fences":
                return self.pasture - price
            case _:
                return self.action - price


@cache
def habits_in(this_round: int, players: int) -> Habits:
    figures = figures_in("cards/habits.toml", this_round, players)
    prices = {good: figures.pop(good) for good in GOODS}
    return Habits(players, prices, **{name: max(0, figure) for name, figure in figures.items()})
