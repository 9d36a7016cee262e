"""Plowing, sowing and baking."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from games.agricola.rules.actions.action import Action, Job, Obstacle, read_square, read_squares, unaffordable
from games.agricola.rules.cards import CARDS, Deed, Rate
from games.agricola.rules.food import baking_rates, convertible, food_from
from games.agricola.rules.goods import CROPS, NUMBERS, Good, Goods, check_held, pictured, read_good
from games.agricola.rules.prices import Price, read_price
from games.agricola.rules.world import Crop, Farm
from games.agricola.rules.yard import GRID, area, survey
from games.kit import Choice, IllegalMove, Move, Number, Offer, OneOf, icon
from games.kit.notation import counted, listed

_SQUARE = re.compile(r"[a-z]\d+")
"""Meant for a square, whether or not the farm has it."""


class Plow(Action):
    verb = "plow"

    def price(self, job: Job) -> Price:
        """Only a card charges for plowing."""
        return Price(job.part.cost or {})

    def wish(self, job: Job) -> str:
        return "plow a field" + (f" for {self.price(job).spoken}" if job.part.cost else "")

    def obstacle(self, job: Job) -> Obstacle | None:
        yard = job.me.farm.yard
        if survey(yard).for_field:
            return unaffordable(job.me, "Plowing", [self.price(job)])
        beside = " beside a field" if yard.fields else ""
        return Obstacle("Nowhere to plow", f"Your farm has no unused square{beside}.")

    def offers(self, job: Job) -> Iterator[Offer]:
        squares = tuple(Choice(square, square) for square in survey(job.me.farm.yard).for_field)
        yield Offer("plow", self.wish(job).capitalize(), (OneOf("Square", squares),))

    def play(self, job: Job, move: Move) -> Deed:
        move.skip("a", "1", "one", "field")
        squares, yard = read_squares(move), job.me.farm.yard
        price = read_price(job.me, move, [self.price(job)], "Plowing")
        if len(squares) > 1:
            raise IllegalMove("One action plows only one field.")
        if held := yard.holds(squares[0]):
            raise IllegalMove(f"A field needs an unused square, and {squares[0]} {held}.")
        if squares[0] not in survey(yard).for_field:
            raise IllegalMove(f"A new field must touch another side to side, and {squares[0]} does not.")
        move.restate(f"plow {squares[0]}")
        job.pay(price)
        job.me.farm.yard = replace(yard, fields=area(yard.fields + squares))
        paid = f" for {price.pictured}" if price.goods else ""
        return job.report(f"plowed {squares[0]}{paid}", squares=squares)


def sowing_move(plan: Mapping[str, Good]) -> str:
    """`plan` gives the crop for each field."""
    fields = {crop: area(square for square in plan if plan[square] == crop) for crop in CROPS}
    return " ".join(["sow", *(" ".join([crop, *fields[crop]]) for crop in CROPS if fields[crop])])


def read_sowing(move: Move, farm: Farm) -> dict[str, Good]:
    """A crop that names no field goes on the first that is empty."""
    plan: dict[str, Good] = {}
    anywhere: list[Good] = []
    move.respell(NUMBERS)
    while move.peek() or not (plan or anywhere):
        move.skip("a")
        count = move.number("a number of fields", least=1) if move.at_number() else None
        if move.peek() in GRID.cells:
            raise IllegalMove(f"Name the crop before its fields: “sow grain {move.peek()}”.")
        crop, before = read_good(move), len(plan)
        if crop not in CROPS:
            raise IllegalMove("Only grain and vegetables can be sown.")
        move.skip("on", "in", "and")
        while _SQUARE.fullmatch(move.peek() or ""):
            square = read_square(move)
            if square in plan:
                raise IllegalMove(f"The square {square} is named twice.")
            if square not in farm.empty_fields:
                raise IllegalMove(f"{square} is {'already sown' if square in farm.crops else 'not a field'}.")
            plan[square] = crop
            move.skip("and")
        if len(plan) == before:
            anywhere += [crop] * min(count or 1, len(GRID.cells))
        elif count not in (None, len(plan) - before):
            raise IllegalMove(f"Each field is sown with 1 {crop} from your supply.")
    free = [square for square in farm.empty_fields if square not in plan]
    if len(anywhere) > len(free):
        raise IllegalMove(f"You have only {counted(len(farm.empty_fields), 'empty field')}.")
    return plan | dict(zip(free, anywhere, strict=False))


class Sow(Action):
    verb = "sow"

    def wish(self, job: Job) -> str:
        return "sow"

    def obstacle(self, job: Job) -> Obstacle | None:
        farm = job.me.farm
        if not farm.empty_fields:
            return Obstacle("No empty field", "You have no empty field to sow.")
        if not any(farm.stock[crop] for crop in CROPS):
            return Obstacle("No seed", "You have no grain or vegetable in your supply to sow.")
        return None

    def offers(self, job: Job) -> Iterator[Offer]:
        fields, stock = job.me.farm.empty_fields, dict(job.me.farm.stock)

        def samples() -> Iterator[str]:
            for sown in range(len(fields), 0, -1):
                for grain in range(max(0, sown - stock["vegetable"]), min(sown, stock["grain"]) + 1):
                    yield sowing_move(
                        {square: CROPS[place >= grain] for place, square in enumerate(fields[:sown])}
                    )

        yield Offer("sow", "Sow", syntax="sow [grain SQUARE …] [vegetable SQUARE …]", samples=samples)

    def play(self, job: Job, move: Move) -> Deed:
        farm = job.me.farm
        plan = dict(sorted(read_sowing(move, farm).items()))
        seed: Goods = dict(Counter(plan.values()))
        check_held(seed, farm.stock)
        move.restate(sowing_move(plan))
        farm.lose(seed)
        farm.crops |= {square: Crop(crop, job.me.sown(crop)) for square, crop in plan.items()}
        sown = (
            f"{icon(crop, crop)} on {listed(each for each in plan if plan[each] == crop)}" for crop in seed
        )
        return job.report(f"sowed {', and '.join(sown)}", seed, tuple(plan))


class Bake(Action):
    verb = "bake"

    def most(self, job: Job) -> int:
        return convertible(baking_rates(job.me), job.me.farm.stock).get("grain", 0)

    def wish(self, job: Job) -> str:
        return "bake bread"

    def obstacle(self, job: Job) -> Obstacle | None:
        if not baking_rates(job.me):
            return Obstacle("Nothing to bake in", "Baking needs a Fireplace, a Cooking Hearth or an oven.")
        if not job.me.farm.stock["grain"]:
            return Obstacle("No grain", "You have no grain in your supply to bake.")
        return None

    def offers(self, job: Job) -> Iterator[Offer]:
        yield Offer("bake", "Bake bread", (Number("Grain", 1, self.most(job)),))

    def play(self, job: Job, move: Move) -> Deed:
        move.respell({**NUMBERS, "a": "1" if move.peek() == "a" else "", "my": ""})
        move.skip("bread", "with", "from")
        if not move.at_number():
            raise IllegalMove("Say how much grain to bake, as in “bake 1”.")
        grain: Goods = {"grain": move.number("an amount of grain", least=1)}
        move.skip("grain")
        farm, rates = job.me.farm, self._read_ovens(job, move)
        check_held(grain, farm.stock)
        if (most := convertible(rates, grain)["grain"]) < grain["grain"]:
            ovens = listed(CARDS[rate.card].name for rate in rates)
            raise IllegalMove(f"Your {ovens} can take only {most} grain in one bake.")
        food: Goods = {"food": food_from(rates, grain)}
        farm.lose(grain)
        farm.gain(food)
        return job.report(f"baked {pictured(grain)} into {pictured(food)}", grain)

    def _read_ovens(self, job: Job, move: Move) -> list[Rate]:
        """All of them, unless the move names some."""
        rates = baking_rates(job.me)
        if not move.keyword("in"):
            move.end()
            return rates
        named = move.each_once({rate.card: CARDS[rate.card].full_name for rate in rates}, "a card to bake in")
        return [rate for rate in rates if rate.card in named]
