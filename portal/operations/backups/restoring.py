"""Replacing all that a site stores by a backup, in one transaction."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from portal.accounts.models import User
from portal.operations import counters, database, keys
from portal.operations.backups import rows, schema
from portal.operations.backups.manifest import BackupTrouble, Contents, Manifest
from portal.operations.backups.misfits import Misfits
from portal.operations.backups.reading import Backup, opened
from portal.operations.backups.transactions import drop_everything, sole_use
from portal.operations.backups.whole_files import replacing
from portal.play.models import Table
from portal.site.locks import alone


@dataclass(frozen=True)
class Restored:
    manifest: Manifest
    mended: Misfits
    has_new_key: bool


def restore(path: Path, *, replace: bool = False, mend: bool = False) -> Restored:
    with opened(path) as backup:
        if not replace:
            _refuse_a_site_in_use()
        misfits = _read_through(backup)
        if misfits.count and not mend:
            raise BackupTrouble(
                f"PostgreSQL cannot store these values:\n{misfits}\n"
                "With --mend, text is cut to length, a NUL becomes U+FFFD, and a number is brought in range."
            )
        with alone("migrating", wait=True), _changing_key(backup.key), sole_use():
            if not replace:
                _refuse_a_site_in_use()  # Somebody may have signed up meanwhile.
            _rebuild(backup)
    return Restored(backup.manifest, misfits, backup.key != settings.SECRET_KEY)


def _refuse_a_site_in_use() -> None:
    """A site that has only been started has rows too, but none that anybody would miss."""
    ours = {each._meta.db_table for each in apps.get_models(include_auto_created=True)} | {schema.RECORD}
    harmless = ours - {User._meta.db_table, Table._meta.db_table}
    with connection.cursor() as cursor:
        for table in sorted(set(connection.introspection.table_names()) - harmless):
            cursor.execute(f"SELECT 1 FROM {connection.ops.quote_name(table)} LIMIT 1")
            if cursor.fetchone():
                raise BackupTrouble(
                    f"There is data in {database.name()} already. With --replace, all of it is deleted."
                )


def _read_through(backup: Backup) -> Misfits:
    """Before anything is locked, so that a bad file never holds up a running site."""
    misfits = Misfits()
    for contents in backup.manifest.tables:
        deque(_rows(backup, contents, misfits), maxlen=0)
    return misfits


def _rows(backup: Backup, contents: Contents, misfits: Misfits) -> Iterator[rows.Row]:
    stored = backup.rows_of(contents)
    return misfits.fit(contents, stored) if connection.vendor == "postgresql" else stored


@contextmanager
def _changing_key(key: str) -> Iterator[None]:
    """Both files are written first, so that only a rename is left to do after the commit."""
    if key == settings.SECRET_KEY:
        yield
        return
    path = keys.key_file()
    with replacing(path) as new, replacing(path.with_suffix(".replaced")) as old:
        for file, text in ((new, key), (old, settings.SECRET_KEY)):
            file.write(text.encode())
            file.flush()
        yield


def _rebuild(backup: Backup) -> None:
    last_ids = backup.manifest.last_ids
    # Links in mail may name tables that were opened after the backup, and must not lead to others.
    given_out = counters.last_ids() if schema.recorded() else {}
    drop_everything()

    MigrationRecorder(connection).ensure_schema()
    contents = {each.table: each for each in backup.manifest.tables}
    _load(backup, MigrationRecorder.Migration, contents.pop(schema.RECORD, None))
    for table, model in schema.build_recorded().items():
        if table != schema.RECORD:
            _load(backup, model, contents.pop(table, None))
    if contents:
        raise _mismatch(min(contents))
    connection.check_constraints()

    counters.advance(last_ids)
    schema.bring_up_to_date()
    # Again, since SQLite alters a table by making it anew, and then counts from its last row.
    counters.advance(last_ids)
    counters.advance(given_out)
    keys.adopt(backup.key)


def _load(backup: Backup, model: type[Model], contents: Contents | None) -> None:
    if contents is None or contents.columns != rows.columns_of(model):
        raise _mismatch(model._meta.db_table)
    rows.load(model, _rows(backup, contents, Misfits()))


def _mismatch(table: str) -> BackupTrouble:
    return BackupTrouble(
        f"The backup's {table} is not as this release's migrations make it. "
        "It may come from a changed copy of Turnpost."
    )
