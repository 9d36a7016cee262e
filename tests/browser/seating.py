"""Putting a person at a table with a position of the test's own making."""

import json
import sqlite3
import zlib
from contextlib import closing, contextmanager

from games.kit.running.match import Match
from tests.browser.tables import USUAL_CLOCK
from tests.live.person import Person as ApiPerson


def seat_at(position, person, rivals):
    """The person has the first seat, and their `table` is its id. The rivals play through the API."""
    match, site = position.match, person.site
    person.table = person.api.open_table(1 + len(rivals), game=match.game.slug, **USUAL_CLOCK)
    for rival in rivals:
        rival.join(person.table)

    with _database(site) as database:
        _store(database, person.table, match)
        for index in range(1 + len(rivals)):
            decision = match.decision(index)
            database.execute(
                "UPDATE play_seat SET step = ?1, owed_since = iif(?1, datetime(), NULL)"
                ' WHERE table_id = ?2 AND "index" = ?3',
                [decision and decision.step, person.table, index],
            )
    person.page.goto(f"/tables/{person.table}/")
    return person


def rivals_at(site, *names):
    return [ApiPerson.signed_up_at(site, name) for name in names]


def deal_again(site, table, game, seed):
    """For a table that has just begun with the same question for every deal."""
    with _database(site) as database:
        query = "SELECT players, options FROM play_table WHERE id = ?"
        players, options = database.execute(query, [table]).fetchone()
        _store(database, table, Match.start(game, players, json.loads(options), seed, game.revision)[0])
        database.execute("UPDATE play_table SET seed = ? WHERE id = ?", [seed, table])


@contextmanager
def _database(site):
    with closing(sqlite3.connect(site.data / "turnpost.sqlite3", timeout=20)) as database, database:
        yield database


def _store(database, table, match):
    stored = [match.snapshot(), match.stage(), table]
    database.execute("UPDATE play_table SET snapshot = ?, stage = ? WHERE id = ?", stored)
    first = [zlib.compress(match.snapshot()), table]
    database.execute("UPDATE play_checkpoint SET compressed = ? WHERE table_id = ?", first)
