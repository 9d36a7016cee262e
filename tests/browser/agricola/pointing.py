"""Making any move of Agricola with clicks alone."""

import re

from playwright.sync_api import expect

from games.agricola.game import AGRICOLA
from games.agricola.rules.cards import CARDS
from games.agricola.rules.view import View
from games.agricola.rules.yard import GRID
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

        opener = self.page.locator(
            f':is(.choice, .at-will) button[value="{verb}"]:not([aria-pressed="true"])'
        )
        if opener.count():
            person.press(opener)
        getattr(self, f"_{verb}", lambda _: None)(rest)
        # A whole move has a button of its own, as has each payment.
        whole = self.page.locator(f'#play button[value="{move}"][aria-pressed="false"]')
        if person.version == version and whole.count() and self._armed() != move:
            person.press(whole.first)
        if person.version == version:
            expect(self.page.locator("#send")).to_have_attribute("value", move)
            send(person)

    def _armed(self):
        return self.page.evaluate('document.querySelector("#send")?.value')

    def _pick(self, cards):
        point(self.person, *(f"{CARDS[card].name}:" for card in cards.split()))

    _discard = _pick

    def _place(self, space):
        go_to(self.person, space)

    def _rooms(self, squares):
        """A square can be pointed at once it touches one that is built or picked."""
        left = [word for word in squares.split() if word in GRID.cells]
        while left:
            square = next(each for each in left if button(self.person, f"{each},").count())
            point_at(self.person, square)
            left.remove(square)

    _plow = _stables = _rooms

    def _fence(self, pastures):
        for number, pasture in enumerate(pastures.split(" + ")):
            point(self.person, *["Another pasture"] * bool(number))
            point_at(self.person, pasture)

    def _sow(self, plan):
        for word in plan.split():
            if word in ("grain", "vegetable"):
                crop = word
                continue
            if word in CARDS:
                point(self.person, CARDS[word].name)
                continue
            point_at(self.person, word)
            sown_with_grain = self.page.locator("#send").get_attribute("value").partition("vegetable")[0]
            if crop == "vegetable" and word in sown_with_grain:
                point_at(self.person, word)

    def _bake(self, batch):
        grain, _, cooked = batch.partition(" cook ")
        self.person.press(button(self.person, f"Bake {grain} "))
        if cooked:
            self._step_to(_amounts(cooked), str.capitalize)

    def _play(self, words):
        card, _, returned = words.partition(" return ")
        if returned.split()[1:]:
            name = CARDS[card.split()[0]].name
            point(self.person, *(f"{name}: Return {CARDS[each].full_name}" for each in returned.split()))

    def _take(self, goods):
        if not self.page.locator(f'#play button[value="take {goods}"]').count():
            point(self.person, *(good.capitalize() for good in _amounts(goods)))

    def _repay(self, animals):
        for good in ("sheep", "boar", "cattle"):
            if good not in animals and button(self.person, f"Give back 1 {good}").count():
                point(self.person, f"Give back 1 {good}")

    def _trade(self, terms):
        """The page makes one trade at a time."""
        assert self.page.locator(f'#play button[value="trade {terms}"]').count(), terms

    def _done(self, _):
        self.person.settle()
        self.person.press(self.page.locator('#prompt button[value="done"]'))

    def _keep(self, animals):
        self._step_to(_amounts(animals), lambda good: f"Keep {good}")

    def _feed(self, meal):
        eaten, _, released = meal.partition(" beg")[0].partition("release")
        self._step_to(_amounts(eaten), str.capitalize)
        self._step_to(_amounts(released), lambda good: f"Let {good} go")

    def _convert(self, goods):
        self.person.press(self.page.get_by_role("button", name="Make food"))
        self._step_to(_amounts(goods), str.capitalize)

    def _step_to(self, wanted, label_of):
        for good in ("wood", "clay", "reed", "stone", "grain", "vegetable", "sheep", "boar", "cattle"):
            row = self.page.locator(f'.pots li:has(button[aria-label^="{label_of(good)}"])')
            step = wanted.get(good, 0) - int(row.locator("output").inner_text()) if row.count() else 0
            for _ in range(abs(step)):
                self.person.press(row.locator("button").nth(int(step > 0)))
