"""A site that offers only some of its games."""

import pytest

from games.kit import Dice
from games.kit.running.registry import all_games
from portal.hosting import demo
from portal.hosting.environment import withheld_games
from portal.play.models import Table
from tests.portal.commands import manage
from tests.portal.pages import words

APPS = ["games.chess", "games.go", "games.ludo"]


@pytest.fixture
def withhold(settings):
    def change(*slugs):
        settings.WITHHELD_GAMES = frozenset(slugs)

    return change


@pytest.mark.parametrize(
    ("text", "withheld"),
    [(None, set()), ("go", {"chess", "ludo"}), (" Ludo , GO,go, ", {"chess"}), ("go ludo", {"chess"})],
)
def test_the_list_forgives_case_and_spaces(text, withheld):
    assert withheld_games(text, APPS) == withheld


@pytest.mark.parametrize("text", ["", " , ", "go,snap"])
def test_a_bad_list_is_refused_with_the_choices(text):
    with pytest.raises(SystemExit, match=r"TURNPOST_GAMES .* chess, go, ludo\."):
        withheld_games(text, APPS)


@pytest.mark.parametrize("address", ["/", "/rules/", "/tables/", "/tables/new/"])
def test_no_page_advertises_a_withheld_game(withhold, a_table, ann, bob, cat, visitor, address):
    a_table(bob, game="bargello", players=2)
    a_table(bob, cat, game="bargello")
    assert "Bargello" in words(ann.get(address))

    withhold("bargello")

    for person in (ann, visitor):
        page = person.get(address, follow=True)
        assert page.status_code == 200
        assert "bargello" not in page.text.lower()


def test_the_openapi_document_lists_the_games_on_offer(withhold, visitor):
    withhold("bargello")

    schemas = visitor.api("GET", "/openapi.json").json()["components"]["schemas"]

    choices = schemas["NewTable"]["properties"]["game"]["enum"]
    assert "bazaar" in choices
    assert "bargello" not in choices


def test_the_demo_has_only_the_games_on_offer(withhold, db):
    withhold(*(game.slug for game in all_games() if game.slug != "bazaar"))

    demo.install()

    assert {table.slug for table in Table.objects.all()} == {"bazaar"}


def test_no_door_opens_a_table_of_a_withheld_game(withhold, ann):
    withhold("bargello")

    form = ann.post("/tables/new/?game=bargello", follow=True, players=2, bots=0, move_seconds=0)
    practice = ann.post("/tables/practice/", game="bargello", follow=True)
    api = ann.api("POST", "/tables", {"game": "bargello", "players": 2})

    assert api.status_code == 422
    for answer in (words(form), words(practice), api.json()["message"]):
        assert "This site does not offer Bargello." in answer
    assert not Table.objects.exists()


def test_an_unknown_game_is_answered_with_those_on_offer(withhold, ann):
    withhold("bargello")

    message = ann.api("POST", "/tables", {"game": "chess", "players": 2}).json()["message"]

    assert "bazaar" in message
    assert "bargello" not in message


def test_a_table_that_is_already_open_fills_and_is_played_to_its_end(withhold, a_table, ann, bob, visitor):
    table, dice = a_table(ann, players=2), Dice("withheld")
    withhold("bazaar")

    bob.get(f"/join/{table.invite_key}/")
    assert "invites you to Bazaar" in words(bob.get("/"))
    bob.act(table, "join")
    assert "Bazaar" in words(ann.get("/"))
    while seat := table.seats.owing().first():
        person = (ann, bob)[seat.index]
        person.play(table, dice.pick(person.read(table)["decision"]["examples"]))

    assert "Final scores" in words(visitor.page(table))
    assert "Rematch" not in words(ann.page(table))
    assert "does not offer Bazaar" in words(ann.act(table, "rematch", follow=True))
    assert "The rules of Bazaar" in words(visitor.get("/rules/bazaar/"))
    manage("checkgames")
