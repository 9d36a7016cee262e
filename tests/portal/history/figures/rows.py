"""Ended games written straight to the database, and the tables of figures read back from a page."""

import re
from dataclasses import dataclass, field
from datetime import UTC, datetime
from html import unescape

from portal.accounts.models import User
from portal.history.models import CardUse, Outcome, Part, Role
from portal.play.models import Seat, Status, Table

NOON = datetime(2030, 1, 7, 12, tzinfo=UTC)


@dataclass
class Sat:
    """`who` is a user, a guest's name, or None for a bot."""

    who: User | str | None
    score: int | None = None
    left: bool = False
    substitute: User | None = None
    rating: tuple = (None, None)
    cards: dict = field(default_factory=dict)
    """Whether each (kind, name) was played."""

    @property
    def gone(self):
        return self.left or self.substitute is not None


def users(*names):
    return User.objects.bulk_create(User(username=name) for name in names)


def ended(*seats, **terms):
    return many_ended([seats], **terms)[0]


def many_ended(games, slug="bazaar", at=NOON, start=0, **terms):
    """Gives the tables. A game without scores was abandoned, and `start` is the start player's seat."""
    tables = Table.objects.bulk_create(
        Table(slug=slug, players=len(seats), status=_status(seats), **terms) for seats in games
    )
    pairs = list(zip(tables, games, strict=True))
    Seat.objects.bulk_create(_seat(table, *each) for table, seats in pairs for each in enumerate(seats))
    Seat.objects.filter(table__in=tables).update(over_at=at)
    outcomes = Outcome.objects.bulk_create(_outcome(table, seats, at) for table, seats in pairs)
    parts = [each for pair in zip(outcomes, games, strict=True) for each in _parts(*pair, start)]
    Part.objects.bulk_create(part for part, _ in parts)
    CardUse.objects.bulk_create(
        CardUse(part=part, kind=kind, name=name, played=played)
        for part, cards in parts
        for (kind, name), played in cards.items()
    )
    return tables


def listed_tables(response):
    return [int(number) for number in re.findall(r'href="/tables/(\d+)/"', response.text)]


def rows(response):
    """The words of each row of each table on the page."""
    found = re.findall(r"<tr.*?</tr>", response.text, re.DOTALL)
    return [" ".join(unescape(re.sub(r"<[^>]*>", " ", row)).split()) for row in found]


def link(response, words):
    return unescape(re.search(rf'<a [^>]*href="([^"]*)"[^>]*>{words}', response.text)[1])


def _status(seats):
    return Status.ABANDONED if seats[0].score is None else Status.FINISHED


def _user(sat):
    return sat.who if isinstance(sat.who, User) else None


def _seat(table, index, sat):
    guest = sat.who if isinstance(sat.who, str) else ""
    return Seat(table=table, index=index, user=sat.substitute or _user(sat), guest=guest)


def _outcome(table, seats, at):
    in_earnest = not (table.practice or table.imported) and all(sat.who for sat in seats)
    counted = in_earnest and table.status == Status.FINISHED
    rated = counted and not table.private and len(seats) > 1
    return Outcome(table=table, ended_at=at, counted=counted, rated=rated)


def _parts(outcome, seats, start):
    stayed = [sat.score or 0 for sat in seats if not sat.gone]
    for index, sat in enumerate(seats):
        place = None if sat.score is None else 1 + sum(other.score > sat.score for other in seats)
        rank = 1 + sum(other > (sat.score or 0) for other in stayed)
        won = rank == 1 and place is not None and len(seats) > 1
        order = 1 + (index - start) % len(seats)
        same = {"outcome": outcome, "seat": index, "order": order, "score": sat.score, "place": place}
        role = Role.LEFT if sat.gone else Role.STAYED if sat.who else Role.BOT
        first = Part(user=_user(sat), role=role, rank=rank, won=won, **same)
        first.rating_before, first.rating_after = sat.rating
        if sat.gone:
            first.rank, first.won = 1 + len(stayed), False
        yield first, sat.cards
        if sat.substitute:
            yield Part(user=sat.substitute, role=Role.SUBSTITUTE, rank=place or 1, won=place == 1, **same), {}
