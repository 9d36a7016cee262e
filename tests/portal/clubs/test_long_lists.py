from itertools import cycle

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from portal.clubs.models import Entry, Event
from portal.history.models import Outcome, Part
from portal.lobby.models import Hold, Invitation
from portal.play.models import Seat, Table
from tests.portal.lobby.rooms import tables_on

KINDS = ["my turn", "waiting", "invited", "open", "organised", "finished"]
STATUS = {"my turn": "running", "waiting": "running", "finished": "finished"}


def add_games(count, event, me, other):
    """Of every kind that a list shows, all in one event, and an event more for every ten."""
    now, kinds = timezone.now(), [kind for kind, _ in zip(cycle(KINDS), range(count))]
    result = {"scores": [2, 1], "places": [1, 2]}
    tables = Table.objects.bulk_create(
        Table(
            slug="bazaar",
            players=2,
            status=STATUS.get(kind, "open"),
            organised=True,
            host=me if kind == "organised" else other,
            result=result if kind == "finished" else None,
        )
        for kind in kinds
    )
    rows = {model: [] for model in (Entry, Seat, Hold, Invitation, Outcome, Part)}
    for kind, table in zip(kinds, tables, strict=True):
        rows[Entry].append(Entry(event=event, table=table))
        rows[Seat].append(
            Seat(table=table, index=1, user=other, owed_since=now if kind == "waiting" else None)
        )
        if kind in STATUS:
            rows[Seat].append(
                Seat(table=table, index=0, user=me, owed_since=now if kind == "my turn" else None)
            )
        if kind == "invited":
            rows[Hold].append(Hold(table=table, index=0, guest=me))
            rows[Invitation].append(Invitation(table=table, guest=me, inviter=other))
        if kind == "finished":
            rows[Outcome].append(outcome := Outcome(table=table, ended_at=now, counted=True, rated=True))
            for place, user in enumerate((me, other), 1):
                figures = {
                    "seat": place - 1,
                    "order": place,
                    "place": place,
                    "rank": place,
                    "score": 3 - place,
                }
                rows[Part].append(Part(outcome=outcome, user=user, role="stayed", won=place == 1, **figures))
    for model, made in rows.items():
        model.objects.bulk_create(made)
    Event.objects.bulk_create(
        Event(name=str(table.pk), organiser=organiser) for table in tables[::10] for organiser in (me, other)
    )


def test_each_list_takes_as_many_queries_with_1000_games_as_with_10_and_stays_short(league, ann, bob):
    addresses = [
        "/",
        "/tables/",
        "/tables/mine/",
        "/tables/organised/",
        "/events/",
        league.get_absolute_url(),
    ]

    def visit(address):
        with CaptureQueriesContext(connection) as queries:
            page = ann.get(address)
        assert page.status_code == 200
        assert len(tables_on(page)) + page.text.count('href="/events/') < 120
        return len(queries)

    ann.get("/events/")
    add_games(10, league, ann.user, bob.user)
    few = {address: visit(address) for address in addresses}
    add_games(990, league, ann.user, bob.user)

    assert {address: visit(address) for address in addresses} == few
    assert 'href="/tables/mine/"' in ann.get("/").text
    events = ann.get("/events/", mine=2, page="9" * 30)
    assert (events.context["mine"].number, events.context["page"].number) == (2, 5)
