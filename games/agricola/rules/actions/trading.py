"""Paying goods for other goods, with a card."""

from collections.abc import Iterator

from games.agricola.rules.actions.action import Action, Job, Obstacle
from games.agricola.rules.components import Part
from games.agricola.rules.goods import (
    ANIMALS,
    NUMBERS,
    Goods,
    check_held,
    pictured,
    read_goods,
    spoken,
    times,
    written,
)
from games.agricola.rules.terms import Deed
from games.agricola.rules.world import Phase
from games.kit import IllegalMove, Move, Offer

_FOR = ("for", "to", "into")


def trading_move(part: Part, count: int = 1) -> str:
    return f"trade {written(times(part.pay, count))} for {written(times(part.goods, count))}"


def most_trades(part: Part, stock: Goods) -> int:
    most = min(stock[good] // count for good, count in part.pay.items())
    return most if part.max is None else min(most, part.max)


class Trade(Action):
    verb = "trade"

    def wish(self, job: Job) -> str:
        return f"trade {spoken(job.part.pay)} for {spoken(job.part.goods)}"

    def obstacle(self, job: Job) -> Obstacle | None:
        farm = job.me.farm
        if farm.fed and any(good in ANIMALS for good in job.part.goods):
            return Obstacle("Not while breeding", "No animal is bought in the breeding phase.")
        try:
            check_held(job.part.pay, farm.stock)
        except IllegalMove as refusal:
            return Obstacle(f"Needs {spoken(job.part.pay)}", str(refusal))
        return None

    def is_meant_by(self, job: Job, move: Move) -> bool:
        return bool(_read_count(job.part, move.copy()))

    def offers(self, job: Job) -> Iterator[Offer]:
        move = trading_move(job.part)
        yield Offer("trade", self.wish(job).capitalize(), syntax=move, samples=lambda: [move])

    def play(self, job: Job, move: Move) -> Deed:
        part, farm = job.part, job.me.farm
        if not (count := _read_count(part, move)):
            raise IllegalMove(f"You can {self.wish(job)}: “{trading_move(part)}”.")
        paid, goods = times(part.pay, count), times(part.goods, count)
        check_held(paid, farm.stock)
        move.restate(trading_move(part, count))
        farm.lose(paid)
        farm.gain(goods)
        if job.me.world.phase is Phase.FEEDING and not farm.fed:
            farm.used.append(job.source)
        return job.report(f"traded {pictured(paid)} for {pictured(goods)}", goods, count=count)


def _read_count(part: Part, move: Move) -> int:
    """How often the move makes this trade: 0 if it means another. It may leave out the price."""
    move.respell(NUMBERS)
    is_counted = move.at_number()
    paid = read_goods(move, until=_FOR)
    move.skip(*_FOR)
    goods = read_goods(move)
    good, each = next(iter(part.goods.items()))
    count = goods.get(good, 0) // each
    if goods != times(part.goods, count) or (part.max is not None and count > part.max):
        return 0
    is_paid = paid == times(part.pay, count) if is_counted else set(paid) <= set(part.pay)
    return count if is_paid else 0
