"""Taking goods and the start player's token."""

from collections.abc import Iterator

from games.agricola.rules.actions.action import Action, Job, Obstacle, unaffordable
from games.agricola.rules.goods import (
    RESOURCES,
    Goods,
    beyond,
    pictured,
    read_goods,
    spoken,
    total,
    written,
)
from games.agricola.rules.paying import PAYING, read_price
from games.agricola.rules.prices import Price
from games.agricola.rules.terms import Deed
from games.kit import Choice, IllegalMove, Move, Offer, SomeOf


def taking_move(goods: Goods) -> str:
    return f"take {written(goods)}"


class Take(Action):
    """Stated goods from the general supply."""

    verb = "take"

    def goods(self, job: Job) -> Goods:
        return job.part.goods

    def wish(self, job: Job) -> str:
        return f"take {spoken(self.goods(job))}" + (f" for {spoken(job.part.pay)}" if job.part.pay else "")

    def obstacle(self, job: Job) -> Obstacle | None:
        return unaffordable(job.me, spoken(self.goods(job)), [Price(job.part.pay)]) if job.part.pay else None

    def only_move(self, job: Job) -> str | None:
        return taking_move(self.goods(job))

    def is_meant_by(self, job: Job, move: Move) -> bool:
        return any(move.mentions(good) for good in list(self.goods(job))[:1])

    def offers(self, job: Job) -> Iterator[Offer]:
        move = taking_move(self.goods(job))
        yield Offer("take", self.wish(job).capitalize(), syntax=move, samples=lambda: [move])

    def play(self, job: Job, move: Move) -> Deed:
        goods = self.goods(job)
        if beyond(read_goods(move, until=PAYING), goods):
            raise IllegalMove(f"You can {self.wish(job)} here.")
        price = read_price(job.me, move, [Price(job.part.pay)], spoken(goods))
        move.restate(taking_move(goods))
        job.pay(price)
        job.me.farm.gain(goods)
        return job.report(
            f"took {pictured(goods)}" + (f" for {price.pictured}" if price.goods else ""), goods
        )


class ChooseResources(Action):
    verb = "take"

    def wish(self, job: Job) -> str:
        count, also = job.part.count, f"{spoken(job.part.goods)} and " if job.part.goods else ""
        return (
            f"take {also}1 building resource"
            if count == 1
            else f"take {also}{count} different building resources"
        )

    def offers(self, job: Job) -> Iterator[Offer]:
        choices = tuple(Choice(good, good.capitalize()) for good in RESOURCES)
        yield Offer(
            "take",
            self.wish(job).capitalize(),
            (SomeOf("Resources", choices, job.part.count, job.part.count),),
        )

    def play(self, job: Job, move: Move) -> Deed:
        chosen = beyond(read_goods(move), job.part.goods)
        if len(chosen) != job.part.count or any(good not in RESOURCES or chosen[good] > 1 for good in chosen):
            which = "just 1" if job.part.count == 1 else f"{job.part.count} different ones"
            raise IllegalMove(f"Name {which} of wood, clay, reed and stone.")
        move.restate(f"take {written(chosen)}")
        goods = total([chosen, job.part.goods])
        job.me.farm.gain(goods)
        return job.report(f"took {pictured(goods)}", goods)


class StartPlayer(Action):
    verb = "start"

    def wish(self, job: Job) -> str:
        return "become the start player"

    def only_move(self, job: Job) -> str:
        return "start"

    def offers(self, job: Job) -> Iterator[Offer]:
        yield Offer("start", "Become the start player")

    def play(self, job: Job, move: Move) -> Deed:
        move.skip("player")
        move.end()
        world = job.me.world
        did = "kept" if world.start_player == job.me.seat else "took"
        world.start_player = job.me.seat
        return job.report(f"{did} the start player’s token")
