"""Values that SQLite stores and PostgreSQL refuses."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from django.db.backends.base.operations import BaseDatabaseOperations

from portal.operations.backups.manifest import Column, Contents
from portal.operations.backups.rows import JSON, Row

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_SUSPECT_ESCAPE = re.compile(r"\\u(0000|d[89a-f])", re.IGNORECASE)
_STAND_IN = "\N{REPLACEMENT CHARACTER}"
_RANGES = BaseDatabaseOperations.integer_field_ranges
_MOST_LISTED = 20


@dataclass
class Misfits:
    count: int = 0
    _places: list[str] = field(default_factory=list)

    def fit(self, contents: Contents, rows: Iterable[Row]) -> Iterator[Row]:
        """The rows as PostgreSQL takes them. Each change is noted."""
        columns = contents.columns
        key = next(index for index, column in enumerate(columns) if column.is_key)
        for row in rows:
            fitted = list(row)
            for index, column in enumerate(columns):
                if mended := _mended(column, row[index]):
                    fitted[index], fault = mended
                    # A key of text may be a secret, as a session's is.
                    which = f", row {row[key]}" if isinstance(row[key], int) else ""
                    self._note(f"{contents.table}.{column.name}{which}: {fault}")
            yield fitted

    def __str__(self) -> str:
        more = [f"and {self.count - _MOST_LISTED:,} more"] if self.count > _MOST_LISTED else []
        return "\n".join(f"  {line}" for line in [*self._places, *more])

    def _note(self, place: str) -> None:
        self.count += 1
        if self.count <= _MOST_LISTED:
            self._places.append(place)


def _mended(column: Column, value: object) -> tuple[object, str] | None:
    """The nearest value that fits, and what was wrong."""
    if isinstance(value, int) and column.kind in _RANGES:
        least, most = _RANGES[column.kind]
        if not least <= value <= most:
            return min(max(value, least), most), "a number out of range"
    elif isinstance(value, str) and column.kind == JSON:
        if _SUSPECT_ESCAPE.search(value) and (clean := _cleaned(held := json.loads(value))) != held:
            return json.dumps(clean), "a NUL character, or half a surrogate pair"
    elif isinstance(value, str):
        if column.longest and len(value) > column.longest:
            return _cleaned(value[: column.longest]), f"longer than {column.longest} characters"
        if "\x00" in value:
            return _cleaned(value), "a NUL character"
    return None


def _cleaned(value: object) -> object:
    match value:
        case str():
            return _UNSTORABLE.sub(_STAND_IN, value)
        case list():
            return [_cleaned(each) for each in value]
        case dict():
            return {_cleaned(name): _cleaned(each) for name, each in value.items()}
    return value
