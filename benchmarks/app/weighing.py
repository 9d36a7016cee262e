"""How much room rows take."""

from collections.abc import Iterable

from django.db import connection
from django.db.models import Model


def database_size() -> int:
    if connection.vendor == "postgresql":
        return _number("SELECT pg_database_size(current_database())")
    return _number("PRAGMA page_count") * _number("PRAGMA page_size")


def size_on_postgres(models: Iterable[type[Model]]) -> int:
    """With indexes, and values that are stored out of line."""
    return sum(_number("SELECT pg_total_relation_size(%s)", model._meta.db_table) for model in models)


def _number(query: str, *values: str) -> int:
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        return int(cursor.fetchone()[0])
