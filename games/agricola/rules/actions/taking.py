"""Taking goods and the start player's token."""

from collections.abc import Iterator

from games.agricola.rules.actions.action import Action, Job, Obstacle, unaffordable
from games.agricola.rules.goods import (
    NUMBERS,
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
from games.agricola.rules.prices import Price, in_food, lacking
from games.agricola.rules.terms import Deed, Haul
from games.kit import Choice, IllegalMove, Move, Offer, SomeOf, listed, who

_LEAVING = ("leaving", "leave")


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


class Collect(Take):
    """All that has accumulated."""

    def goods(self, job: Job) -> Goods:
        return job.me.world.piles.get(job.source, {})

    def obstacle(self, job: Job) -> Obstacle | None:
        return None if self.goods(job) else Obstacle("Empty", "Nothing lies there.")

    def hauls(self, job: Job) -> list[Haul]:
        """Those whose fees the player could pay."""
        me, found = job.me, [Haul(self.goods(job))]
        for power in me.powers:
            found = power.hauls(me, job.source, found)
        return [
            haul for haul in found if not (haul.fees and lacking(me.supposing({}, haul.goods), _fee(haul)))
        ]

    def told(self, job: Job, haul: Haul) -> str:
        left = beyond(self.goods(job), haul.taken)
        leaving = f", leaving {spoken(left)}" if left else ""
        paying = f", paying {_fee(haul).spoken} in fees" if haul.fees else ""
        return f"take {spoken(haul.goods)}{leaving}{paying}"

    def wish(self, job: Job) -> str:
        return ", or ".join(self.told(job, haul) for haul in self.hauls(job))

    def only_move(self, job: Job) -> str | None:
        first, *others = self.hauls(job)
        return None if others else taking_move(first.goods)

    def offers(self, job: Job) -> Iterator[Offer]:
        for haul in self.hauls(job):
            move = taking_move(haul.goods)
            yield Offer("take", self.told(job, haul).capitalize(), syntax=move, samples=[move].copy)

    def play(self, job: Job, move: Move) -> Deed:
        me, haul = job.me, self._read_haul(job, move)
        move.restate(taking_move(haul.goods))
        if left := beyond(me.world.piles.pop(job.source), haul.taken):
            me.world.piles[job.source] = left
        me.farm.gain(haul.goods)
        job.pay(_fee(haul))
        for seat, fee in haul.fees.items():
            me.world.farms[seat].gain({"food": fee})
        job.thanks += haul.thanks
        fees = [f"{pictured({'food': fee})} to {who(seat)}" for seat, fee in haul.fees.items()]
        also = f"{f', leaving {pictured(left)}' if left else ''}{f', paying {listed(fees)}' if fees else ''}"
        return job.report(f"took {pictured(haul.goods)}{also}", haul.goods)._replace(goods=haul.taken)

    def _read_haul(self, job: Job, move: Move) -> Haul:
        """The move may give all that the player gets, what they take from the pile, or what they leave."""
        hauls, pile = self.hauls(job), self.goods(job)
        move.respell(NUMBERS)
        wants_all, is_counted = move.peek() in ("all", "everything"), move.at_number()
        move.skip("all", "everything")
        goods = read_goods(move, until=(*_LEAVING, "paying"))
        left = read_goods(move, until=("paying",)) if _opens(move, *_LEAVING) else None
        paid = read_goods(move, until=("in",)) if _opens(move, "paying") else None
        move.skip("in", "fees")
        move.end()

        meant = [
            haul
            for haul in hauls
            if left in (None, beyond(pile, haul.taken)) and paid in (None, _fee(haul).goods)
        ]
        if is_counted and hauls[1:]:
            meant = [haul for haul in meant if goods == haul.goods] or [
                haul for haul in meant if goods == haul.taken
            ]
        elif meant[1:] and not wants_all:
            meant = []
        if meant and not beyond(goods, meant[0].goods):
            return meant[0]
        if not hauls[1:]:
            raise IllegalMove(f"You can {self.wish(job)} here.")
        raise IllegalMove(f"Send {listed((f'“{taking_move(haul.goods)}”' for haul in hauls), 'or')}.")


def _opens(move: Move, *words: str) -> bool:
    found = move.peek() in words
    move.skip(*words)
    return found


def _fee(haul: Haul) -> Price:
    return in_food(sum(haul.fees.values()))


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
