"""The disk and the database, and all that only the database can tell."""

import shutil
from collections.abc import Iterator

from django.conf import settings
from django.db import Error

from games.kit import counted
from portal.operations import database, keys, outages
from portal.operations.backups import schema
from portal.operations.doctor import mail, processes
from portal.operations.doctor.findings import Finding
from portal.operations.logs.secrecy import described
from portal.site import sqlite

LEAST_FREE_BYTES = 500_000_000


def disk() -> Iterator[Finding]:
    free = shutil.disk_usage(settings.DATA_DIRECTORY).free
    remedy = "Free some space. On a full disk no move can be stored." if free < LEAST_FREE_BYTES else ""
    yield Finding("Disk", f"{free / 1e9:,.1f} GB are free in {settings.DATA_DIRECTORY}", remedy)


def stored() -> Iterator[Finding]:
    try:
        database.knock()
        if problem := _schema_problem():
            yield problem
            return
        yield _writing()
        yield _key()
        yield from processes.heartbeats()
        yield from mail.outbox()
    except Error as error:
        words = f"Cannot use {database.name()} ({described(error)})."
        yield Finding("Database", words, outages.remedy_for(error))


def _schema_problem() -> Finding | None:
    if sqlite.is_missing() or not (recorded := schema.recorded()):
        remedy = "Check TURNPOST_DATA and DATABASE_URL. For a new site, run `serve` or `prepare`."
        return Finding("Database", f"There is no site in {database.name()}", remedy)
    if unknown := schema.unknown_among(recorded):
        remedy = "Install that release here, or `restore --replace` a backup from before the upgrade."
        return Finding("Database", f"A later release has migrated it ({unknown[0]}).", remedy)
    if pending := schema.pending():
        remedy = "Make a backup. Then restart `serve`, or run `prepare` and restart the other processes."
        return Finding("Database", f"It lacks {counted(len(pending), 'migration')}.", remedy)
    return None


def _writing() -> Finding:
    try:
        database.prove_writable()
    except Error as error:
        words = f"Cannot write to {database.name()} ({described(error)})."
        return Finding("Database", words, outages.remedy_for(error))
    return Finding("Database", f"{database.name()} takes writes, and is migrated.")


def _key() -> Finding:
    if keys.is_foreign(settings.SECRET_KEY):
        words = "It is not the site's, so logins, two-factor codes and links in mail fail on this machine."
        return Finding("Secret key", words, keys.remedy())
    return Finding("Secret key", "It is the site's.")
