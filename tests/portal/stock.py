"""Many stored games, written straight to the database."""

from datetime import timedelta
from itertools import cycle

from django.utils import timezone

from portal.chat.models import Message
from portal.clubs.models import Entry, Event
from portal.history.models import Outcome, Part, Turn
from portal.lobby.models import Hold, Invitation
from portal.notices.models import Notice
from portal.play.models import Seat, Table

KINDS = ("my turn", "waiting", "invited", "open", "organised", "finished")
_STATUS = {"my turn": "running", "waiting": "running", "finished": "finished"}


def add_games(count, event, me, other, kinds=KINDS):
    """Of each kind that a list shows to `me`, all in one event, and an event more for every ten."""
    kinds = [kind for kind, _ in zip(cycle(kinds), range(count))]
    tables = Table.objects.bulk_create(
        Table(
            slug="bazaar",
            players=2,
            status=_STATUS.get(kind, "open"),
            organised=True,
            host=me if kind in ("organised", "finished") else other,
            result={"scores": [2, 1], "places": [1, 2]} if kind == "finished" else None,
        )
        for kind in kinds
    )
    rows = {model: [] for model in (Entry, Seat, Hold, Invitation, Outcome, Part, Turn, Notice, Message)}
    for kind, table in zip(kinds, tables, strict=True):
        for row in (Entry(event=event, table=table), *_rows_at(table, kind, me, other)):
            rows[type(row)].append(row)
    for model, made in rows.items():
        model.objects.bulk_create(made)
    Event.objects.bulk_create(
        Event(name=str(table.pk), organiser=organiser) for table in tables[::10] for organiser in (me, other)
    )


def _rows_at(table, kind, me, other):
    now = table.changed_at
    over_at = now if kind == "finished" else None
    owed = {"owed_since": now, "remind_at": now + timedelta(hours=20), "deadline": now + timedelta(days=1)}
    yield Seat(table=table, index=1, user=other, over_at=over_at, **(owed if kind == "waiting" else {}))
    if kind in _STATUS:
        yield Seat(table=table, index=0, user=me, over_at=over_at, **(owed if kind == "my turn" else {}))
        yield Message(table=table, author=other, text="Good luck")
        yield Notice(topic="turn", user=me, table=table, state="sent", due_at=timezone.now())
        yield Turn(table=table, user=me, number=1, seconds=60, timed=True)
    if kind == "invited":
        yield Hold(table=table, index=0, guest=me)
    if kind in ("invited", "finished"):
        yield Invitation(table=table, guest=me, inviter=other, over_at=over_at)
    if kind == "finished":
        yield (outcome := Outcome(table=table, ended_at=now, counted=True, rated=True))
        for place, user in enumerate((me, other), 1):
            figures = {"seat": place - 1, "order": place, "place": place, "rank": place, "score": 3 - place}
            yield Part(outcome=outcome, user=user, role="stayed", won=place == 1, **figures)
