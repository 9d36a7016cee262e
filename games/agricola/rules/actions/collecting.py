"""Taking what has accumulated on a space, in each way that the player's cards allow."""

from collections.abc import Iterator

from games.agricola.rules.actions.action import Job, Obstacle
from games.agricola.rules.actions.taking import Take, taking_move
from games.agricola.rules.goods import (
    NUMBERS,
    Goods,
    beyond,
    pictured,
    read_goods,
    spoken,
)
from games.agricola.rules.prices import Price, in_food, lacking
from games.agricola.rules.terms import Deed, Haul
from games.kit import IllegalMove, Move, Offer, listed, who

_LEAVING = ("leaving", "leave")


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
