"""Playing Bargello by pointing. The standard bot gives advice, and every move is made with clicks."""

from games.bargello.game import BARGELLO
from games.bargello.rules.components import TAPESTRIES
from games.bargello.rules.view import View
from tests.browser.advice import Advised


class Player(Advised):
    game, view_type = BARGELLO, View

    def __init__(self, person, first_spaces=(), audits=False):
        super().__init__(person)
        self.first_spaces = list(first_spaces)
        self.audits = audits

    def move(self):
        self.play(self._advice())

    def play(self, move):
        verb, *words = move.split()
        if verb == "shuttle":
            verb, *words = words[2:]
        self._point(verb, words)
        if self.audits and verb not in self.verbs:
            self.person.audit(f"bargello-{verb}")
        else:
            self.person.look(f"bargello-{verb}")
        self.verbs.add(verb)
        self.person.send()

    def _advice(self):
        table = self.table()
        if self.first_spaces and table["decision"]["offers"][0]["verb"] == "place":
            return f"place {self.first_spaces.pop(0)}"
        return self.advice(table)

    def _point(self, verb, words):
        page, press = self.page, self.person.press
        if verb in ("pick", "shop"):
            for colour, end in zip(words[::2], words[1::2], strict=True):
                press(page.get_by_role("button", name=f"{colour} to the {end} end"))
        elif verb == "drop":
            press(page.locator("button.thread.picked").first)
            press(page.locator("button.thread:not(.picked)").last)
        elif verb in ("take", "construct"):
            press(page.locator("button.card", has_text=TAPESTRIES[words[0].upper()].name))
        elif verb == "decline":
            self.person.settle()
            press(page.get_by_role("button", name="Decline"))
            self.person.settle()
        else:
            press(page.locator(f'button[name="move"][value="{" ".join([verb, *words])}"]').first)
