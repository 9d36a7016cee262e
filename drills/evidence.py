"""What the database holds, read without the site's own code."""

from collections.abc import Sequence
from typing import NamedTuple

import psycopg
from psycopg.rows import class_row, scalar_row

from drills.ledger import Move


class Timeout(NamedTuple):
    table: int
    seconds_into_the_game: float


class Evidence:
    """Each question has a connection of its own, since PostgreSQL may have been killed since the last."""

    def __init__(self, url: str) -> None:
        self.url = url

    def moves_of_people(self, tables: Sequence[int]) -> list[Move]:
        with psycopg.connect(self.url, row_factory=class_row(Move)) as database:
            return database.execute(
                'SELECT table_id AS "table", seat, token, text FROM play_move '
                "WHERE table_id = ANY(%s) AND source IN ('api', 'page') AND NOT undone",
                [list(tables)],
            ).fetchall()

    def timeouts(self) -> list[Timeout]:
        """The first at each table."""
        with psycopg.connect(self.url, row_factory=class_row(Timeout)) as database:
            return database.execute(
                'SELECT table_id AS "table", '
                "extract(epoch FROM min(made_at - started_at))::float AS seconds_into_the_game "
                "FROM play_move JOIN play_table ON play_table.id = table_id "
                "WHERE source = 'caretaker' GROUP BY table_id"
            ).fetchall()

    def sent_mail(self) -> list[str]:
        with psycopg.connect(self.url, row_factory=scalar_row) as database:
            return database.execute("SELECT key::text FROM notices_notice WHERE state = 'sent'").fetchall()

    def bot_moves_since(self, moment: float) -> int:
        return self._count("play_move WHERE source = 'bot' AND made_at > to_timestamp(%s)", moment)

    def bots_waiting_since(self, moment: float) -> int:
        return self._count(
            "play_seat JOIN play_table ON play_table.id = table_id WHERE status = 'running' AND bot <> '' "
            "AND owed_since < to_timestamp(%s) AND changed_at < to_timestamp(%s)",
            moment,
            moment,
        )

    def notices_due_since(self, moment: float) -> int:
        return self._count("notices_notice WHERE state = 'waiting' AND due_at < to_timestamp(%s)", moment)

    def clocks_have_run_since(self, moment: float) -> bool:
        return bool(self._count("play_heartbeat WHERE at > to_timestamp(%s)", moment))

    def _count(self, rows: str, *values: float) -> int:
        with psycopg.connect(self.url, row_factory=scalar_row) as database:
            return int(database.execute(f"SELECT count(*) FROM {rows}", values).fetchall()[0])
