"""Every way to a seat. Here an account may have one unfinished table, and organise one."""

import pytest

from portal.clocks.absence import come_back, resign
from portal.lobby import arranging, invitations, rematches, seating, substitutes
from portal.lobby.terms import Terms
from portal.play import allowance
from portal.play.allowance import TooManyTables
from portal.play.models import Seat, Table
from tests.portal.history.endings import ONE_ROUND, play_out
from tests.portal.history.looking import play_on_from

FOR_TWO = Terms("bazaar", 2)


@pytest.fixture(autouse=True)
def _one_table_each(monkeypatch):
    monkeypatch.setattr(allowance, "MOST_SEATS", 1)
    monkeypatch.setattr(allowance, "MOST_ORGANISED", 1)


@pytest.fixture
def anns(clock, a_table, ann):
    return a_table(ann, players=2)


def assert_refused(deed, *arguments):
    before = Table.objects.count(), list(Seat.objects.values_list("pk", "user"))
    with pytest.raises(TooManyTables):
        deed(*arguments)
    assert (Table.objects.count(), list(Seat.objects.values_list("pk", "user"))) == before


def test_opening_and_joining_are_refused_until_there_is_room(anns, a_table, ann, bob):
    bobs = a_table(bob, players=2)
    opened = ann.api("POST", "/tables", {"game": "bazaar", "players": 2})
    joined = ann.api("POST", f"/tables/{bobs.pk}/join")

    for answer in (opened, joined):
        assert (answer.status_code, answer.json()["error"]) == (409, "too_many_tables")
    assert_refused(seating.open_practice, ann.user, "bazaar")
    seating.leave(anns.pk, ann.user)
    assert ann.api("POST", f"/tables/{bobs.pk}/join").status_code == 200


def test_an_invitation_and_a_held_seat_take_no_room_but_need_some(anns, a_table, ann, bob, cat):
    private = a_table(bob, players=2, private=True)
    invitations.invite(private.pk, bob.user, [ann.user])
    organised = arranging.open_organised(cat.user, FOR_TWO, [ann.user, bob.user])

    assert_refused(seating.join, private.pk, ann.user)
    assert_refused(seating.join, organised.pk, ann.user)
    seating.leave(anns.pk, ann.user)
    seating.join(organised.pk, ann.user)
    assert ann.seat(organised).index == 0


def test_a_finished_game_takes_no_room_but_a_rematch_and_playing_on_need_some(clock, a_table, ann, bob):
    finished = play_out(a_table(ann, bob, options=ONE_ROUND), 5, 4)
    a_table(ann, players=2)

    assert_refused(rematches.rematch, finished.pk, ann.user)
    rematches.rematch(finished.pk, bob.user)
    assert_refused(rematches.rematch, finished.pk, ann.user)
    assert play_on_from(ann, finished, move=4) is None
    assert "ann is at 1 tables" in ann.page(finished, "replay/").text


def test_a_substitute_needs_room_and_an_owner_who_comes_back_does_not(anns, a_table, ann, bob, cat):
    table = a_table(bob, cat)
    resign(table.pk, cat.user)
    substitutes.invite_substitute(table.pk, bob.user, 1, ann.user)

    assert_refused(seating.join, table.pk, ann.user)
    come_back(table.pk, cat.user)
    assert cat.seat(table).is_present


def test_an_organiser_has_an_allowance_apart_from_their_own_seats(anns, ann, bob, cat):
    assert_refused(arranging.open_organised, ann.user, FOR_TWO, [ann.user, bob.user])
    first = arranging.open_organised(ann.user, FOR_TWO, [bob.user, cat.user])

    assert_refused(arranging.open_organised, ann.user, FOR_TWO, [bob.user, cat.user])
    arranging.cancel(first.pk, ann.user)
    assert arranging.open_organised(ann.user, FOR_TWO, [bob.user, cat.user]).organised


def test_a_load_test_may_have_any_number(settings, anns, a_table, ann):
    settings.RATE_LIMITS = False
    assert a_table(ann, players=2) != anns
