"""Making any move of Agricola with clicks alone."""

import re

from playwright.sync_api import expect

from games.agricola.game import AGRICOLA
from games.agricola.rules.view import View
from tests.browser.advice import Advised


def button(person, label):
    """By the start of its label."""
    return person.page.locator(f'#play button[aria-label^="{label}"]')


def point(person, *labels):
    for label in labels:
        person.press(button(person, label))


def point_at(person, squares):
    point(person, *(f"{square}," for square in squares.split()))


def go_to(person, space):
    person.press(person.page.locator(f'#board button[value="place {space}"]'))


def send(person):
    person.settle()
    person.send()


def _amounts(words):
    return {good: int(count) for count, good in re.findall(r"(\d+) ([a-z]+)", words)}


class Farmer(Advised):
    game = AGRICOLA
    view_type = View

    def move(self):
        person = self.person
        version, move = person.version, self.advice(self.table())
        verb, _, rest = move.partition(" ")
        if verb not in self.verbs:
            person.look(f"agricola-{verb}")
        self.verbs.add(verb)

        tab = self.page.locator(f'#mine .choice button[value="{verb}"][aria-pressed="false"]')
        if tab.count():
            person.press(tab)
        getattr(self, f"_{verb}")(rest)
        if person.version == version:
            expect(self.page.locator("#send")).to_have_attribute("value", move)
            send(person)

    def _place(self, space):
        go_to(self.person, space)

    def _plow(self, squares):
        point_at(self.person, squares)

    _stables = _plow

    def _rooms(self, squares):
        left = squares.split()
        while left:
            square = next(each for each in left if button(self.person, f"{each},").count())
            point_at(self.person, square)
            left.remove(square)

    def _fence(self, pastures):
        for number, pasture in enumerate(pastures.split(" + ")):
            point(self.person, *["Another pasture"] * bool(number))
            point_at(self.person, pasture)

    def _sow(self, plan):
        for word in plan.split():
            if word in ("grain", "vegetable"):
                crop = word
                continue
            point_at(self.person, word)
            sown_with_grain = self.page.locator("#send").get_attribute("value").partition("vegetable")[0]
            if crop == "vegetable" and word in sown_with_grain:
                point_at(self.person, word)

    def _bake(self, count):
        self._pick(f"bake {count}")

    def _play(self, card):
        self._pick(f"play {card}")

    def _breed(self, young):
        self._pick(f"breed {young}")

    def _take(self, goods):
        point(self.person, *(good.capitalize() for good in _amounts(goods)))

    def _done(self, _):
        self.person.settle()
        self.person.press(self.page.get_by_role("button", name="Do no more"))

    def _keep(self, animals):
        self._step_to(_amounts(animals), lambda good: f"Keep {good}")

    def _feed(self, meal):
        eaten, _, released = meal.partition(" beg")[0].partition("release")
        self._step_to(_amounts(eaten), str.capitalize)
        self._step_to(_amounts(released), lambda good: f"Let {good} go")

    def _convert(self, goods):
        self.person.press(self.page.get_by_role("button", name="Make food"))
        self._step_to(_amounts(goods), str.capitalize)

    def _pick(self, move):
        self.person.press(self.page.locator(f'#play button[value="{move}"]'))

    def _step_to(self, wanted, label_of):
        for good in ("wood", "clay", "reed", "grain", "vegetable", "sheep", "boar", "cattle"):
            row = self.page.locator(f'.pots li:has(button[aria-label^="{label_of(good)}"])')
            step = wanted.get(good, 0) - int(row.locator("output").inner_text()) if row.count() else 0
            for _ in range(abs(step)):
                self.person.press(row.locator("button").nth(int(step > 0)))
