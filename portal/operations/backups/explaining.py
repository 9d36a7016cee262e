"""Why a backup or a restore failed, in place of a traceback that might quote a row."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import CommandError
from django.db import Error, IntegrityError

from portal.operations import database, outages
from portal.operations.backups.manifest import BackupTrouble
from portal.operations.logs.secrecy import described


@contextmanager
def explained(*, writing_to: Path, outcome: str) -> Iterator[None]:
    try:
        database.knock()
        yield
    except BackupTrouble as refusal:
        raise CommandError(f"{outcome} {refusal}") from None
    except OSError as error:
        raise CommandError(f"{outcome} Cannot write to {writing_to} ({error.strerror}).") from None
    except IntegrityError as error:
        raise CommandError(f"{outcome} The rows do not fit together ({described(error)}).") from None
    except Error as error:
        trouble = f"Cannot use {database.name()} ({described(error)})."
        raise CommandError(f"{outcome} {trouble} {outages.remedy_for(error)}") from None
