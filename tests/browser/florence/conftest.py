import sqlite3
from contextlib import closing

import pytest

from tests.live.person import Person


@pytest.fixture(scope="module")
def rivals(site):
    """Ben and Cat, who play through the API."""
    return [Person.signed_up_at(site, name) for name in ("Ben", "Cat")]


@pytest.fixture
def seated(person, site, rivals):
    """Puts a new person in the first seat of a table with this position. Their `table` is its id."""

    def seat(position, **settings):
        ann = person(**settings).sign_up()
        ann.page.goto("/tables/new/?game=florence")
        ann.page.get_by_role("button", name="Open the table").click()
        ann.table = int(ann.page.url.split("/")[4])
        ann.page.goto("about:blank")
        for rival in rivals:
            rival.join(ann.table)

        with closing(sqlite3.connect(site.data / "turnpost.sqlite3", timeout=20)) as database, database:
            stored = [position.match.snapshot(), position.match.stage(), ann.table]
            database.execute("UPDATE play_table SET snapshot = ?, stage = ? WHERE id = ?", stored)
            for index in range(3):
                decision = position.decision(index)
                database.execute(
                    "UPDATE play_seat SET step = ?1, owed_since = iif(?1, owed_since, NULL)"
                    ' WHERE table_id = ?2 AND "index" = ?3',
                    [decision and decision.step, ann.table, index],
                )
        ann.page.goto(f"/tables/{ann.table}/")
        return ann

    return seat
