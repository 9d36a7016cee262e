"""A data directory holds a site on SQLite or one on PostgreSQL, and neither may hide the other."""

import sqlite3
from contextlib import closing

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError

from portal.accounts.models import User
from portal.hosting.production import record
from portal.hosting.usage import program_name


def refuse_a_production_site() -> None:
    has_cluster = (settings.DATA_DIRECTORY / "postgres" / "cluster").exists()
    if record.file().exists() or (has_cluster and not _sqlite_has_accounts()):
        raise CommandError(
            f"The site in {settings.DATA_DIRECTORY} runs on PostgreSQL. Start it with serve --production, "
            "or set TURNPOST_DATA to another directory."
        )


def refuse_to_hide_an_sqlite_site() -> None:
    if record.file().exists() or not _sqlite_has_accounts() or _operators_database_has_accounts():
        return
    on_sqlite = "DATABASE_URL= " if record.operators_url("DATABASE_URL") else ""
    raise CommandError(
        f"The site in {settings.DATA_DIRECTORY} is stored in SQLite, and production mode would start empty. "
        "To move it to PostgreSQL, stop it and run:\n"
        f"    {on_sqlite}{program_name()} backup site.backup\n"
        f"    {program_name()} serve --production --restore site.backup\n"
        "For a new site instead, set TURNPOST_DATA to another directory."
    )


def _sqlite_has_accounts() -> bool:
    file = settings.DATA_DIRECTORY / "turnpost.sqlite3"
    if not file.exists():
        return False
    try:
        with closing(sqlite3.connect(file)) as database:
            return database.execute(f"SELECT 1 FROM {User._meta.db_table}").fetchone() is not None
    except sqlite3.Error as error:
        # A damaged site is still a site.
        return "no such table" not in str(error)


def _operators_database_has_accounts() -> bool:
    try:
        return bool(record.operators_url("DATABASE_URL")) and User.objects.exists()
    except DatabaseError:
        return False
