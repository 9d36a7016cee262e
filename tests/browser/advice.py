"""A person who asks the standard bot what to do. The move itself is then made with clicks."""

import msgspec

from games.kit import Dice
from games.kit.match import Match


class Advised:
    game = None
    view_type = None

    def __init__(self, person):
        self.person = person
        self.page = person.page
        self.verbs = set()
        self._token = self._make_token()

    def table(self):
        path = "/api/v1/tables/" + self.page.url.split("/")[4]
        return self.page.request.get(path, headers={"Authorization": f"Bearer {self._token}"}).json()

    def advice(self, table):
        imagined = self.game.rules.imagine(
            msgspec.convert(table["view"], self.view_type, str_keys=True), "advice"
        )
        sight = Match(self.game, imagined).sight(table["seat"])
        return sight.preview(sight.bot_move("standard", Dice(str(table["version"])))).move

    def _make_token(self):
        tab = self.person.new_tab()
        tab.goto("/accounts/")
        tab.get_by_role("button", name="Make an API token").click()
        token = tab.get_by_label("API token").input_value()
        tab.close()
        return token
