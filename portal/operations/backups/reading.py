"""Opening a backup, and refusing one that is damaged, foreign or from a later release."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from io import BufferedReader, RawIOBase
from pathlib import Path
from typing import cast
from zipfile import BadZipFile, ZipFile

import msgspec

from portal.operations.backups import rows, schema
from portal.operations.backups.manifest import (
    FORMAT,
    KEY,
    MANIFEST,
    PRODUCT,
    BackupTrouble,
    Contents,
    Label,
    Manifest,
    member_for,
)

# A flipped bit can also make a member look encrypted or oddly compressed, or put it before the file's start.
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError, OSError, msgspec.DecodeError)
_LARGEST_MANIFEST = 10_000_000


class Backup:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._name = archive.filename
        with self._reading(MANIFEST):
            label = _label(archive)
            if label is None:
                raise BackupTrouble(f"{self._name} is not a Turnpost backup.")
            if label.format > FORMAT:
                raise self._too_new(f"format {label.format}")
            self.manifest = msgspec.json.decode(archive.read(MANIFEST), type=Manifest)
        if unknown := schema.unknown_among(self.manifest.migrations):
            raise self._too_new(f"migration {unknown[0]}")
        with self._reading(KEY):
            key = archive.read(KEY)
            if sha256(key).hexdigest() != self.manifest.key_sha256:
                raise self._damaged(KEY)
            self.key = key.decode()

    def rows_of(self, contents: Contents) -> Iterator[rows.Row]:
        """The count and the checksum are checked after the last."""
        name, digest, count = member_for(contents.table), sha256(), 0
        with self._reading(name), self._archive.open(name) as member:
            decoder = rows.decoder(contents.columns)
            for line in BufferedReader(cast(RawIOBase, member)):
                digest.update(line)
                count += 1
                yield decoder.decode(line)
        if (count, digest.hexdigest()) != (contents.rows, contents.sha256):
            raise self._damaged(name)

    @contextmanager
    def _reading(self, member: str) -> Iterator[None]:
        try:
            yield
        except _DAMAGE:
            raise self._damaged(member) from None

    def _damaged(self, member: str) -> BackupTrouble:
        return BackupTrouble(f"{self._name} is damaged, in {member}. Use another copy.")

    def _too_new(self, sign: str) -> BackupTrouble:
        return BackupTrouble(
            f"{self._name} is from a later release ({sign}). Upgrade Turnpost to restore it."
        )


@contextmanager
def opened(path: Path) -> Iterator[Backup]:
    try:
        archive = ZipFile(path)
    except OSError as error:
        raise BackupTrouble(f"Cannot read {path} ({error.strerror}).") from None
    except _DAMAGE:
        raise BackupTrouble(f"{path} is not a Turnpost backup, or is damaged or cut short.") from None
    with archive:
        yield Backup(archive)


def is_backup(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            return _label(archive) is not None
    except _DAMAGE:
        return False


def _label(archive: ZipFile) -> Label | None:
    if MANIFEST not in archive.namelist() or archive.getinfo(MANIFEST).file_size > _LARGEST_MANIFEST:
        return None
    try:
        label = msgspec.json.decode(archive.read(MANIFEST), type=Label)
    except msgspec.DecodeError:
        return None
    return label if label.product == PRODUCT else None
