import pytest

from portal.clocks.absence import resign
from portal.lobby.rematches import rematch
from portal.play.models import Table
from tests.portal.lobby.rooms import answer, ended
from tests.portal.pages import words

FORM = {"players": 3, "bots": 1, "move_seconds": 86400}


def levels(table):
    return [seat.bot for seat in table.seats.all()]


@pytest.mark.parametrize(
    ("game", "chosen", "expected"),
    [
        ("bargello", {"bot_level": "easy"}, "easy"),
        ("bargello", {}, "standard"),
        ("bazaar", {"bot_level": "easy"}, "standard"),
    ],
)
def test_practice_is_at_the_chosen_level_if_the_game_has_it(ann, game, chosen, expected):
    ann.post("/tables/practice/", game=game, **chosen)
    assert levels(Table.objects.get()) == ["", expected, expected]


def test_a_new_table_seats_and_shows_the_chosen_level(ann):
    room = ann.post("/tables/new/?game=bargello", **FORM, bot_level="easy", follow=True)
    assert levels(Table.objects.get()) == ["", "easy"]
    assert "Quill bot Easy" in words(room)
    assert 'value="easy" checked' in room.text


def test_a_level_is_chosen_in_the_api(ann):
    ann.api("POST", "/tables", {"game": "bargello", "players": 2, "bots": 1, "bot_level": "easy"})
    assert levels(Table.objects.get()) == ["", "easy"]


def test_each_bot_in_the_room_has_its_own_level_and_keeps_it_in_a_rematch(a_table, ann):
    table = a_table(ann, game="bargello", players=4)
    ann.act(table, "add-bot", bot_level="easy")
    ann.act(table, "add-bot")
    ann.post(f"/tables/{table.pk}/seats/", seat=4, occupant="bot", bot_level="easy")
    assert levels(table) == levels(rematch(ended(table).pk, ann.user)) == ["", "easy", "standard", "easy"]


def test_a_seat_that_is_given_up_gets_the_standard_bot(a_table, ann, bob):
    table = a_table(ann, bob, game="bargello", bots=1, bot_level="easy")
    resign(table.pk, bob.user)
    assert levels(table) == ["", "easy", "standard"]


@pytest.mark.parametrize("level", ["random", "clever"])
def test_no_other_level_can_be_had(a_table, ann, level):
    refusal = f"Bargello has no bot “{level}”. Choose easy or standard."
    assert refusal in words(ann.post("/tables/practice/", game="bargello", bot_level=level, follow=True))
    assert "valid choice" in words(ann.post("/tables/new/?game=bargello", **FORM, bot_level=level))
    assert not Table.objects.exists()
    table = a_table(ann, game="bargello", players=3)
    assert refusal in answer(ann, table, "add-bot", bot_level=level)
    assert levels(table) == [""]


def test_a_game_with_one_level_offers_no_choice(a_table, ann):
    for address in ("/tables/new/?game=bazaar", f"/tables/{a_table(ann, players=3).pk}/seats/"):
        assert "bot_level" not in ann.get(address).text
