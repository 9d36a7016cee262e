"""Writing the rows that every move writes. `save` and `bulk_create` would build the same SQL each time."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Self

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.models import JSONField, Model, QuerySet
from django.db.models.signals import pre_save
from django.dispatch import receiver

from portal.site.statements import AnyField, Parameter

# Older versions of SQLite take 999 parameters.
_ROWS_AT_ONCE = 30
_UNKNOWN = object()


class Watched(Model):
    """A row that knows what it held when it was read, until it is saved or read again."""

    as_read: Mapping[str, object] = {}

    class Meta:
        abstract = True

    @classmethod
    def from_db(
        cls, db: str | None, field_names: Collection[str], values: Collection[object], **_: object
    ) -> Self:
        row = super().from_db(db, field_names, values)
        row.as_read = dict(zip(field_names, values, strict=True))
        return row

    def refresh_from_db(
        self,
        using: str | None = None,
        fields: Iterable[str] | None = None,
        from_queryset: QuerySet[Self] | None = None,
    ) -> None:
        self.as_read = {}
        super().refresh_from_db(using, fields, from_queryset)


@receiver(pre_save)
def _forget(instance: Model, **_: object) -> None:
    if isinstance(instance, Watched):
        instance.as_read = {}


def insert(rows: Sequence[Model], *, ignore_conflicts: bool = False) -> None:
    """All of one model. They do not learn their ids."""
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some, model = rows[start : start + _ROWS_AT_ONCE], type(rows[0])
        sql = _insert_sql(model, len(some)) + (" ON CONFLICT DO NOTHING" if ignore_conflicts else "")
        _run(sql, [value for row in some for value in _values(row, _fields(model), is_new=True)])


def update(row: Watched) -> None:
    """The fields that may have changed. SQLite writes an index anew even for a value that has not."""
    model = type(row)
    names = tuple(
        name
        for name, is_mutable in _mutability(model)
        if is_mutable or row.as_read.get(name, _UNKNOWN) != getattr(row, name)
    )
    row.as_read = {}
    _run(_update_sql(model, names), [*_values(row, _fields(model, names), is_new=False), row.pk])


@cache
def _mutability(model: type[Model]) -> list[tuple[str, bool]]:
    """For each field, whether it can change without being assigned to."""
    return [
        (field.attname, isinstance(field, JSONField) or getattr(field, "auto_now", False))
        for field in _fields(model)
    ]


def _values(row: Model, fields: Sequence[AnyField], is_new: bool) -> list[Parameter]:
    database = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(field.pre_save(row, is_new), database) for field in fields]


def _run(sql: str, values: list[Parameter]) -> None:
    with transaction.mark_for_rollback_on_error(), connection.cursor() as cursor:
        cursor.execute(sql, values)


@cache
def _fields(model: type[Model], names: tuple[str, ...] = ()) -> list[AnyField]:
    fields = {
        field.attname: field for field in model._meta.concrete_fields if field is not model._meta.auto_field
    }
    return [fields[name] for name in names or fields]


@cache
def _insert_sql(model: type[Model], rows: int) -> str:
    columns = [f'"{field.column}"' for field in _fields(model)]
    row = f"({', '.join(['%s'] * len(columns))})"
    return f'INSERT INTO "{model._meta.db_table}" ({", ".join(columns)}) VALUES {", ".join([row] * rows)}'


@cache
def _update_sql(model: type[Model], names: tuple[str, ...]) -> str:
    settings = ", ".join(f'"{field.column}" = %s' for field in _fields(model, names))
    return f'UPDATE "{model._meta.db_table}" SET {settings} WHERE "{model._meta.pk.column}" = %s'
