"""What a seat, its token and an invitation open, beyond what the walk's roles tell apart."""

import pytest

from portal.lobby import seating
from portal.lobby.invitations import invite
from tests.portal.pages import words
from tests.portal.positions import everything_stored


@pytest.mark.parametrize("players", [2, 3], ids=["running", "open"])
def test_a_private_table_is_in_no_list_for_strangers(a_table, ann, bob, cat, visitor, players):
    table = a_table(ann, bob, players=players, private=True)
    for person in (visitor, cat):
        for address in ("/", "/tables/"):
            assert f"/tables/{table.pk}/" not in person.get(address).text


def test_a_spectator_reads_the_public_lines_of_the_log(trading, cat, visitor):
    for person in (visitor, cat):
        for part in ("", "log/"):
            assert "showed silk on salt" in words(person.page(trading, part))
            assert "chose silk" not in words(person.page(trading, part))


def test_a_spectator_is_told_that_they_have_no_seat(trading, ann, cat):
    token = ann.seat(trading).token
    assert cat.press(trading, token, send="bid 1").status_code == 403
    assert cat.api("POST", f"/tables/{trading.pk}/moves", {"token": token, "move": "sell"}).status_code == 403
    answer = cat.read(trading)
    assert (answer["seat"], answer["decision"]) == (None, None)


def test_a_player_cannot_move_or_undo_for_another_seat_even_with_its_token(trading, ann, bob):
    ann.play(trading, "sell")
    token, stored = ann.seat(trading).token, everything_stored(trading)

    assert bob.press(trading, token, send="bid 1", seat=0).status_code == 409
    assert bob.press(trading, token, undo="last").status_code == 409
    assert bob.api("POST", f"/tables/{trading.pk}/moves", {"token": token, "move": "sell"}).status_code == 409
    assert everything_stored(trading) == stored


def test_anothers_spent_token_does_not_tell_what_it_was_spent_on(stocking, ann, bob):
    token = ann.seat(stocking).token
    ann.play(stocking, "choose salt tea")
    assert "choose salt tea" not in words(bob.press(stocking, token, send="sell"))


def test_a_guest_sees_the_seats_of_a_private_table_but_never_its_game(a_table, ann, bob, cat):
    table = a_table(ann, players=2, private=True)
    invite(table.pk, ann.user, [bob.user, cat.user])
    room = cat.page(table, "seats/")
    assert "ann" in words(room)
    assert table.invite_key not in room.text

    seating.join(table.pk, bob.user)
    stored = everything_stored(table)
    token = ann.seat(table).token
    answers = [cat.page(table, part) for part in ("seats/", "replay/", "export.json", "remedies/")]
    answers += [cat.act(table, action) for action in ("join", "resign", "rematch", "play-on")]
    answers += [cat.press(table, token, send="sell"), cat.api("POST", f"/tables/{table.pk}/join")]

    assert everything_stored(table) == stored
    assert not any("Round 1" in answer.text for answer in answers)
    assert [cat.page(table, part).status_code for part in ("", "log/", "chat/")] == [404] * 3
    assert cat.read(table)["error"] == cat.read(table, "/log")["error"] == "not_found"


def test_the_api_tells_a_player_their_seat_at_a_private_table(a_table, ann, bob):
    table = a_table(ann, bob, private=True)
    assert bob.read(table)["seat"] == 1
