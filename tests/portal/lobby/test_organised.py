import pytest

from portal.clocks.tasks import sweep
from portal.lobby.terms import KEPT_OPEN
from portal.lobby.withdrawing import withdraw_from_lobby
from tests.portal.lobby.rooms import answer, organise, seated, tables_on
from tests.portal.mail import link_in
from tests.portal.pages import words
from tests.portal.persons import Person


@pytest.fixture
def olga(db):
    return Person.named("olga")


def test_each_player_accepts_their_own_seat_and_the_organiser_watches(olga, ann, bob, cat, mailoutbox):
    table = organise(olga, "bob, bot, ann", private=True)
    sweep()
    assert sorted(mail.to[0] for mail in mailoutbox) == ["ann@example.org", "bob@example.org"]
    assert "Organised by olga" in words(ann.get(link_in(mailoutbox[0])))
    assert tables_on(olga.get("/")) == tables_on(olga.get("/tables/organised/")) == [table.pk]

    ann.act(table, "join")
    assert (seated(table), table.status) == (["bot", "ann"], "open")
    bob.act(table, "join")

    assert (seated(table), table.status) == (["bob", "bot", "ann"], "running")
    assert (
        olga.page(table, "seats/").url == olga.get(f"/join/{table.invite_key}/").url == f"/tables/{table.pk}/"
    )
    assert (olga.page(table).status_code, cat.page(table).status_code) == (200, 404)
    assert (olga.read(table)["seat"], olga.read(table)["decision"]) == (None, None)


def test_a_table_with_nobody_at_it_can_be_read_and_expires(clock, olga, ann, cat, visitor, mailoutbox):
    public, private = organise(olga, "ann anyone"), organise(olga, "ann cat", private=True)
    sweep()
    assert len(mailoutbox) == 3
    assert "Seat held" in words(visitor.page(public, follow=True))
    assert [olga.page(private, part, follow=True).status_code for part in ("", "log/")] == [200, 200]
    assert (olga.read(private)["status"], ann.read(private)["error"]) == ("open", "not_found")

    clock.shift(KEPT_OPEN)
    sweep()
    assert "expired" in words(olga.page(private, follow=True))


def test_a_stranger_gets_only_a_seat_for_anyone(olga, ann, bob, cat):
    table = organise(olga, "ann anyone olga")
    bob.act(table, "join")

    assert "held for somebody" in answer(cat, table, "join")
    assert "held for somebody" in words(cat.get(f"/join/{table.invite_key}/", follow=True))
    assert tables_on(cat.get("/")) == []
    ann.act(table, "join")
    assert seated(table) == ["ann", "bob", "olga"]


@pytest.mark.parametrize("how", ["declines", "leaves", "is deleted"])
def test_a_seat_that_is_given_up_waits_for_the_organiser(olga, ann, bob, cat, mailoutbox, how):
    table = organise(olga, "ann bob")
    if how != "declines":
        ann.act(table, "join")
    if how == "is deleted":
        withdraw_from_lobby(ann.user)
    else:
        ann.act(table, "leave" if how == "leaves" else "decline")
    sweep()

    assert (seated(table), table.status, table.host) == ([], "open", olga.user)
    assert "held for somebody" in answer(cat, table, "join")
    assert "A seat needs another player" in words(olga.get("/"))
    assert ["needs another player" in mail.body for mail in mailoutbox if mail.to == [olga.user.email]] == [
        True
    ]

    olga.act(table, "seats", seat=1, occupant="cat")
    for person in (bob, cat):
        person.act(table, "join")
    assert seated(table) == ["cat", "bob"]


def test_a_reassigned_seat_is_no_longer_its_first_guests(olga, ann, bob):
    table = organise(olga, "ann bob bot", private=True)
    olga.act(table, "seats", seat=1, occupant="Bot")
    olga.act(table, "seats", seat=3, occupant="@olga")
    assert ann.act(table, "join").status_code == 404
    bob.act(table, "join")
    assert (seated(table), table.status) == (["bot", "bob", "olga"], "running")


def test_a_seat_cannot_be_given_in_these_ways(olga, ann, bob):
    table, bots = organise(olga, "ann bob anyone"), organise(olga, "bot anyone")
    ann.act(table, "join")
    for seat, occupant, told in [
        (1, "bot", "ann has taken seat 1"),
        (2, "ann", "ann has another seat"),
        (3, "bob", "bob has another seat"),
        (2, "bot bot", "Write one name"),
        (2, "nobody", "Nobody here is called"),
        (4, "bot", "valid choice"),
    ]:
        assert told in answer(olga, table, "seats", seat=seat, occupant=occupant)
    assert "at least one person" in answer(olga, bots, "add-bot")

    bob.act(table, "join")
    olga.act(table, "add-bot")
    assert seated(table) == ["ann", "bob", "bot"]


def test_only_the_organiser_arranges_invites_and_cancels(olga, ann, bob, cat):
    table = organise(olga, "ann bob anyone", private=True)
    ann.act(table, "join")
    ann.act(table, "seats", seat=2, occupant="cat")
    ann.act(table, "seats", guests="cat")

    assert cat.page(table, "seats/").status_code == 404
    assert "Only the organiser" in answer(ann, table, "cancel")
    assert [table.invite_key in each.page(table, "seats/").text for each in (ann, olga)] == [False, True]
    olga.act(table, "cancel")
    assert "cancelled" in answer(bob, table, "join")
    assert tables_on(olga.get("/tables/organised/")) == []
