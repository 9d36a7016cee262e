"""Queries that nearly every request makes. Django takes ten times as long to build one as to run it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Generic, Never, TypeAlias, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import BigIntegerField, Expression, Field, Model, QuerySet, Value
from django.db.models.sql import Query, UpdateQuery
from django.db.models.sql.compiler import SQLCompiler

Of = TypeVar("Of", bound=Model)
Row = TypeVar("Row")
_Sql: TypeAlias = tuple[str, tuple[str | int, ...]]
_Converters: TypeAlias = dict[int, tuple[list[Callable[..., object]], Expression]]
AnyField: TypeAlias = Field[Never, object]
Parameter: TypeAlias = bool | int | float | str | bytes | datetime | None


class Blank(Value):
    """Stands for a value that is given each time the statement is run: by default a whole number."""

    def __init__(self, name: str, kind: "AnyField | None" = None) -> None:
        kind = kind or BigIntegerField()
        super().__init__(_Gap(name, kind), output_field=kind)

    def as_sql(self, compiler: SQLCompiler, connection: BaseDatabaseWrapper) -> _Sql:
        return "%s", (self.value,)


@dataclass(frozen=True)
class _Gap:
    """Among the parameters of a query, that of a blank."""

    name: str
    kind: AnyField


def _filled(sql: _Sql, blanks: Mapping[str, object], connection: BaseDatabaseWrapper) -> _Sql:
    text, parameters = sql
    values = [
        each.kind.get_db_prep_value(blanks[each.name], connection) if isinstance(each, _Gap) else each
        for each in parameters
    ]
    return text, tuple(values)


class Update:
    """Like a statement, but it sets `values` in the queryset's rows, and gives their number."""

    def __init__(self, build: Callable[[], QuerySet[Of]], **values: object) -> None:
        self._build = build
        self._values = values

    def __call__(self, **blanks: object) -> int:
        connection = connections[DEFAULT_DB_ALIAS]
        with transaction.mark_for_rollback_on_error(), connection.cursor() as cursor:
            cursor.execute(*_filled(self._sql, blanks, connection))
            return int(cursor.rowcount)

    @cached_property
    def _sql(self) -> _Sql:
        query = cast(UpdateQuery, self._build().query.chain(UpdateQuery))
        query.add_update_values(self._values)
        sql, parameters = query.get_compiler(DEFAULT_DB_ALIAS).as_sql()
        return sql, tuple(parameters)


class Statement(Generic[Of, Row]):
    """Turns a function's queryset into SQL once. Each call runs it afresh, with its blanks filled in.

    Nothing but the blanks may vary, so the function must not read the clock.
    """

    def __init__(self, build: Callable[[], QuerySet[Of, Row]]) -> None:
        self._build = build

    def __call__(self, **blanks: object) -> list[Row]:
        queryset, compiled, sql = self._compiled
        connection = connections[DEFAULT_DB_ALIAS]
        if queryset.query.select_for_update and not connection.in_atomic_block:
            raise transaction.TransactionManagementError("Outside a transaction, the lock would end at once.")
        finished = _Finished(compiled, _filled(sql, blanks, connection), connection, self._converters)
        run = QuerySet.__new__(type(queryset))
        # Copies, since threads share the statement. `copy` would fetch the queryset's rows.
        vars(run).update(vars(queryset), _query=_Ready(queryset.query, finished))
        return list(run)

    def first(self, **blanks: object) -> Row | None:
        return next(iter(self(**blanks)), None)

    @cached_property
    def _converters(self) -> _Converters:
        compiler = self._compiled[1]
        return compiler.get_converters([column for column, *_ in compiler.select[: compiler.col_count]])

    @cached_property
    def _compiled(self) -> tuple[QuerySet[Of, Row], SQLCompiler, _Sql]:
        queryset = self._build()
        compiler = queryset.query.get_compiler(queryset.db)
        sql, parameters = compiler.as_sql()
        return queryset, compiler, (sql, tuple(parameters))


class _Finished(SQLCompiler):
    """A compiler that has done its work, on this thread's connection."""

    def __init__(
        self, compiled: SQLCompiler, sql: _Sql, connection: BaseDatabaseWrapper, converters: _Converters
    ) -> None:
        vars(self).update(vars(compiled), connection=connection)
        self._sql = sql
        self._converters = converters

    def has_composite_fields(self, expressions: Iterable[Expression]) -> bool:
        return False

    def get_converters(self, expressions: list[Expression]) -> _Converters:
        return self._converters

    def as_sql(self, with_limits: bool = True, with_col_aliases: bool = False) -> _Sql:
        return self._sql


class _Ready(Query):
    def __init__(self, query: Query, compiler: _Finished) -> None:
        vars(self).update(vars(query))
        self._compiler = compiler

    def get_compiler(
        self,
        using: str | None = None,
        connection: BaseDatabaseWrapper | None = None,
        elide_empty: bool = True,
    ) -> SQLCompiler:
        return self._compiler
