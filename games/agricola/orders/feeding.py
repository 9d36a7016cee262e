"""A plan for the next harvest: what to turn into food, and in what order."""

from msgspec import Struct

from games.agricola.orders.forecast import at_feeding, my_farm
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.food import convertible, feeding_rates
from games.agricola.rules.goods import Good, Goods, spoken, total, written
from games.agricola.rules.steps.feeding import Meal
from games.agricola.rules.view import Asked, View
from games.kit import Decision, counted, listed
from games.kit.orders import Lapse, Play, StandingOrder, Stop


class Course(Struct, frozen=True, omit_defaults=True):
    good: Good
    most: int | None = None
    keep: int = 0
    always: bool = False
    """It is turned into food even if the family has enough."""

    @property
    def text(self) -> str:
        words = (self.always and "always", self.most, self.good, self.keep and f"keep {self.keep}")
        return " ".join(str(word) for word in words if word)

    @property
    def spoken(self) -> str:
        goods = f"up to {spoken({self.good: self.most})}" if self.most else self.good
        goods = f"all {self.good}" if self.always and not self.most else goods
        notes = [*[f"keeping {self.keep}"] * bool(self.keep), *["even if not needed"] * self.always]
        return f"{goods} ({', '.join(notes)})" if notes else goods


class FeedOrder(StandingOrder[View], frozen=True, tag="feed"):
    harvest: int
    courses: tuple[Course, ...] = ()
    begging: int = 0
    """The most begging cards that it may take."""
    young: tuple[Good, ...] = ()
    """Which are born first, if there is no room for all."""

    @property
    def key(self) -> str:
        return "feed"

    @property
    def text(self) -> str:
        begging = [f"beg {self.begging}"] if self.begging else []
        young = [" ".join(["breed", *self.young])] if self.young else []
        parts = [*(course.text for course in self.courses), *begging, *young]
        return f"order feed {', '.join(parts)}".strip()

    def meal(self, me: Farmer) -> Meal:
        """One piece at a time. What is eaten in any case goes first, so that nothing else goes needlessly."""
        edible = convertible(feeding_rates(me), me.farm.stock)
        eaten: Goods = {}
        for course in sorted(self.courses, key=lambda course: not course.always):
            spare = min(edible.get(course.good, 0), me.farm.stock[course.good] - course.keep)
            left = spare - eaten.get(course.good, 0)
            for _ in range(min(left, course.most or left)):
                if course.always or Meal(eaten, {}).missing(me):
                    eaten = total([eaten, {course.good: 1}])
        return Meal(eaten, {})

    def describe(self, view: View) -> str:
        goods = ", then ".join(["food", *(course.spoken for course in self.courses)])
        begging = f"takes up to {counted(self.begging, 'begging card')}" if self.begging else "never begs"
        text = f"Feeds your family after round {self.harvest} on {goods}{'' if self.courses else ' alone'}."
        text += f" It {begging}."
        if self.young:
            text += f" If room is short, it breeds {', then '.join(self.young)} first."
        return text if self._has_fed(view) else f"{text} {self.outlook(at_feeding(view, self.harvest))}"

    def review(self, view: View) -> Lapse | None:
        is_breeding = self.young and my_farm(view).asked is Asked.BREED
        if view.round > self.harvest or (self._has_fed(view) and not is_breeding):
            return Lapse(f"The harvest of round {self.harvest} left nothing for your plan to choose.")
        return None

    def answer(self, view: View, decision: Decision) -> Play[View] | Stop | None:
        asked = my_farm(view).asked
        if view.round != self.harvest or asked not in (Asked.FEED, Asked.BREED):
            return None
        me = at_feeding(view, self.harvest)
        if asked is Asked.BREED:
            return self._breed(me)
        meal = self.meal(me)
        if (missing := meal.missing(me)) > self.begging:
            return Stop(f"Your feeding plan would leave the family {missing} food short.")
        made = f", turning {spoken(meal.converted)} into food" if meal.converted else " on food alone"
        begged = f", and took {counted(missing, 'begging card')}" if missing else ""
        then = self if self.young and meal.after(me).litters()[1:] else None
        return Play(meal.move(me), f"Fed your family{made}{begged}.", then)

    def _has_fed(self, view: View) -> bool:
        return view.round == self.harvest and my_farm(view).fed

    def _breed(self, me: Farmer) -> Play[View] | None:
        """It leaves to the player a choice that the ranking does not settle."""
        litters = [litter.goods for litter in me.litters()]
        ranks = [[litter.get(animal, 0) for animal in self.young] for litter in litters]
        if ranks.count(max(ranks)) > 1:
            return None
        born = litters[ranks.index(max(ranks))]
        return Play(f"breed {written(born)}", f"Bred {spoken(born)}.")

    def outlook(self, me: Farmer) -> str:
        """`me` is a forecast."""
        edible = {rate.good for rate in feeding_rates(me)}
        idle = dict.fromkeys(course.good for course in self.courses if course.good not in edible)
        caveat = f"You have no way yet to make food of {listed(idle, 'or')}. " if idle else ""
        return caveat + self._upshot(me)

    def _upshot(self, me: Farmer) -> str:
        meal = self.meal(me)
        missing, after = meal.missing(me), meal.after(me)
        if missing > self.begging:
            return f"As things stand, that is {missing} food short, so it would stop and ask you."
        used = [f"uses {spoken(meal.converted)}"] if meal.converted else []
        used += [f"takes {counted(missing, 'begging card')}"] if missing else []
        text = f"As things stand, it {listed(used)}." if used else "As things stand, your food is enough."
        # There are none while animals that were just taken have no room.
        litters = after.litters()
        if litters[1:] and not self.young:
            return f"{text} Not all the young would fit, so your turn would wait for you to choose."
        unborn = after.young.less(litters[0]).goods if len(litters) == 1 else {}
        return f"{text} There would be no room to breed {spoken(unborn)}." if unborn else text
