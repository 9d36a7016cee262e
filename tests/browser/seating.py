"""Putting a person at a table with a position of the test's own making."""

import sqlite3
import zlib
from contextlib import closing

from tests.live.person import Person as ApiPerson


def seat_at(position, person, rivals):
    """The person has the first seat, and their `table` is its id. The rivals play through the API."""
    match, site = position.match, person.site
    person.page.goto(f"/tables/new/?game={match.game.slug}")
    person.page.locator(f"[name=players][value='{1 + len(rivals)}']").dispatch_event("click")
    person.page.get_by_role("button", name="Open the table").click()
    person.table = int(person.page.url.split("/")[4])
    person.page.goto("about:blank")
    for rival in rivals:
        rival.join(person.table)

    with closing(sqlite3.connect(site.data / "turnpost.sqlite3", timeout=20)) as database, database:
        stored = [match.snapshot(), match.stage(), person.table]
        database.execute("UPDATE play_table SET snapshot = ?, stage = ? WHERE id = ?", stored)
        first = [zlib.compress(match.snapshot()), person.table]
        database.execute("UPDATE play_checkpoint SET compressed = ? WHERE table_id = ?", first)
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
