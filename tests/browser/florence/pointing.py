"""Playing The Princes of Florence by pointing."""

from playwright.sync_api import expect

from games.florence.board.poses import poses_of, positions_of
from games.florence.game import FLORENCE
from games.florence.rules.components import BONUS_CARDS, BUILDINGS, PRESTIGE_CARDS, PROFESSIONS
from games.florence.rules.principality import GRID
from games.florence.rules.view import View
from tests.browser.advice import Advised

ASIDES = {"pass": "Pass", "decline": "Decline", "done": "End turn"}
# The other decisions are audited on positions that are set up directly.
AUDITED = {"keep", "open", "bid"}
WARES = {"profession": "Profession", "bonus": "Bonus card"}


def square(page, name):
    return page.locator(f'[data-square="{name}"]')


def building(page, kind):
    return page.locator(".buildings button", has_text=BUILDINGS[kind].name)


def covered(page):
    return sorted(page.locator("#squares .under").evaluate_all("all => all.map(each => each.dataset.square)"))


def put_down(page, kind, squares):
    """Turns and flips the tile in hand until it lies the right way, and points at its place."""
    wanted, poses = positions_of(kind)[tuple(squares)], poses_of(kind)
    routes = {positions_of(kind)[tuple(covered(page))].number: []}
    while wanted.number not in routes:
        for number, route in list(routes.items()):
            routes.setdefault(poses[number].turned, [*route, "Turn"])
            routes.setdefault(poses[number].flipped, [*route, "Flip"])
    for name in routes[wanted.number]:
        page.locator(".placing").get_by_role("button", name=name).click()
    square(page, GRID.name(wanted.aim)).click()


class Prince(Advised):
    game, view_type = FLORENCE, View

    def move(self):
        table = self.table()
        advice = self.advice(table)
        if advice == "bid 500":  # Longer auctions would only repeat the same click.
            advice = "pass"
        verb, *words = advice.split()
        self._point(verb, words, table["view"])
        expect(self.page.locator("#send")).to_have_attribute("value", advice)
        if verb in AUDITED - self.verbs:
            self.person.audit(f"florence-{verb}")
        self.verbs.add(verb)
        self.person.settle()
        self.person.send()

    def _point(self, verb, words, view):
        page, press = self.page, self.person.press
        if verb in ASIDES:
            self.person.settle()
            press(page.locator("#prompt").get_by_role("button", name=ASIDES[verb], exact=True))
        elif verb == "open":
            press(page.locator("button.lot", has_text=words[0]))
        elif verb == "keep":
            self._keep(words if view["phase"] == "setup" else words[:1])
        elif verb == "place":
            put_down(page, view["unplaced"], words)
        elif verb == "build":
            building(page, words[0]).click()
            put_down(page, words[0], words[1:])
        elif verb == "work":
            self._work(words[0], words[1], words[3:])
        elif verb == "recruit":
            page.locator("#recruiting").evaluate("fold => fold.open = true")
            press(page.get_by_label(f"Recruit the {PROFESSIONS[words[0]].name}"))
        elif verb != "bid":
            press(page.locator("button.ware", has_text=WARES.get(verb) or words[0]))

    def _keep(self, cards):
        for card in cards:
            if card in PROFESSIONS:
                button = self.page.get_by_label(f"Keep the {PROFESSIONS[card].name}")
            else:
                button = self.page.locator(
                    f'.choosing button:is([value="keep {card}"], [value^="keep {card} "])'
                )
                expect(button).to_contain_text({**BONUS_CARDS, **PRESTIGE_CARDS}[card].text)
            self.person.press(button)

    def _work(self, card, points, bonus):
        page, press = self.page, self.person.press
        press(page.get_by_label(f"Complete the {PROFESSIONS[card].name}"))
        for each in bonus:
            press(page.get_by_label(f"{BONUS_CARDS[each].text}, now"))
        press(page.locator(".split").nth(int(points)))
