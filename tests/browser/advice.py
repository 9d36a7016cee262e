"""A person who asks the standard bot what to do. The move itself is then made with clicks."""

import os
from collections import Counter

import msgspec
from playwright.sync_api import expect

from games.kit import Dice
from games.kit.match import Match
from tests.live.person import is_owed

# Pointing at every move of three games would take a quarter of all the tests' time.
EVERY_MOVE = bool(os.environ.get("TURNPOST_EVERY_MOVE"))


class Advised:
    game = None
    view_type = None

    def __init__(self, person):
        self.person = person
        self.page = person.page
        self.verbs = set()
        self._token = self._make_token()

    def table(self):
        return self._api("GET", "").json()

    def move_unseen(self, table, move):
        answer = self._api("POST", "/moves", data={"token": table["decision"]["token"], "move": move})
        assert answer.ok, answer.text()

    def watch(self, is_watching):
        """A page that is not watched leaves the socket's news alone, and catches up afterwards."""
        part = self.page.locator('[hx-include="#showing"]')
        part.evaluate("(part, on) => { part.dataset.live = on ? 'games' : 'nothing' }", is_watching)
        if is_watching:
            self.page.evaluate("dispatchEvent(new Event('online'))")

    def advice(self, table):
        imagined = self.game.rules.imagine(
            msgspec.convert(table["view"], self.view_type, str_keys=True), "advice"
        )
        sight = Match(self.game, imagined).sight(table["seat"])
        return sight.preview(sight.bot_move("standard", Dice(str(table["version"])))).move

    def _api(self, method, part, **details):
        path = f"/api/v1/tables/{self.page.url.split('/')[4]}{part}"
        headers = {"Authorization": f"Bearer {self._token}"}
        return self.page.request.fetch(path, method=method, headers=headers, **details)

    def _make_token(self):
        tab = self.person.new_tab()
        tab.goto("/accounts/api-tokens/")
        tab.get_by_label("Name", exact=True).fill(f"Adviser {id(self)}")
        tab.get_by_role("button", name="Make an API token").click()
        token = tab.get_by_label("New API token").input_value()
        tab.close()
        return token


def play_to_the_end(players, of_each_verb=2):
    """Each points at that many moves with each verb, and sends the rest through the API.

    No move is refused, and no page is loaded again. Gives the verbs that were pointed at.
    """
    people = [player.person for player in players]
    loads = [each.loads for each in people]
    pointed = Counter()
    while True:
        _play_familiar_moves(players, pointed, of_each_verb)
        mover = next((player for player in players if player.person.is_to_move), None)
        if mover is None:
            break
        mover.move()
        expect(mover.page.locator("#problem")).to_be_hidden()
        version = mover.person.version
        for each in people:
            each.sees_version(version)
    assert [each.loads for each in people] == loads
    return set().union(*(player.verbs for player in players))


def _play_familiar_moves(players, pointed, of_each_verb):
    """Up to the next move that is to be pointed at, which it counts."""
    is_watched = True
    while turn := _next_turn(players):
        mover, table = turn
        move = mover.advice(table)
        kind = (mover, move.split()[0])
        if EVERY_MOVE or pointed[kind] < of_each_verb:
            pointed[kind] += 1
            break
        if is_watched:
            for player in players:
                player.watch(False)
            is_watched = False
        mover.move_unseen(table, move)
    if not is_watched:
        version = players[0].table()["version"]
        for player in players:
            player.watch(True)
            player.person.sees_version(version)


def _next_turn(players):
    tables = ((player, player.table()) for player in players)
    return next(((player, table) for player, table in tables if is_owed(table)), None)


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
