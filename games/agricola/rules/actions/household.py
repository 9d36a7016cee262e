"""Renovating the house, and growing the family."""

from collections.abc import Iterator

from games.agricola.rules.actions.action import Action, Job, Obstacle, unaffordable
from games.agricola.rules.cards import Deed, Purchase
from games.agricola.rules.components import BOX, RENOVATIONS
from games.agricola.rules.goods import times, total
from games.agricola.rules.prices import Price, affordable, prices, read_price, with_price
from games.kit import Choice, Move, Offer, OneOf


class Renovate(Action):
    verb = "renovate"

    def prices(self, job: Job) -> list[Price]:
        step = RENOVATIONS[job.me.farm.house]
        printed = total([times(step.per_room, len(job.me.farm.yard.rooms)), step.once])
        return prices(job.me, Purchase("renovation"), printed)

    def wish(self, job: Job) -> str:
        return "renovate your house"

    def obstacle(self, job: Job) -> Obstacle | None:
        house = job.me.farm.house
        if house not in RENOVATIONS:
            return Obstacle(f"Already {house}", f"A {house} house cannot be renovated.")
        return unaffordable(job.me, f"Renovating to {RENOVATIONS[house].new}", self.prices(job))

    def only_move(self, job: Job) -> str | None:
        return "renovate" if len(affordable(job.me, self.prices(job))) == 1 else None

    def offers(self, job: Job) -> Iterator[Offer]:
        ways = tuple(Choice(way.written, way.spoken) for way in affordable(job.me, self.prices(job)))
        yield Offer("renovate", "Renovate", (OneOf("Payment", ways),))

    def play(self, job: Job, move: Move) -> Deed:
        ways, material = self.prices(job), RENOVATIONS[job.me.farm.house].new
        move.skip("to", material)
        price = read_price(job.me, move, ways, f"Renovating to {material}")
        move.restate(with_price("renovate", price, ways))
        job.pay(price)
        job.me.farm.house = material
        return job.report(f"renovated the house to {material} for {price.pictured}")


class Growth(Action):
    verb = "grow"

    def wish(self, job: Job) -> str:
        return "grow your family"

    def obstacle(self, job: Job) -> Obstacle | None:
        farm, first = job.me.farm, job.part.from_round
        if job.me.world.round < first:
            return Obstacle(f"From round {first}", f"The family can grow here only from round {first}.")
        if farm.people == BOX.limits.people:
            return Obstacle(f"Already {farm.people} people", f"A family has at most {farm.people} people.")
        if job.part.needs_room and len(farm.yard.rooms) <= farm.people:
            held = f"{len(farm.yard.rooms)} rooms for {farm.people} people"
            return Obstacle("No spare room", f"A child needs a spare room, and you have {held}.")
        return None

    def only_move(self, job: Job) -> str:
        return "grow"

    def offers(self, job: Job) -> Iterator[Offer]:
        yield Offer("grow", "Grow your family")

    def play(self, job: Job, move: Move) -> Deed:
        move.skip("your", "my", "the", "family")
        move.end()
        farm = job.me.farm
        farm.people += 1
        farm.newborn += 1
        return job.report(f"had a child, making a family of {farm.people}")
