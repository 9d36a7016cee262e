import re

import pytest

from portal.clocks.tasks import sweep
from portal.lobby.models import Invitation
from tests.portal.mail import link_in
from tests.portal.pages import words
from tests.portal.persons import PASSWORD, Visitor

NEWCOMER = {"username": "dan", "email": "dan@example.org", "password1": PASSWORD}


@pytest.fixture
def table(a_table, ann):
    return a_table(ann, players=3, private=True)


@pytest.fixture
def link(table, ann):
    return re.search(r"/join/\w+/", ann.page(table, "seats/").text)[0]


def test_a_guest_is_told_by_mail_and_at_home_and_may_join(table, ann, bob, mailoutbox):
    ann.act(table, "seats", guests="bob", greeting="Tea & <i>cake</i>?")
    sweep()

    (letter,) = mailoutbox
    assert letter.to == ["bob@example.org"]
    assert "Tea & <i>cake</i>?" in letter.body
    assert bob.get(link_in(letter)).status_code == 200
    assert "ann invites you" in words(bob.get("/"))
    assert "<i>cake" not in bob.get("/").text

    bob.act(table, "join")
    assert bob.seat(table).index == 1
    assert "invites you" not in words(bob.get("/"))


@pytest.mark.parametrize(
    "names",
    [
        "BOB cat",
        " @bob;@cat; ",
        "bob,cat,bob,ann",
        "bob\r\ncat",
        "bob,\N{NO-BREAK SPACE}cat",
        "\N{ZERO WIDTH NO-BREAK SPACE}bob, cat\N{ZERO WIDTH SPACE}",
        "ｂｏｂ，ｃａｔ",
    ],
    ids=ascii,
)
def test_names_may_be_typed_or_pasted_in_many_ways(table, ann, bob, cat, names):
    ann.act(table, "seats", guests=names)
    assert [each.guest for each in Invitation.objects.all()] == [bob.user, cat.user]


@pytest.mark.parametrize("name", ["bobb", "b_b", "%", "cat", "bob@example.org"])
def test_one_unknown_name_stops_the_whole_list(table, ann, bob, cat, name):
    cat.prefer(is_active=False)
    assert "Nobody here is called" in words(ann.act(table, "seats", guests=f"bob, {name}"))
    assert not Invitation.objects.exists()


def test_only_a_player_invites(table, ann, bob, cat):
    ann.act(table, "seats", guests="bob")
    bob.act(table, "seats", guests="cat")
    assert cat.page(table, "seats/").status_code == 404


def test_a_guest_who_declines_is_not_asked_again(table, ann, bob, mailoutbox):
    ann.act(table, "seats", guests="bob")
    sweep()
    bob.act(table, "decline")
    assert "bob has declined" in words(ann.act(table, "seats", guests="bob"))
    sweep()

    assert len(mailoutbox) == 1
    assert "invites you" not in words(bob.get("/"))
    assert "declined" in words(ann.page(table, "seats/"))


def test_the_link_opens_a_private_table_to_a_member(table, link, bob):
    assert bob.act(table, "join").status_code == 404
    bob.get(link)
    bob.act(table, "join")
    assert bob.seat(table)


def test_the_link_survives_logging_in(table, link, bob, visitor):
    assert f"/accounts/login/?next={link}" in visitor.get(link).text
    room = visitor.post("/accounts/login/", login="bob", password=PASSWORD, next=link, follow=True)
    assert f"/tables/{table.pk}/join/" in room.text


def test_the_link_survives_signing_up(table, link, visitor):
    assert f"/accounts/signup/?next={link}" in visitor.get(link).text
    room = visitor.post("/accounts/signup/", next=link, follow=True, **NEWCOMER)
    assert f"/tables/{table.pk}/join/" in room.text


def test_the_link_survives_confirming_the_address_in_another_browser(
    settings, table, link, visitor, mailoutbox
):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    visitor.get(link)
    visitor.post("/accounts/signup/", next=link, **NEWCOMER)
    sweep()

    phone = Visitor()
    phone.post(link_in(mailoutbox[0]))
    home = phone.post("/accounts/login/", login="dan", password=PASSWORD, follow=True)

    assert "ann invites you" in words(home)
    phone.act(table, "join")
    assert table.seats.filter(user__username="dan").exists()


def test_a_link_to_a_table_that_has_filled_up_says_so(table, link, ann, bob, visitor):
    ann.act(table, "add-bot")
    ann.act(table, "add-bot")
    for person in (bob, visitor):
        assert "is full" in words(person.get(link, follow=True))
    assert ann.get(link).url == table.get_absolute_url()


def test_a_wrong_link_finds_nothing(table, bob):
    assert bob.get(f"/join/{'0' * 32}/").status_code == 404


def test_only_players_are_shown_the_link_of_a_public_table(a_table, ann, bob):
    table = a_table(ann, players=2)
    assert table.invite_key not in bob.page(table, "seats/").text


def test_the_link_to_share_uses_the_sites_public_address(a_table, ann, settings):
    settings.SITE_URL = "https://games.example.org"
    table = a_table(ann, players=2)

    room = ann.get(f"/tables/{table.pk}/seats/")

    assert f"https://games.example.org/join/{table.invite_key}/" in room.text
