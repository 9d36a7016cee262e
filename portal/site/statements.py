"""Queries that nearly every request makes. Django takes ten times as long to build one as to run it."""

from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeAlias, TypeVar

from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import BigIntegerField, Model, QuerySet, Value
from django.db.models.sql import Query
from django.db.models.sql.compiler import SQLCompiler

Of = TypeVar("Of", bound=Model)
Row = TypeVar("Row")
_Sql: TypeAlias = tuple[str, list[str | int]]


class Blank(Value):
    """Stands for a whole number, such as an id, that is given each time the statement is run."""

    def __init__(self, name: str) -> None:
        super().__init__(_Name(name), output_field=BigIntegerField())

    def as_sql(self, compiler: SQLCompiler, connection: BaseDatabaseWrapper) -> _Sql:
        return "%s", [self.value]


class _Name(str):
    """Among the parameters of a query, that of a blank."""


class Statement(Generic[Of, Row]):
    """Turns a function's queryset into SQL once. Each call runs it afresh, with its blanks filled in.

    Nothing but the blanks may vary, so the function must not read the clock.
    """

    def __init__(self, build: Callable[[], QuerySet[Of, Row]]) -> None:
        self._build = build

    def __call__(self, **blanks: int) -> list[Row]:
        queryset, compiled, (sql, parameters) = self._compiled
        filled = [blanks[each] if isinstance(each, _Name) else each for each in parameters]
        run = QuerySet.__new__(type(queryset))
        # Copies, since threads share the statement. `copy` would fetch the queryset's rows.
        vars(run).update(vars(queryset), _query=_Ready(queryset.query, _Finished(compiled, (sql, filled))))
        return list(run)

    @cached_property
    def _compiled(self) -> tuple[QuerySet[Of, Row], SQLCompiler, _Sql]:
        queryset = self._build()
        compiler = queryset.query.get_compiler(queryset.db)
        sql, parameters = compiler.as_sql()
        return queryset, compiler, (sql, list(parameters))


class _Finished(SQLCompiler):
    """A compiler that has done its work, on this thread's connection."""

    def __init__(self, compiled: SQLCompiler, sql: _Sql) -> None:
        vars(self).update(vars(compiled), connection=connections[compiled.connection.alias])
        self._sql = sql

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
