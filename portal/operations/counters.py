"""The counters that hand out ids. They run ahead of the rows, since a deleted row's id is not used again."""

from collections.abc import Mapping

from django.db import connection

_SEQUENCES = """
    SELECT owner.relname, sequence.oid FROM pg_class sequence
    JOIN pg_depend ON objid = sequence.oid AND deptype IN ('a', 'i') AND classid = 'pg_class'::regclass
    JOIN pg_class owner ON owner.oid = refobjid
    WHERE sequence.relkind = 'S' AND pg_table_is_visible(owner.oid)
"""


def last_ids() -> dict[str, int]:
    """By the name of the database's table. One that has given out no id may be missing."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(f"SELECT relname, pg_sequence_last_value(oid) FROM ({_SEQUENCES}) AS found")
        else:
            cursor.execute("SELECT name, seq FROM sqlite_sequence")
        return {table: last for table, last in cursor.fetchall() if last}


def advance(least: Mapping[str, int]) -> None:
    """No counter goes back, and a table that does not exist is passed over."""
    standing, tables = last_ids(), connection.introspection.table_names()
    with connection.cursor() as cursor:
        for table, last in least.items():
            if table not in tables or last <= standing.get(table, 0):
                continue
            if connection.vendor == "postgresql":
                query = f"SELECT setval(oid, %s) FROM ({_SEQUENCES}) AS found WHERE relname = %s"
                cursor.execute(query, [last, table])
            else:
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
                cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, last])
