"""Feeding and breeding, which every farm goes through at the same time."""

from collections.abc import Iterator
from typing import NamedTuple

from games.agricola.rules import food
from games.agricola.rules.cards import named, thanks_to
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.goods import (
    Goods,
    check_held,
    facts_of,
    pictured,
    read_goods,
    spoken,
    total,
    written,
)
from games.agricola.rules.housing import Herd
from games.agricola.rules.menus import suggested_meal
from games.agricola.rules.prospects import after_trading, at_will
from games.agricola.rules.steps.tasks import Begin
from games.agricola.rules.world import Task, World
from games.kit import Choice, Flow, IllegalMove, Move, Offer, OneOf, Question, counted, listed

_RELEASING, _BEGGING = ("release", "releasing"), ("beg", "begging")


class Meal(NamedTuple):
    converted: Goods
    released: Goods

    def after(self, me: Farmer) -> Farmer:
        """The player, with the food made and not yet eaten."""
        return me.supposing(total(self), {"food": food.food_from(food.feeding_rates(me), self.converted)})

    def missing(self, me: Farmer) -> int:
        return max(0, me.food_needed() - self.after(me).farm.stock["food"])

    def move(self, me: Farmer) -> str:
        released, missing = written(self.released), self.missing(me)
        words = (
            "feed",
            written(self.converted),
            released and f"release {released}",
            missing and f"beg {missing}",
        )
        return " ".join(word for word in words if word)


def has_a_choice(me: Farmer) -> bool:
    """Something could become food, a newborn animal would find no room, or it is a card's last chance."""
    hopeful = after_trading(me)
    if food.convertible(food.feeding_rates(me), hopeful.farm.stock) or hopeful.herd != me.herd:
        return True
    if me.world.is_last_round and (_last_tasks(me) or any(job.part.do != "repay" for job in at_will(me))):
        return True
    return me.litters() != [me.young]


def read_meal(me: Farmer, move: Move) -> tuple[Meal, int | None]:
    """Also gives the number of begging cards that the move accepts, if it speaks of them."""
    move.skip("the", "my", "family", "with", "convert", "cook")
    converted, released, begging = read_goods(move, until=(*_RELEASING, *_BEGGING)), {}, None
    if move.peek() in _RELEASING:
        move.skip(*_RELEASING)
        released = read_goods(move, until=_BEGGING)
    check_held(total([converted, released]), me.farm.stock)
    # The food in the supply is eaten whether or not the move names it.
    converted.pop("food", None)
    meal = Meal(converted, released)
    food.check_convertible(me, food.feeding_rates(me), converted)
    food.check_releasable(me, released)
    if move.peek() in _BEGGING:
        move.skip(*_BEGGING, "for")
        begging = move.number("a number of begging cards") if move.peek() else meal.missing(me)
        move.skip("food", "card", "cards")
    move.end()
    return meal, begging


class Feed(Question[World], tag="feed"):
    def prompt(self, world: World) -> str:
        return f"Feed your family: it needs {Farmer(world, self.seat).food_needed()} food."

    def offers(self, world: World) -> Iterator[Offer]:
        # The samples may be asked for after the game has moved on, so they work from a copy of the farm.
        me = Farmer(world, self.seat).supposing({})

        def samples() -> Iterator[str]:
            yield Meal(suggested_meal(me), {}).move(me)
            yield Meal({}, {}).move(me)
            for good, most in food.convertible(food.feeding_rates(me), me.farm.stock).items():
                yield from (Meal({good: count}, {}).move(me) for count in range(1, most + 1))

        syntax = "feed [N GOOD …] [release N ANIMAL …] [beg N], naming the goods to turn into food"
        yield Offer(
            "feed", "Feed your family", reveals=_may_be_last(world, self.seat), syntax=syntax, samples=samples
        )

    def barred(self, world: World) -> dict[str, str]:
        me = Farmer(world, self.seat)
        bakers = [task.source for power in me.powers for task in power.before_feeding(me)]
        why = f"The one bake of {named(bakers)} is over." if bakers else "There is no baking at a harvest."
        return {"bake": f"{why} Grain can still be eaten as it is: “feed 1 grain”."}

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        me = Farmer(world, self.seat)
        meal, begging = read_meal(me, move)
        missing = meal.missing(me)
        if begging is not None and begging != missing:
            raise IllegalMove(
                f"That leaves you {missing or 'no'} food short, and you beg for exactly what is missing. "
                "Food in your supply cannot be held back."
            )
        if missing and begging is None and missing > (best := Meal(suggested_meal(me), {})).missing(me):
            raise IllegalMove(
                f"That leaves you {missing} food short. Send “{best.move(me)}” to make more food, "
                f"or “{meal.move(me)}” to take {counted(missing, 'begging card')}."
            )
        move.restate(meal.move(me))
        feed(me, meal, flow)


