import pytest

from portal.lobby.models import Invitation
from portal.play.models import Table
from tests.portal.pages import words

FORM = {"players": 3, "bots": 0, "option_rounds": "2", "move_seconds": 86400}


def open_table(person, game="bazaar", **changes):
    return person.post(f"/tables/new/?game={game}", follow=True, **{**FORM, **changes})


def test_the_host_is_seated_at_a_table_on_their_terms(ann):
    room = open_table(ann, players=4, bots=1, option_rounds="1", move_seconds=3600, private="on")

    table = Table.objects.get()
    assert (table.status, table.options, table.private) == ("open", {"rounds": "1"}, True)
    assert [seat.user for seat in table.seats.all()] == [ann.user, None]
    for term in ("4 players", "One round", "1 hour", table.invite_key):
        assert term in room.text


def test_a_table_without_a_clock_has_no_deadlines(ann):
    assert "Choose two wares" in words(open_table(ann, bots=2, move_seconds=0))
    assert ann.seat(Table.objects.get()).deadline is None


def test_guests_are_invited_with_the_table(ann, bob, cat):
    open_table(ann, guests="bob, cat")
    assert [each.guest for each in Invitation.objects.all()] == [bob.user, cat.user]


@pytest.mark.parametrize(
    "mistake",
    [
        {"players": 1},
        {"players": 6},
        {"players": ""},
        {"players": "three"},
        {"players": "9" * 5000},
        {"bots": -1},
        {"bots": 3},
        {"option_rounds": "9"},
        {"move_seconds": 1},
        {"move_seconds": -1},
        {"guests": "nobody"},
        {"guests": "bob\0"},
        {"guests": "bob " * 11},
        {"guests": "bob", "bots": 2},
        {"guests": "bob", "greeting": "x" * 201},
    ],
    ids=lambda mistake: ascii(mistake)[:30],
)
def test_a_mistake_is_shown_on_the_form_and_opens_nothing(ann, bob, mistake):
    page = open_table(ann, **mistake)
    assert page.status_code == 200
    assert page.context["form"].errors
    assert not Table.objects.exists()


def test_an_unknown_game_is_not_replaced_by_another(ann):
    assert open_table(ann, game="chess").status_code == 404
    assert not Table.objects.exists()


def test_without_a_game_the_form_offers_the_first(ann):
    assert "Bargello" in words(ann.get("/tables/new/"))


def test_a_visitor_must_log_in_first(visitor):
    for address in ("/tables/new/", "/tables/practice/"):
        assert visitor.post(address, game="bazaar", **FORM).url.startswith("/accounts/login/")


def test_one_click_starts_a_private_practice_game_without_a_clock(ann):
    page = ann.post("/tables/practice/", game="bargello", follow=True)

    table = Table.objects.get()
    assert (table.status, table.private, table.move_seconds) == ("running", True, None)
    assert all(seat.bot for seat in table.seats.all()[1:])
    assert page.request["PATH_INFO"] == table.get_absolute_url()


@pytest.mark.parametrize("game", ["chess", "", "\0"], ids=ascii)
def test_practice_needs_a_known_game(ann, game):
    assert "no game" in words(ann.post("/tables/practice/", game=game, follow=True))
