"""Writing a backup. The database is only read, and is not migrated."""

from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.conf import settings
from django.db import connection
from django.db.models import Max, Model
from django.db.models.fields import AutoField
from django.utils import timezone

from portal.operations import counters, database, keys
from portal.operations.backups import rows, schema
from portal.operations.backups.manifest import (
    FORMAT,
    KEY,
    MANIFEST,
    PRODUCT,
    BackupTrouble,
    Contents,
    Manifest,
    member_for,
)
from portal.operations.backups.reading import is_backup
from portal.operations.backups.transactions import snapshot
from portal.operations.backups.whole_files import replacing
from portal.site import sqlite


def take(path: Path) -> Manifest:
    if path.exists() and not (path.is_file() and (is_backup(path) or path.stat().st_size == 0)):
        raise BackupTrouble(f"{path} exists and is not a backup, so it is left alone. Name another file.")
    if sqlite.is_missing():
        raise _no_site()
    with (
        replacing(path.resolve()) as file,
        ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as archive,
        snapshot(),
    ):
        return _fill(archive)


def _fill(archive: ZipFile) -> Manifest:
    made_at, migrations = timezone.now(), schema.recorded()
    _refuse_what_could_not_be_restored(migrations)
    models = schema.recorded_models()
    tables = [_write_rows(archive, models[table]) for table in sorted(models)]

    key = settings.SECRET_KEY.encode()
    archive.writestr(KEY, key)
    manifest = Manifest(
        product=PRODUCT,
        format=FORMAT,
        made_at=made_at,
        database=connection.vendor,
        migrations=migrations,
        key_sha256=sha256(key).hexdigest(),
        last_ids=_last_ids(models),
        tables=tables,
    )
    archive.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))
    return manifest


def _refuse_what_could_not_be_restored(migrations: list[tuple[str, str]]) -> None:
    if not migrations:
        raise _no_site()
    if unknown := schema.unknown_among(migrations):
        raise BackupTrouble(
            f"A later release has migrated this site ({unknown[0]}). Make the backup with that release."
        )
    if keys.is_foreign(settings.SECRET_KEY):
        raise BackupTrouble(f"This machine's secret-key is not the site's. {keys.remedy()}")


def _write_rows(archive: ZipFile, model: type[Model]) -> Contents:
    table, digest, count = model._meta.db_table, sha256(), 0
    with archive.open(member_for(table), "w", force_zip64=True) as member:
        for row in rows.read(model):
            line = msgspec.json.encode(row) + b"\n"
            member.write(line)
            digest.update(line)
            count += 1
    return Contents(table, rows.columns_of(model), count, digest.hexdigest())


def _last_ids(models: dict[str, type[Model]]) -> dict[str, int]:
    """PostgreSQL's counter does not follow an id that the program chose, such as a report's."""
    counted = counters.last_ids()
    return {
        table: max(counted.get(table, 0), model._base_manager.aggregate(last=Max("pk"))["last"] or 0)
        for table, model in sorted(models.items())
        if isinstance(model._meta.pk, AutoField)
    }


def _no_site() -> BackupTrouble:
    return BackupTrouble(f"There is no site in {database.name()}. Check TURNPOST_DATA and DATABASE_URL.")
