"""The file that an embedded site's database lives in."""

from pathlib import Path

from django.db import connection


def is_missing() -> bool:
    """SQLite would make an empty one at the first query."""
    return connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists()
