"""Plowing a field, or with cards several."""

from collections.abc import Iterator
from itertools import combinations

from msgspec.structs import replace

from games.agricola.rules.actions.action import Action, Job, Obstacle, read_squares, unaffordable
from games.agricola.rules.goods import NUMBERS, total
from games.agricola.rules.paying import read_price, with_price
from games.agricola.rules.prices import Price, affordable
from games.agricola.rules.terms import Deed
from games.agricola.rules.yard import GRID, Area, Yard, area, reach, survey
from games.kit import Choice, IllegalMove, Move, Offer, OneOf, counted, listed


class Plow(Action):
    verb = "plow"

    def prices(self, job: Job, count: int) -> list[Price]:
        """Each set of cards that allows so many fields and has none to spare."""
        shares = [share for power in job.me.powers for share in power.plowshares(job.me, job.source)]
        ways = []
        for chosen in (each for size in range(len(shares) + 1) for each in combinations(shares, size)):
            spare = 1 + sum(share.fields for share in chosen) - count
            used = [share.card for share in chosen if share.spends_a_use]
            if spare >= 0 and not used[1:] and all(share.fields > spare for share in chosen):
                goods = total([job.part.cost or {}, *(share.cost for share in chosen)])
                thanks = tuple(share.card for share in chosen if not share.spends_a_use)
                ways.append(Price(goods, used="".join(used), thanks=thanks))
        return sorted(ways, key=lambda way: bool(way.used))

    def most(self, job: Job) -> int:
        """How many the player may plow here and can pay for."""
        count = 1
        while affordable(job.me, self.prices(job, count + 1)):
            count += 1
        return count

    def wish(self, job: Job) -> str:
        return "plow a field" + (f" for {Price(job.part.cost).spoken}" if job.part.cost else "")

    def obstacle(self, job: Job) -> Obstacle | None:
        yard = job.me.farm.yard
        if survey(yard).for_field:
            return unaffordable(job.me, "Plowing", [Price(job.part.cost)]) if job.part.cost else None
        beside = " beside a field" if yard.fields else ""
        return Obstacle("Nowhere to plow", f"Your farm has no unused square{beside}.")

    def offers(self, job: Job) -> Iterator[Offer]:
        yard = job.me.farm.yard
        squares = tuple(Choice(square, square) for square in survey(yard).for_field)
        yield Offer("plow", self.wish(job).capitalize(), (OneOf("Square", squares),))
        moves, layout = [], survey(yard).for_field[:1]
        for count in range(2, self.most(job) + 1):
            if not (sites := survey(_plowed(yard, layout)).for_field):
                break
            layout, ways = area([*layout, sites[0]]), self.prices(job, count)
            moves += [with_price(" ".join(["plow", *layout]), way, ways) for way in affordable(job.me, ways)]
        if moves:
            syntax = "plow SQUARE … [for 1 food] [using CARD]"
            yield Offer("plow", f"Plow up to {len(layout)} fields", syntax=syntax, samples=lambda: moves)

    def play(self, job: Job, move: Move) -> Deed:
        move.respell(NUMBERS)
        move.skip("a", "1", "2", "3", "4", "field", "fields")
        squares, farm = read_squares(move), job.me.farm
        if not (ways := self.prices(job, len(squares))):
            most = self.most(job)
            raise IllegalMove(f"One action plows only {'one field' if most == 1 else f'{most} fields'}.")
        yard = _plowed(farm.yard, squares)
        price = read_price(job.me, move, ways, f"Plowing {counted(len(squares), 'field')}")
        move.restate(with_price(" ".join(["plow", *squares]), price, ways))
        job.pay(price)
        farm.yard = yard
        paid = f" for {price.pictured}" if price.goods or price.used else ""
        return job.report(f"plowed {listed(squares)}{paid}", squares=squares)._replace(used=price.used)


def _plowed(yard: Yard, squares: Area) -> Yard:
    for square in squares:
        if held := yard.holds(square):
            raise IllegalMove(f"A field needs an unused square, and {square} {held}.")
    wanted = GRID.patch(squares)
    if apart := GRID.squares(wanted & ~reach(GRID.patch(yard.fields or squares[:1]), wanted)):
        raise IllegalMove(f"A new field must touch another side to side, and {apart[0]} does not.")
    return replace(yard, fields=area(yard.fields + squares))
