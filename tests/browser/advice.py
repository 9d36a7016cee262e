"""A person who asks the standard bot what to do. The move itself is then made with clicks."""

import os

import msgspec
from playwright.sync_api import expect

from games.kit import Dice
from games.kit.running.match import Match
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

    def table(self):
        return self.person.api.table(self.page.url.split("/")[4])

    def move_unseen(self, table, move):
        """The table afterwards."""
        answer = self.person.api.send(table, move)
        assert answer.is_success, answer.text
        return answer.json()

    def watch(self, is_watching):
        """A page that is not watched leaves the socket's news alone."""
        part = self.page.locator('[hx-include="#showing"]')
        part.evaluate("(part, on) => { part.dataset.live = on ? 'games' : 'nothing' }", is_watching)

    def catch_up(self, version):
        self.page.evaluate("dispatchEvent(new Event('online'))")
        self.person.sees_version(version)

    def advice(self, table):
        imagined = self.game.rules.imagine(
            msgspec.convert(table["view"], self.view_type, str_keys=True), "advice"
        )
        sight = Match(self.game, imagined).sight(table["seat"])
        return sight.preview(sight.bot_move("standard", Dice(str(table["version"])))).move


def play_to_the_end(players):
    """At each width of screen, the first move with each verb is pointed at. The rest go through the API.

    No move is refused, and no page is loaded again. Gives the verbs that were pointed at.
    """
    people = [player.person for player in players]
    for each in people:
        expect(each.prompt).to_be_visible()
        each.page.wait_for_load_state()
    loads = [each.loads for each in people]
    pointed = set()
    while mover := _play_familiar_moves(players, pointed):
        assert mover.person.is_to_move
        mover.move()
        expect(mover.page.locator("#problem")).to_be_hidden()
        version = mover.person.version
        for each in people:
            each.sees_version(version)
    assert not any(each.is_to_move for each in people)
    assert [each.loads for each in people] == loads
    return set().union(*(player.verbs for player in players))


def _play_familiar_moves(players, pointed):
    """Up to the next move that is to be pointed at, which it notes. Gives its player, or None at the end."""
    is_watched, known = True, {}
    while turn := _next_turn(players, known):
        mover, table = turn
        move = mover.advice(table)
        kind = (mover.person.width, move.split()[0])
        if EVERY_MOVE or kind not in pointed:
            pointed.add(kind)
            break
        if is_watched:
            for player in players:
                player.watch(False)
            is_watched = False
        after = mover.move_unseen(table, move)
        known, version = {mover: after}, after["version"]
    if not is_watched:
        for player in players:
            player.watch(True)
        # The other pages catch up when they hear of the next move.
        for player in [mover] if turn else players:
            player.catch_up(version)
    return mover if turn else None


def _next_turn(players, known):
    tables = ((player, known.get(player) or player.table()) for player in players)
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
