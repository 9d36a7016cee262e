"""What is done all day takes the database no more work when it holds many games."""

from collections import Counter
from contextlib import ExitStack
from itertools import pairwise

import pytest
from django.db import connection

from portal.clocks.tasks import sweep
from portal.clubs.events import create_event
from portal.lobby.invitations import invite
from portal.lobby.models import Invitation
from portal.people.models import Tie
from portal.play.models import Seat
from tests.portal.clocks.waiting import agree_on
from tests.portal.history.figures.rows import users
from tests.portal.positions import play_on
from tests.portal.stock import add_games


def work_of(deed):
    """For each of its queries, the steps of SQLite's machine."""
    steps, began = [], []

    def note(execute, sql, *arguments):
        began.append((sql, len(steps)))
        return execute(sql, *arguments)

    with ExitStack() as stack:
        stack.enter_context(connection.execute_wrapper(note))
        connection.connection.set_progress_handler(lambda: steps.append(None), 1)
        stack.callback(connection.connection.set_progress_handler, None, 1)
        deed()

    # SQLite works while its rows are fetched, so a query's work lasts until the next begins.
    work = Counter()
    for (sql, start), (_, end) in pairwise([*began, ("", len(steps))]):
        work[sql] += end - start
    return work


# PostgreSQL plans by its statistics, and rightly reads the whole of tables as small as these.
@pytest.mark.only_on("sqlite")
def test_it_does_not_grow_with_my_finished_games_or_with_other_people_s(trading, ann, bob):
    event = create_event(bob.user, "League")
    foe, *strangers = users("foe", "dan", "eve")
    Tie.objects.create(owner=ann.user, other=foe, kind=Tie.Kind.BLOCK)
    add_games(60, event, ann.user, bob.user)

    def store(games):
        add_games(games, event, ann.user, foe, kinds=["finished"])
        add_games(games, event, *strangers, kinds=["my turn", "waiting", "finished"])

    deeds = {
        "move": lambda: ann.play(trading, "bid 1"),
        "undo": lambda: ann.undo(trading),
        "home": lambda: ann.get("/"),
        "lobby": lambda: ann.get("/tables/"),
        "table": lambda: ann.page(trading),
        "turns": lambda: ann.api("GET", "/turns"),
        "sweep": sweep,
    }

    def everything():
        return {(name, sql): work for name, deed in deeds.items() for sql, work in work_of(deed).items()}

    store(120)
    everything()
    few = everything()
    store(120)
    many = everything()

    grown = {
        query: (few.get(query), work) for query, work in many.items() if work > few.get(query, 0) * 1.2 + 100
    }
    assert not grown, "\n".join(f"{work} {name}: {sql}" for (name, sql), work in grown.items())


def test_the_end_of_a_game_marks_its_seats_and_invitations(a_table, ann, bob, cat):
    finished, abandoned, running = (a_table(ann, bob, options={"rounds": "1"}) for _ in range(3))
    called_off = a_table(ann, players=2)
    invite(called_off.pk, ann.user, [cat.user])

    play_on(finished, 100)
    agree_on(abandoned, "abandon", ann, bob)
    ann.act(called_off, "cancel")

    assert {seat.table for seat in Seat.objects.unfinished()} == {running}
    assert {seat.over_at for seat in finished.seats.all()} == {finished.changed_at}
    assert Invitation.objects.get().over_at is not None
