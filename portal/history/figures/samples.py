"""The games that a page of statistics adds up."""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

from django.db.models import Q, QuerySet
from django.db.models.fields.json import KeyTransform

from games.kit.options import Option
from portal.history.figures.readers import public_outcomes
from portal.history.models import Outcome, Part, Role


@dataclass(frozen=True)
class Sample:
    slug: str
    players: int = 0
    """Or 0 for any number."""
    options: Sequence[tuple[Option, str]] = ()

    @property
    def key(self) -> str:
        return f"{self.slug}:{self.players}:{urlencode({each.key: value for each, value in self.options})}"

    def outcomes(self) -> QuerySet[Outcome]:
        found = public_outcomes(self.slug)
        if self.players:
            found = found.filter(table__players=self.players)
        for number, (option, value) in enumerate(self.options):
            name = f"option_{number}"
            matches = Q((name, value))
            # A table may be older than the option.
            if value == option.default:
                matches |= ~Q(table__options__has_key=option.key)
            found = found.alias(**{name: KeyTransform(option.key, "table__options")}).filter(matches)
        return found

    def stayers(self) -> QuerySet[Part]:
        """The seats that one person played from start to end. A bot had a hand in every other score."""
        return Part.objects.filter(outcome__in=self.outcomes(), role=Role.STAYED)
