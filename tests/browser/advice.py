"""A person who asks the standard bot what to do. The move itself is then made with clicks."""

import msgspec
from playwright.sync_api import expect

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


def play_to_the_end(players):
    """No move is refused, and no page is loaded again. Gives the verbs that were played."""
    people = [player.person for player in players]
    loads = [each.loads for each in people]
    while mover := next((player for player in players if player.person.is_to_move), None):
        mover.move()
        expect(mover.page.locator("#problem")).to_be_hidden()
        version = mover.person.version
        for each in people:
            each.sees_version(version)
    assert [each.loads for each in people] == loads
    return set().union(*(player.verbs for player in players))


def check_final_scores(players):
    """Every page names the best score, and each player's lines add up to theirs."""
    people, scores = [player.person for player in players], players[0].table()["result"]["scores"]
    for reader in people:
        reader.look(f"{players[0].game.slug}-final-scores")
        expect(reader.prompt).to_contain_text(f"with {max(scores)} point")
        for each, score in zip(people, scores, strict=True):
            heading = reader.page.get_by_role("heading", name=each.name)
            lines = reader.page.locator(".standings > li", has=heading).locator(".ledger b")
            assert sum(map(int, lines.all_inner_texts())) == score
