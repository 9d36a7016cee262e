"""Baking bread."""

from collections.abc import Iterator

from games.agricola.rules import food
from games.agricola.rules.actions.action import Action, Job, Obstacle
from games.agricola.rules.cards import CARDS
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import NUMBERS, Goods, check_held, pictured, read_goods, total, written
from games.agricola.rules.terms import Deed, Rate
from games.kit import IllegalMove, Move, Number, Offer, listed

_COOKING = ("cook", "cooking", "convert")


def baking_move(grain: int, cooked: Goods) -> str:
    return f"bake {grain} cook {written(cooked)}" if any(cooked.values()) else f"bake {grain}"


def side_dishes(me: Farmer) -> Goods:
    """What could be cooked in one batch with the bread, if a card gives a reason to."""
    if not any(rate.paired_by for rate in food.baking_rates(me)):
        return {}
    return food.convertible(_cooking_rates(me), me.farm.stock)


def _cooking_rates(me: Farmer) -> list[Rate]:
    """The best for each good that can be cooked on a fire."""
    rates = food.any_time_rates(me)
    on_fire = {rate.good for rate in rates if rate.on_fire}
    return [rate for rate in rates if rate.good in on_fire and rate.most is None]


class Bake(Action):
    verb = "bake"

    def most(self, job: Job) -> int:
        return food.convertible(food.baking_rates(job.me), job.me.farm.stock).get("grain", 0)

    def wish(self, job: Job) -> str:
        return "bake bread"

    def obstacle(self, job: Job) -> Obstacle | None:
        if not food.baking_rates(job.me):
            return Obstacle("Nothing to bake in", "Baking needs a Fireplace, a Cooking Hearth or an oven.")
        if not job.me.farm.stock["grain"]:
            return Obstacle("No grain", "You have no grain in your supply to bake.")
        return None

    def offers(self, job: Job) -> Iterator[Offer]:
        yield Offer("bake", "Bake bread", (Number("Grain", 1, self.most(job)),))
        if moves := [baking_move(1, {good: 1}) for good in side_dishes(job.me)]:
            syntax = "bake N cook N GOOD …"
            yield Offer("bake", "Bake and cook in one batch", syntax=syntax, samples=lambda: moves)

    def play(self, job: Job, move: Move) -> Deed:
        me = job.me
        move.respell({**NUMBERS, "a": "1" if move.peek() == "a" else "", "my": ""})
        move.skip("bread", "with", "from")
        if not move.at_number():
            raise IllegalMove("Say how much grain to bake, as in “bake 1”.")
        grain: Goods = {"grain": move.number("an amount of grain", least=1)}
        move.skip("grain", "and")
        cooked = self._read_cooked(me, move)
        move.restate(baking_move(grain["grain"], cooked))
        rates = self._read_ovens(me, move)
        check_held(total([grain, cooked]), me.farm.stock)
        if (most := food.convertible(rates, grain)["grain"]) < grain["grain"]:
            ovens = listed(CARDS[rate.card].name for rate in rates)
            raise IllegalMove(f"Your {ovens} can take only {most} grain in one bake.")

        batch = food.batch_of(rates, grain) + food.batch_of(_cooking_rates(me), cooked)
        made: Goods = {"food": food.food_in(batch)}
        food.use_up(me, total([grain, cooked]))
        me.farm.gain(made)
        job.thanks += food.helpers_of(batch)
        also = f" and cooked {pictured(cooked)}, making" if cooked else " into"
        return job.report(f"baked {pictured(grain)}{also} {pictured(made)}", grain)

    def _read_cooked(self, me: Farmer, move: Move) -> Goods:
        if move.peek() not in _COOKING:
            return {}
        move.skip(*_COOKING)
        cooked = read_goods(move, until=("in",))
        if not set(cooked) <= {rate.good for rate in _cooking_rates(me)}:
            raise IllegalMove("Only what your Fireplace or Cooking Hearth cooks can go with a bake.")
        return cooked

    def _read_ovens(self, me: Farmer, move: Move) -> food.Rates:
        """All of them, unless the move names some."""
        rates = food.baking_rates(me)
        if not move.keyword("in"):
            move.end()
            return rates
        named = move.each_once({rate.card: CARDS[rate.card].full_name for rate in rates}, "a card to bake in")
        return tuple(rate for rate in rates if rate.card in named)
