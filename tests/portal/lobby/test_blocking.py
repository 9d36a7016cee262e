import pytest

from portal.clocks.absence import resign
from portal.lobby.models import Invitation
from tests.portal.lobby.rooms import answer, block, organise, seated, tables_on
from tests.portal.pages import words
from tests.portal.persons import Person


@pytest.fixture(params=["ann blocks bob", "bob blocks ann"])
def fall_out(request, ann, bob):
    return lambda: block(ann, bob) if request.param.startswith("ann") else block(bob, ann)


def test_no_door_leads_to_the_others_table_and_none_says_why(fall_out, a_table, ann, bob, cat):
    fall_out()
    table, organised = a_table(cat, ann, players=3), organise(ann, "anyone anyone")

    refusals = [
        answer(bob, table, "join"),
        answer(bob, organised, "join"),
        words(bob.get(f"/join/{table.invite_key}/", follow=True)),
        bob.api("POST", f"/tables/{table.pk}/join").json()["message"],
    ]
    asked = [answer(person, table, "seats", guests="bob") for person in (ann, cat)]

    assert all("You cannot join this table." in each for each in refusals)
    assert all("bob cannot be invited to this table." in each for each in asked)
    assert not any("block" in each.lower() for each in refusals + asked)
    assert (seated(table), seated(organised), Invitation.objects.count()) == (["cat", "ann"], [], 0)
    assert tables_on(bob.get("/")) == tables_on(bob.get("/tables/")) == []


def test_an_invitation_is_no_way_in_once_the_other_has_sat_down(fall_out, a_table, ann, bob, cat):
    fall_out()
    table = a_table(cat, players=3)
    cat.act(table, "seats", guests="ann bob")
    ann.act(table, "join")

    assert tables_on(bob.get("/")) == []
    assert "You cannot join" in answer(bob, table, "join")


def test_nobody_takes_a_free_seat_beside_one_that_is_held_for_the_other(fall_out, bob, cat):
    fall_out()
    table = organise(cat, "ann anyone")
    assert "You cannot join" in answer(bob, table, "join")
    assert "bob cannot be invited" in answer(cat, table, "seats", seat=2, occupant="bob")


def test_a_substitute_is_not_brought_to_the_others_game(fall_out, a_table, ann, bob, cat):
    table = a_table(ann, cat)
    resign(table.pk, cat.user)
    cat.act(table, "seats/1/substitute", guest="bob")
    fall_out()

    assert not Invitation.objects.exists()
    assert "bob cannot be invited" in answer(cat, table, "seats/1/substitute", guest="bob")
    bob.act(table, "join")
    assert seated(table) == ["ann", "cat"]


def test_a_substitute_cannot_follow_the_other_into_a_game(a_table, ann, bob, cat):
    block(ann, bob)
    dan = Person.named("dan")
    table = a_table(cat, dan, Person.named("eve"))
    for index, (leaver, guest) in enumerate([(cat, "ann"), (dan, "bob")]):
        resign(table.pk, leaver.user)
        leaver.act(table, f"seats/{index}/substitute", guest=guest)
    ann.act(table, "join")

    assert "You cannot join" in answer(bob, table, "join")


def test_a_block_withdraws_their_invitations_to_each_other(fall_out, a_table, ann, bob, cat):
    ann.act(a_table(ann, players=3, private=True), "seats", guests="bob cat")
    bob.act(a_table(bob, players=2), "seats", guests="ann")
    fall_out()
    assert [each.guest for each in Invitation.objects.all()] == [cat.user]


def test_the_blocker_leaves_a_table_that_has_not_started_and_a_game_goes_on(a_table, ann, bob, cat):
    waiting, running, elsewhere = (
        a_table(ann, bob, players=3),
        a_table(ann, bob),
        a_table(ann, cat, players=3),
    )
    block(ann, bob)

    assert (seated(waiting), waiting.host) == (["bob"], bob.user)
    assert (seated(running), running.status) == (["ann", "bob"], "running")
    assert seated(elsewhere) == ["ann", "cat"]


def test_of_two_with_seats_held_the_blocker_gives_way(ann, bob, cat):
    table = organise(cat, "ann bob")
    block(ann, bob)
    for person in (ann, bob):
        person.act(table, "join")
    assert seated(table) == ["bob"]
