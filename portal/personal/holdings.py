"""The terms in which `inventory` says what is stored about a person."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from django.db.models import Model, QuerySet

from portal.accounts.models import User

Row = dict[str, object]


class Fate(Enum):
    """What deleting an account does to its rows."""

    ERASED = auto()
    KEPT = auto()
    """They are part of other people's history, and point to the emptied account."""


class Sheet:
    """A file of the download. It holds only the columns that are named, so a new secret cannot slip in."""

    def __init__(self, name: str, about: str, fields: str = "", /, **lookups: str) -> None:
        """`fields` are separated by spaces. `lookups` are for columns that need another name."""
        self.file = f"{name}.json"
        self.about = about
        self.columns = lookups | {field: field for field in fields.split()}

    def rows(self, found: QuerySet[Model]) -> Iterator[Row]:
        for values in found.order_by("pk").values_list(*self.columns.values()).iterator():
            yield dict(zip(self.columns, values, strict=True))


@dataclass(frozen=True)
class Withheld:
    """Not in the download, whose README says so in these words."""

    what: str


@dataclass(frozen=True)
class Holding:
    model: type[Model]
    owner: str
    """The lookup that leads from a row to the person."""
    fate: Fate
    download: Sheet | Withheld

    def of(self, user: User) -> QuerySet[Model]:
        return self.model._default_manager.filter(**{self.owner: user})
