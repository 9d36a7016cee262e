"""Searching players, tables and the audit log. Every word must match something."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.kit.running.registry import all_games
from portal.accounts.models import User
from portal.moderation import audit
from portal.moderation.desk import troubles
from portal.moderation.models import Action, Entry, Sanction
from portal.play.models import Seat, Substitution, Table
from portal.site.user_text import whole_number

BROKEN, STALLED = "broken", "stalled"


def players(words: list[str], reader: User) -> QuerySet[User]:
    return User.objects.filter(*(_is_called(word, reader) for word in words)).order_by("username")


def tables(words: list[str], slug: str, status: str, reader: User) -> QuerySet[Table]:
    """Private ones too. Newest first, but "table 12" and "#12" mean that one alone."""
    found = _with_status(status).filter(Q(slug=slug) if slug else Q())
    if numbered := re.fullmatch(r"(?:table #?|#)([0-9]+)", _plain(" ".join(words))):
        return found.filter(pk=whole_number(numbered[1]) or 0).order_by("pk")
    return found.filter(*(_is_at_table(word, reader) for word in words)).order_by("-pk")


def _with_status(status: str) -> QuerySet[Table]:
    if status == BROKEN:
        return troubles.broken()
    if status == STALLED:
        return troubles.stalled()
    return Table.objects.filter(Q(status=status) if status else Q())


def _is_called(word: str, reader: User) -> Q:
    name = _plain(word)
    renamed = Sanction.objects.filter(person=OuterRef("pk"), former_name__icontains=name)
    is_called = Q(username__icontains=name) | Q(Exists(renamed))
    return is_called | Q(email__icontains=name) if reader.is_superuser else is_called


def _is_at_table(word: str, reader: User) -> Q:
    people, plain = User.objects.filter(_is_called(word, reader)), _plain(word)
    matches = Q(pk__in=Seat.objects.filter(user__in=people).values("table"))
    matches |= Q(pk__in=Substitution.objects.filter(former__in=people).values("table"))
    # From the start of a word, or "ric" would bring every game of Agricola along with Eric's tables.
    if slugs := [game.slug for game in all_games() if f" {plain}" in f" {game.title.lower()}"]:
        matches |= Q(slug__in=slugs)
    return matches | Q(pk=number) if (number := whole_number(plain)) else matches


def _plain(word: str) -> str:
    """As names are spelt, with neither the @ before one nor the comma after it."""
    return unicodedata.normalize("NFKC", word).lower().removeprefix("@").removesuffix(",") or word


@dataclass(frozen=True)
class AuditSearch:
    words: list[str]
    action: str
    person: int | None
    """Who acted, or was acted on."""
    table: int | None
    since: date | None
    until: date | None

    def entries(self, reader: User) -> QuerySet[Entry]:
        wanted = [_is_in_entry(word) for word in self.words]
        if self.person is not None:
            wanted.append(Q(person=self.person) | Q(actor=self.person))
        exact = {
            "action": self.action or None,
            "table": self.table,
            "at__date__gte": self.since,
            "at__date__lte": self.until,
        }
        wanted += [Q((name, value)) for name, value in exact.items() if value is not None]
        return audit.readable_by(reader).filter(*wanted).defer("table__snapshot")


def _is_in_entry(word: str) -> Q:
    # SQLite's LIKE ignores the case of plain letters only.
    how, text = ("icontains", word) if word.isascii() else ("iregex", re.escape(word))
    name = _plain(word)
    return (
        Q((f"reason__{how}", text))
        | Q((f"detail__{how}", text))
        | Q(actor__username__icontains=name)
        | Q(person__username__icontains=name)
        | Q(action__in=[action for action in Action if name in action.label.lower()])
    )
