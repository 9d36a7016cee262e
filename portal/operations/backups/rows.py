"""A table's rows on their way out and in. No `save` or signal runs, so no value changes on the way."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from itertools import islice
from types import GenericAlias
from typing import cast
from uuid import UUID

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.operations import BaseDatabaseOperations
from django.db.models import Field, ForeignKey, Model, TextField
from django.db.models.functions import Cast

from portal.operations.backups.manifest import Column
from portal.site.statements import Parameter

Row = Sequence[object]

JSON = "JSONField"
# JSON travels as its text, which keeps its null apart from the database's.
_TYPES: dict[str, type] = {
    **dict.fromkeys(BaseDatabaseOperations.integer_field_ranges, int),
    **dict.fromkeys(("CharField", "SlugField", "TextField", "GenericIPAddressField", JSON), str),
    "BinaryField": bytes,
    "BooleanField": bool,
    "DateField": date,
    "DateTimeField": datetime,
    "DecimalField": Decimal,
    "DurationField": timedelta,
    "FloatField": float,
    "TimeField": time,
    "UUIDField": UUID,
}
_AT_A_TIME = 200


def columns_of(model: type[Model]) -> list[Column]:
    return [_column(field) for field in model._meta.local_concrete_fields]


def decoder(columns: Iterable[Column]) -> msgspec.json.Decoder[Row]:
    """Raises KeyError for a kind of column that it does not know."""
    return msgspec.json.Decoder(GenericAlias(tuple, tuple(_TYPES[each.kind] | None for each in columns)))


def read(model: type[Model]) -> Iterator[Row]:
    wanted = (
        Cast(field.attname, TextField()) if field.get_internal_type() == JSON else field.attname
        for field in model._meta.local_concrete_fields
    )
    return model._base_manager.order_by("pk").values_list(*wanted).iterator(_AT_A_TIME)


def load(model: type[Model], rows: Iterator[Row]) -> None:
    """In the place of any that a migration has put there."""
    database = connections[DEFAULT_DB_ALIAS]
    fields = model._meta.local_concrete_fields
    as_text = [field.get_internal_type() == JSON for field in fields]
    table = database.ops.quote_name(model._meta.db_table)
    names = ", ".join(database.ops.quote_name(each.name) for each in columns_of(model))
    insert = f"INSERT INTO {table} ({names}) VALUES ({', '.join(['%s'] * len(fields))})"

    with database.cursor() as cursor:
        cursor.execute(f"DELETE FROM {table}")
        while batch := list(islice(rows, _AT_A_TIME)):
            adapted: list[list[Parameter]] = [
                [
                    cast(str | None, value)
                    if is_text
                    else field.get_db_prep_value(value, database, prepared=True)
                    for field, is_text, value in zip(fields, as_text, row, strict=True)
                ]
                for row in batch
            ]
            cursor.executemany(insert, adapted)


def _column(field: "Field[object, object]") -> Column:
    target = field
    while isinstance(target, ForeignKey):
        target = target.target_field
    kind = target.get_internal_type()
    longest = target.max_length if kind in ("CharField", "SlugField") else None
    return Column(str(field.column), kind, longest, field.primary_key)
