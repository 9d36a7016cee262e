"""Putting a feeding plan together, in the panel and from the supply on the board."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from games.agricola.orders.feed_reading import MOST_COURSES
from games.agricola.orders.feeding import Course, FeedOrder
from games.agricola.rules.components import BOX
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.food import feeding_rates
from games.agricola.rules.goods import ANIMALS, GOODS, Good, pictured
from games.kit.orders import Chip, Chips, Editor, Ranking, Stepper


@dataclass(frozen=True)
class FeedDraft:
    me: Farmer
    """A forecast."""
    plan: FeedOrder

    @property
    def goods(self) -> dict[Good, str]:
        """Those that can be tapped, each with the draft that adds it or takes it out."""
        courses, edible = self.plan.courses, {rate.good for rate in feeding_rates(self.me)}
        found = {}
        for good in GOODS:
            others = [course for course in courses if course.good != good]
            if len(others) < len(courses):
                found[good] = self._with_courses(others)
            elif good in edible and len(courses) < MOST_COURSES:
                found[good] = self._with_courses([*courses, Course(good)])
        return found

    def editor(self) -> Editor:
        plan, planned = self.plan, {course.good for course in self.plan.courses}
        more = [Chip(self._label(good), draft) for good, draft in self.goods.items() if good not in planned]
        controls: list[Chips | Stepper | Ranking] = [
            Ranking.of(
                "When your food runs out, use",
                plan.courses,
                lambda course: self._label(course.good),
                self._with_courses,
                self._details,
            ),
            Chips("And then" if planned else "When your food runs out, use", more),
            Stepper.between(
                "Begging cards allowed",
                plan.begging,
                0,
                self.me.food_needed(),
                lambda begging: replace(plan, begging=begging).text,
            ),
        ]
        if plan.young or len(self.me.young.goods) > 1:
            controls.append(Chips("If room is short, breed first", list(map(self._young, ANIMALS))))
        return Editor(f"Feeding after round {plan.harvest}", controls, plan.text)

    def _young(self, animal: Good) -> Chip:
        young = self.plan.young
        if animal not in young:
            return Chip(animal.capitalize(), replace(self.plan, young=(*young, animal)).text, picked=False)
        others = tuple(each for each in young if each != animal)
        return Chip(
            f"{young.index(animal) + 1}. {animal.capitalize()}", replace(self.plan, young=others).text, True
        )

    def _details(self, place: int) -> list[Chips | Stepper]:
        course = self.plan.courses[place]
        held = max(1, self.me.farm.stock[course.good])
        keep = course.keep or (BOX.harvest.parents_needed if course.good in ANIMALS else 1)

        def changed(new: Course) -> str:
            courses = self.plan.courses
            return self._with_courses([*courses[:place], new, *courses[place + 1 :]])

        return [
            Stepper.ceiling("At most", course.most, held, lambda most: changed(replace(course, most=most))),
            Chips(
                "",
                [
                    Chip(
                        f"Keep {keep}", changed(replace(course, keep=keep - course.keep)), bool(course.keep)
                    ),
                    Chip(
                        "Even if not needed",
                        changed(replace(course, always=not course.always)),
                        course.always,
                    ),
                ],
            ),
        ]

    def _with_courses(self, courses: Sequence[Course]) -> str:
        return replace(self.plan, courses=tuple(courses)).text

    def _label(self, good: Good) -> str:
        return f"{good.capitalize()} · {pictured({good: self.me.farm.stock[good]})}"
