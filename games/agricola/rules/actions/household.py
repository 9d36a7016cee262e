"""Renovating the house, and growing the family."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from games.agricola.rules.actions.action import Action, Job, Obstacle, unaffordable
from games.agricola.rules.components import BOX, RENOVATIONS
from games.agricola.rules.goods import Material, times, total
from games.agricola.rules.paying import read_price, with_price
from games.agricola.rules.prices import Price, affordable, prices
from games.agricola.rules.terms import Deed, Purchase
from games.kit import Choice, IllegalMove, Move, Offer, OneOf, listed


class Way(NamedTuple):
    move: str
    material: Material
    price: Price


class Renovate(Action):
    verb = "renovate"

    def prices(self, job: Job) -> dict[Material, list[Price]]:
        """By the new material, the usual one first."""
        me = job.me
        steps = [(RENOVATIONS[me.farm.house], "")] if me.farm.house in RENOVATIONS else []
        steps += [(step, power.card) for power in me.powers for step in power.renovations(me, job.source)]
        found = {}
        for step, card in steps:
            printed = total([times(step.per_room, len(me.farm.yard.rooms)), step.once])
            ways = prices(me, Purchase("renovation", material=step.new), printed)
            found[step.new] = [replace(way, thanks=(card, *way.thanks)) for way in ways] if card else ways
        return found

    def ways(self, job: Job) -> list[Way]:
        """Those that the player can pay for."""
        by_material = self.prices(job)
        return [
            Way(_move(by_material, material, price), material, price)
            for material, ways in by_material.items()
            for price in affordable(job.me, ways)
        ]

    def wish(self, job: Job) -> str:
        return "renovate your house"

    def obstacle(self, job: Job) -> Obstacle | None:
        house, by_material = job.me.farm.house, self.prices(job)
        if not by_material:
            return Obstacle(f"Already {house}", f"A {house} house cannot be renovated.")
        stops = [unaffordable(job.me, f"Renovating to {new}", ways) for new, ways in by_material.items()]
        return stops[0] if all(stops) else None

    def only_move(self, job: Job) -> str | None:
        first, *others = self.ways(job)
        return None if others else first.move

    def offers(self, job: Job) -> Iterator[Offer]:
        choices = tuple(
            Choice(way.move.removeprefix("renovate").strip(), f"To {way.material} for {way.price.spoken}")
            for way in self.ways(job)
        )
        yield Offer("renovate", "Renovate", (OneOf("Payment", choices),) if choices[0].id else ())

    def play(self, job: Job, move: Move) -> Deed:
        by_material = self.prices(job)
        move.skip("the", "my", "house", "to")
        ways = self.ways(job)
        material = next((way for way in ways if move.mentions(way.material)), ways[0]).material
        if move.peek() in ("wood", "clay", "stone"):
            if move.peek() not in by_material:
                raise IllegalMove(f"Your house can be renovated only to {listed(by_material, 'or')} now.")
            material = move.one_of({new: new for new in by_material}, "a material")
        price = read_price(job.me, move, by_material[material], f"Renovating to {material}")
        move.restate(_move(by_material, material, price))
        job.pay(price)
        job.me.farm.house = material
        return job.report(f"renovated the house to {material} for {price.pictured}")


def _move(by_material: dict[Material, list[Price]], material: Material, price: Price) -> str:
    return with_price(
        f"renovate to {material}" if len(by_material) > 1 else "renovate", price, by_material[material]
    )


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
