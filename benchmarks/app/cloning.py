"""Copying a table's rows inside the database, which is a thousand times quicker than playing it again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.core.management.color import no_style
from django.db import connection
from django.db.models import Field, Max, Model, QuerySet

from portal.accounts.models import User
from portal.history.models import CardUse, Outcome, Part, Turn
from portal.notices.models import Notice
from portal.play.models import Checkpoint, LogLine, Move, Seat, Table
from portal.site.transactions import writing

HISTORY: tuple[type[Model], ...] = (Move, LogLine, Checkpoint, Turn, Notice)
SUMMARY: tuple[type[Model], ...] = (Table, Seat, Outcome, Part, CardUse)
_POINTED_AT: tuple[type[Model], ...] = (Table, Outcome, Part)
_ROWS_IN_A_TRANSACTION = 20_000


def clone(original: Table, copies: int, accounts: Sequence[User], with_history: bool = True) -> list[int]:
    """Gives the new tables' ids. Their seats are dealt to the accounts in order, again and again."""
    sources = [_rows_of(original, model) for model in (*SUMMARY, *(HISTORY if with_history else ()))]
    rows = {source.model: ids for source in sources if (ids := sorted(source.values_list("pk", flat=True)))}
    at_once = max(_ROWS_IN_A_TRANSACTION // sum(map(len, rows.values())), 1)
    made: list[int] = []
    for first in range(0, copies, at_once):
        with writing():
            made += _Batch(original, rows, range(first, min(first + at_once, copies)), accounts).insert()
    return made


def _rows_of(table: Table, model: type[Model]) -> QuerySet[Model]:
    way = {Table: "pk", Part: "outcome__table", CardUse: "part__outcome__table"}.get(model, "table")
    rows = model._default_manager.filter(**{way: table.pk})
    # A copy of a waiting notice would be sent.
    return rows.exclude(state=Notice.State.WAITING) if model is Notice else rows


@dataclass
class _Batch:
    original: Table
    rows: dict[type[Model], list[int]]
    numbers: range
    accounts: Sequence[User]

    def insert(self) -> range:
        first_table = self._last_ids[Table] + 1
        with connection.cursor() as cursor:
            for model in self.rows:
                cursor.execute(self._statement(model), [self.numbers[0], self.numbers[-1]])
            for statement in connection.ops.sequence_reset_sql(no_style(), list(self._last_ids)):
                cursor.execute(statement)
        return range(first_table, first_table + len(self.numbers))

    @cached_property
    def _last_ids(self) -> dict[type[Model], int]:
        models = (model for model in _POINTED_AT if model in self.rows)
        return {model: model._default_manager.aggregate(last=Max("pk"))["last"] for model in models}

    def _statement(self, model: type[Model]) -> str:
        quote = connection.ops.quote_name
        values = dict(self._values(model))
        return f"""
            WITH RECURSIVE copies(n) AS (
                SELECT CAST(%s AS integer) UNION ALL SELECT n + 1 FROM copies WHERE n < %s
            )
            INSERT INTO {quote(model._meta.db_table)} ({", ".join(map(quote, values))})
            SELECT {", ".join(values.values())} FROM copies CROSS JOIN {quote(model._meta.db_table)} source
            WHERE source.id IN ({", ".join(map(str, self.rows[model]))})
            ORDER BY n, source.id
        """

    def _values(self, model: type[Model]) -> Iterator[tuple[str, str]]:
        for field in model._meta.concrete_fields:
            if field.column and (model in _POINTED_AT or not field.primary_key):
                yield field.column, self._value(field, f"source.{connection.ops.quote_name(field.column)}")

    def _value(self, field: "Field[object, object]", column: str) -> str:
        target = field.model if field.primary_key else field.related_model
        if target is User:
            return self._account(column)
        if isinstance(target, type) and target in _POINTED_AT:
            return self._id(target, column)
        if field.unique:
            return f"substr({column}, 1, 16) || ({self._id(field.model, 'source.id')})"
        return column

    def _id(self, model: type[Model], column: str) -> str:
        first, last = self.rows[model][0], self.rows[model][-1]
        copy = f"(n - {self.numbers[0]}) * {last - first + 1}"
        return f"{self._last_ids[model] + 1} + {copy} + {column} - {first}"

    def _account(self, column: str) -> str:
        seats = " ".join(f"WHEN {seat.user_id} THEN {seat.index}" for seat in self.original.seats.all())
        place = f"n * {self.original.players} + CASE {column} {seats} END"
        return f"{self.accounts[0].pk} + ({place}) %% {len(self.accounts)}"
