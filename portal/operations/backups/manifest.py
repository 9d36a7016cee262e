"""What a backup says of itself. It is a zip of this, the secret-key, and a line of JSON for each row."""

from datetime import datetime

from django.core.management import CommandError
from msgspec import Struct

PRODUCT = "turnpost-backup"
FORMAT = 1
MANIFEST = "manifest.json"
KEY = "secret-key"


class BackupTrouble(CommandError):
    """The message is for the operator, and quotes no row."""


class Label(Struct):
    """The part that no later format may change."""

    product: str
    format: int


class Column(Struct, frozen=True):
    name: str
    kind: str
    """The type of Django's field, or of the one that it refers to."""
    longest: int | None
    is_key: bool


class Contents(Struct):
    table: str
    columns: list[Column]
    rows: int
    sha256: str


class Manifest(Label):
    made_at: datetime
    database: str
    migrations: list[tuple[str, str]]
    key_sha256: str
    last_ids: dict[str, int]
    tables: list[Contents]

    @property
    def summary(self) -> str:
        rows = {each.table: each.rows for each in self.tables}
        return (
            f"{sum(rows.values()):,} rows "
            f"(accounts: {rows.get('accounts_user', 0):,}, tables: {rows.get('play_table', 0):,})"
        )


def member_for(table: str) -> str:
    return f"rows/{table}.jsonl"