def feed(me: Farmer, meal: Meal, flow: Flow[World]) -> None:
    farm, needed = me.farm, me.food_needed()
    if meal.converted:
        flow.say(food.convert(me, food.feeding_rates(me), meal.converted))
    if meal.released:
        flow.say(food.release(me, meal.released))
    paid = min(needed, farm.stock["food"])
    farm.lose({"food": paid})
    farm.begging += needed - paid
    farm.fed, farm.used = True, []
    begged = f", and took {counted(needed - paid, 'begging card')}" if paid < needed else ""
    family = f"{farm.people} people"
    ate = f"fed {family} with {pictured({'food': paid})}" if paid else f"had no food for {family}"
    usual = me.appetites()
    thanks = thanks_to(power.card for power in me.powers if power.appetites(usual) != usual)
    flow.say(me.did("fed", f"{ate}{thanks}{begged}", {"food": paid, "begged": needed - paid}))

    litter, *others = me.litters()
    if others:
        flow.then(Breed(me.seat))
    else:
        _bear(me, litter, flow)


class Breed(Question[World], tag="breed"):
    def prompt(self, world: World) -> str:
        return "There is no room for all the young animals: choose which are born."

    def offers(self, world: World) -> Iterator[Offer]:
        litters = [litter.goods for litter in Farmer(world, self.seat).litters()]
        choices = tuple(Choice(written(young), spoken(young)) for young in litters)
        yield Offer("breed", "Breed", (OneOf("Young", choices),), _may_be_last(world, self.seat))

    def play(self, world: World, move: Move, flow: Flow[World]) -> None:
        me, young = Farmer(world, self.seat), read_goods(move)
        litters = [litter.goods for litter in me.litters()]
        if young not in litters:
            raise IllegalMove(
                f"There is room for {listed(map(spoken, litters), 'or for')}. Choose one of these."
            )
        move.restate(f"breed {written(young)}")
        _bear(me, Herd.of(young), flow)


def _bear(me: Farmer, litter: Herd, flow: Flow[World]) -> None:
    born, unborn, usual = litter.goods, me.young.less(litter).goods, me.usual_young
    helpers = (
        [] if usual.covers(litter) else [each.card for each in me.powers if each.young(me, usual) != usual]
    )
    me.farm.gain(born)
    told = [f"bred {pictured(born)}{thanks_to(helpers)}"] if born else []
    told += [f"had no room to breed {pictured(unborn)}"] if unborn else []
    if told:
        flow.say(me.did("bred", ", but ".join(told), facts_of(born)))
    if me.world.is_last_round and (tasks := _last_tasks(me)):
        flow.then(Begin(tasks))


def _last_tasks(me: Farmer) -> tuple[Task, ...]:
    return tuple(task for power in me.powers for task in power.before_scoring(me))


def _may_be_last(world: World, seat: int) -> bool:
    """The last to finish starts the next round, which turns a card."""
    return not world.is_last_round and all(farm.fed for each, farm in enumerate(world.farms) if each != seat)
