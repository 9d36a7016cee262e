import pytest

from portal.clocks.absence import resign
from portal.clocks.tasks import call_caretaker, sweep
from tests.portal.clocks.waiting import (
    DAY,
    HOUR,
    NOON,
    agree_on,
    answer_to,
    book,
    deadlines,
    lines,
    status,
    told,
)
from tests.portal.commands import manage
from tests.portal.pages import words
from tests.portal.persons import Person


@pytest.fixture
def dan(db):
    return Person.named("dan")


@pytest.fixture
def vacant(clock, a_table, ann, bob):
    """A private table. Ann has chosen wares, spent some of her bank and resigned."""
    table = a_table(ann, bob, private=True, bank_seconds=86400)
    ann.play(table, "choose salt tea")
    clock.shift(30 * HOUR)
    resign(table.pk, ann.user)
    return table


def invite(inviter, table, name, seat=0):
    inviter.act(table, f"seats/{seat}/substitute", guest=name)


def refusal(inviter, table, name, seat=0):
    return answer_to(inviter, table, f"seats/{seat}/substitute", guest=name)


def accepts(person, table):
    return person.api("POST", f"/tables/{table.pk}/join").status_code == 200


def test_a_substitute_gets_the_hand_a_full_clock_and_bank_but_not_the_notes(vacant, ann, bob, cat):
    ann.act(vacant, "notes", text="Bob bluffs")
    assert "Bob bluffs" in ann.page(vacant).text
    invite(bob, vacant, "Cat")
    assert f"/tables/{vacant.pk}/join/" in cat.get("/").text
    assert cat.page(vacant).status_code == 404

    assert "Bob bluffs" not in cat.act(vacant, "join", follow=True).text
    assert cat.read(vacant)["view"]["traders"][0]["wares"] == ["salt", "tea"]
    seat, now = cat.seat(vacant), NOON + 30 * HOUR
    assert (seat.bank_from, seat.deadline) == (now + DAY, now + 2 * DAY)
    cat.play(vacant, "stack tea salt")
    manage("checkgames")


def test_the_clock_has_the_substitutes_quiet_hours_and_not_the_former_owners_vacation(vacant, ann, cat):
    book(ann, "2030-01-08", "2030-01-20")
    cat.prefer(time_zone="UTC")
    invite(ann, vacant, "cat")
    accepts(cat, vacant)
    # From 18:00: five hours, a night, sixteen hours, a night and three hours.
    assert cat.seat(vacant).bank_from == NOON + (30 + 40) * HOUR


def test_the_former_owners_misses_are_not_inherited(clock, vacant, ann, cat):
    vacant.seats.filter(index=0).update(misses=2)
    invite(ann, vacant, "cat")
    accepts(cat, vacant)
    clock.shift(2 * DAY)
    call_caretaker(vacant.pk, 0)
    assert (lines(vacant, "caretaker"), cat.seat(vacant).is_present) == (1, True)


def test_the_former_owner_is_told_and_loses_a_private_table(vacant, ann, cat):
    invite(ann, vacant, "cat")
    accepts(cat, vacant)
    sweep()

    assert told(vacant, "replaced") == ["ann"]
    assert [ann.page(vacant, part).status_code for part in ("", "log/", "chat/")] == [404] * 3
    assert ann.act(vacant, "come-back").status_code == 404
    assert not accepts(ann, vacant)
    assert f"/tables/{vacant.pk}/" not in ann.get("/").text


def test_at_a_public_table_the_former_owner_is_a_spectator(stocking, ann, cat):
    ann.play(stocking, "choose salt tea")
    ann.act(stocking, "resign")
    invite(ann, stocking, "cat")
    accepts(cat, stocking)

    ann.act(stocking, "come-back")
    answer = ann.read(stocking)
    assert (answer["seat"], answer["view"]["traders"][0]["wares"]) == (None, None)
    assert not any("salt" in line for line in ann.log(stocking))


def test_the_first_to_accept_has_it(vacant, ann, bob, cat, dan):
    invite(ann, vacant, "cat")
    invite(bob, vacant, "dan")
    assert [accepts(person, vacant) for person in (dan, cat, dan)] == [True, False, True]
    assert lines(vacant, "substituted") == 1


def test_coming_back_withdraws_the_invitations_for_good(vacant, ann, bob, cat):
    invite(bob, vacant, "cat")
    ann.act(vacant, "come-back")
    ann.act(vacant, "resign")
    assert not accepts(cat, vacant)


def test_a_declined_invitation_is_neither_accepted_nor_repeated(vacant, bob, cat):
    invite(bob, vacant, "cat")
    cat.act(vacant, "decline")
    assert "cat has declined" in refusal(bob, vacant, "cat")
    assert not accepts(cat, vacant)


def test_an_invitation_ends_with_the_game(vacant, bob, cat):
    invite(bob, vacant, "cat")
    bob.act(vacant, "abandon")
    assert not accepts(cat, vacant)


def test_a_substitute_revives_a_deserted_table(vacant, ann, bob, cat):
    bob.act(vacant, "resign")
    invite(ann, vacant, "cat")
    accepts(cat, vacant)
    assert (status(vacant), deadlines(vacant)) == ("running", [NOON + 30 * HOUR + 2 * DAY, None])


def test_a_substitute_has_a_vote_of_their_own(clock, a_table, ann, bob, cat, dan):
    table = a_table(ann, bob, dan)
    agree_on(table, "abandon", ann)
    ann.act(table, "resign")
    invite(ann, table, "cat")
    accepts(cat, table)
    agree_on(table, "abandon", bob, dan)
    assert status(table) == "running"


def test_someone_who_held_another_seat_cannot_substitute(vacant, ann, bob, cat):
    invite(bob, vacant, "cat")
    accepts(cat, vacant)
    bob.act(vacant, "resign")
    assert "knows a hand" in refusal(cat, vacant, "ann", seat=1)
    assert not accepts(ann, vacant)


def test_an_absent_owner_invites_only_for_their_own_seat(vacant, ann, bob, cat):
    bob.act(vacant, "resign")
    invite(ann, vacant, "cat", seat=1)
    assert not accepts(cat, vacant)


def test_an_impossible_invitation_is_refused(vacant, bob, cat):
    for name, seat, error in [
        ("", 0, "Name one person"),
        ("cat, ann", 0, "Name one person"),
        ("no\0body", 0, "Nobody here is called"),
        ("bob", 0, "knows a hand"),
        ("cat", 1, "needs no substitute"),
        ("cat", 10**30, "needs no substitute"),
    ]:
        assert error in refusal(bob, vacant, name, seat)
    assert not vacant.invitations.exists()


def test_handing_a_seat_back_and_forth_refills_no_bank(clock, vacant, ann, bob, cat):
    invite(bob, vacant, "cat")
    assert accepts(cat, vacant)
    clock.shift(DAY + 20 * HOUR)
    resign(vacant.pk, cat.user)
    invite(bob, vacant, "ann")
    assert accepts(ann, vacant)

    seat = ann.seat(vacant)
    assert seat.deadline - seat.bank_from == 4 * HOUR


def test_the_log_keeps_each_deed_with_the_person_who_did_it(vacant, bob, cat):
    invite(bob, vacant, "cat")
    assert accepts(cat, vacant)

    assert bob.log(vacant)[-2:] == [
        "ann resigned, and a bot took the seat.",
        "cat took over the seat as a substitute.",
    ]
    for part in ("", "log/"):
        page = words(cat.page(vacant, part))
        assert "ann resigned" in page
        assert "You took over" in page
        assert "You resigned" not in page
