"""Building rooms and stables."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.agricola.rules.actions.action import Action, Job, Obstacle, read_squares, unaffordable
from games.agricola.rules.components import BOX
from games.agricola.rules.paying import read_price, with_price
from games.agricola.rules.prices import Price, affordable, prices
from games.agricola.rules.terms import Deed, Purchase
from games.agricola.rules.yard import GRID, Area, Yard, area, reach, survey
from games.kit import Choice, IllegalMove, Move, Offer, SomeOf, counted, listed


class Building(Action):
    """Any number of pieces, each on a square of its own."""

    piece: str

    def prices(self, job: Job, count: int) -> list[Price]:
        raise NotImplementedError

    def sites(self, yard: Yard) -> Area:
        """Where the next one could go."""
        raise NotImplementedError

    def built(self, yard: Yard, squares: Area) -> Yard:
        """Raises IllegalMove if they cannot go there."""
        raise NotImplementedError

    def wish(self, job: Job) -> str:
        free = "free " if job.part.cost == {} else ""
        return f"build a {free}{self.piece}" if job.part.max == 1 else f"build {free}{self.piece}s"

    def obstacle(self, job: Job) -> Obstacle | None:
        if not self.sites(job.me.farm.yard):
            return Obstacle(
                f"No site for a {self.piece}", f"Your farm has no square where a {self.piece} could go."
            )
        return unaffordable(job.me, f"A {self.piece}", self.prices(job, 1))

    def most(self, job: Job) -> int:
        """How many the player may build here, can pay for and has the ground for."""
        yard, count = job.me.farm.yard, 0
        while count != job.part.max and self.sites(yard) and affordable(job.me, self.prices(job, count + 1)):
            yard, count = self.built(yard, self.sites(yard)[:1]), count + 1
        return count

    def play(self, job: Job, move: Move) -> Deed:
        squares, farm = read_squares(move), job.me.farm
        if job.part.max is not None and len(squares) > job.part.max:
            raise IllegalMove(f"Only {counted(job.part.max, self.piece)} can be built here.")
        yard = self.built(farm.yard, squares)
        ways, things = self.prices(job, len(squares)), counted(len(squares), self.piece)
        price = read_price(job.me, move, ways, things)
        move.restate(with_price(" ".join([self.verb, *squares]), price, ways))
        job.pay(price)
        farm.yard = yard
        return job.report(f"built {things} on {listed(squares)} for {price.pictured}", squares=squares)


class Rooms(Building):
    verb = "rooms"
    piece = "room"

    def prices(self, job: Job, count: int) -> list[Price]:
        printed = BOX.costs.room[job.me.farm.house] if job.part.cost is None else job.part.cost
        return prices(job.me, Purchase("room", material=job.me.farm.house), printed, pieces=count)

    def sites(self, yard: Yard) -> Area:
        return survey(yard).for_room

    def built(self, yard: Yard, squares: Area) -> Yard:
        for square in squares:
            if held := yard.holds(square):
                raise IllegalMove(f"A room needs an unused square, and {square} {held}.")
        wanted = GRID.patch(squares)
        if apart := GRID.squares(wanted & ~reach(GRID.patch(yard.rooms), wanted)):
            raise IllegalMove(f"A new room must touch another side to side, and {apart[0]} does not.")
        return replace(yard, rooms=area(yard.rooms + squares))

    def offers(self, job: Job) -> Iterator[Offer]:
        yard, payments = job.me.farm.yard, []
        for count in range(1, self.most(job) + 1):
            ways = self.prices(job, count)
            payments.append([with_price("", way, ways) for way in affordable(job.me, ways)])

        def samples() -> Iterator[str]:
            layouts: list[Area] = [()]
            for paid in payments:
                grown = (area([*old, new]) for old in layouts for new in self.sites(self.built(yard, old)))
                layouts = list(dict.fromkeys(grown))
                yield from (" ".join(["rooms", *layout]) + payment for layout in layouts for payment in paid)

        yield Offer(
            "rooms", self.wish(job).capitalize(), syntax="rooms SQUARE … [for GOODS]", samples=samples
        )


class Stables(Building):
    verb = "stables"
    piece = "stable"

    def prices(self, job: Job, count: int) -> list[Price]:
        printed = BOX.costs.stable if job.part.cost is None else job.part.cost
        return prices(job.me, Purchase("stable"), printed, pieces=count)

    def sites(self, yard: Yard) -> Area:
        return survey(yard).for_stable if len(yard.stables) < BOX.limits.stables else ()

    def obstacle(self, job: Job) -> Obstacle | None:
        if len(job.me.farm.yard.stables) == BOX.limits.stables:
            return Obstacle("No stable left", f"You have built all {BOX.limits.stables} of your stables.")
        return super().obstacle(job)

    def built(self, yard: Yard, squares: Area) -> Yard:
        for square in squares:
            if square not in survey(yard).for_stable:
                raise IllegalMove(f"A stable cannot go on {square}, which {yard.holds(square)}.")
        if len(squares) > (left := BOX.limits.stables - len(yard.stables)):
            raise IllegalMove(f"You have only {counted(left, 'stable')} left to build.")
        return replace(yard, stables=area(yard.stables + squares))

    def offers(self, job: Job) -> Iterator[Offer]:
        sites = tuple(Choice(square, square) for square in self.sites(job.me.farm.yard))
        yield Offer("stables", self.wish(job).capitalize(), (SomeOf("Squares", sites, 1, self.most(job)),))
