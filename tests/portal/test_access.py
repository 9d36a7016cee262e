"""Who may do what at a table, by every route."""

from datetime import timedelta

import pytest

from portal.chat.models import Message, Pad
from portal.clocks.models import Proposal
from portal.lobby import seating
from portal.lobby.invitations import invite
from portal.play.models import Table
from tests.portal.pages import without_csrf, words
from tests.portal.people import Person
from tests.portal.positions import everything_stored

READS = ["", "log/", "chat/", "seats/", "chat/all/", "replay/", "export.json"]
ACTIONS = ["join/", "leave/", "add-bot/", "remove-bot/", "cancel/", "decline/"]
IN_PLAY = ["resign/", "come-back/", "relieve/", "pause/", "resume/", "abandon/", "agree/", "refuse/"]
IN_PLAY += ["mute/", "unmute/", "seats/0/substitute/"]
WRITES = ["", "chat/", "notes/", "seats/", "rematch/", "play-on/", *ACTIONS]
API = [("GET", ""), ("GET", "/log"), ("POST", "/join"), ("POST", "/moves")]


def try_everything(person, table_id, token):
    """Every route's answer, with the table's number taken out of the addresses."""
    fields = {"token": token, "send": "sell", "text": "hello", "guests": "bob", "guest": "cat", "number": 1}
    answers = {}
    for htmx in (False, True):
        for part in READS:
            answers["GET", part, htmx] = person.get(f"/tables/{table_id}/{part}", htmx=htmx)
        for part in WRITES:
            answers["POST", part, htmx] = person.post(f"/tables/{table_id}/{part}", htmx=htmx, **fields)
    # The other actions in play share the view of one of these.
    for part in ("resign/", "mute/", "seats/0/substitute/"):
        answers["POST", part] = person.post(f"/tables/{table_id}/{part}", **fields)
    for method, part in API:
        answers[method, part] = person.api(
            method, f"/tables/{table_id}{part}", {"token": token, "move": "sell"}
        )
    return {
        route: (
            answer.status_code,
            answer.get("Location", answer.get("HX-Redirect", "")).replace(f"/{table_id}/", "/N/"),
            without_csrf(answer).replace(f"/{table_id}/", "/N/"),
        )
        for route, answer in answers.items()
    }


@pytest.mark.parametrize("players", [2, 3], ids=["running", "open"])
@pytest.mark.parametrize("stranger", ["visitor", "cat"])
def test_a_private_table_looks_like_a_missing_one(request, a_table, ann, bob, stranger, players):
    person = request.getfixturevalue(stranger)
    table = a_table(ann, bob, players=players, private=True)
    token, stored = ann.seat(table).token, everything_stored(table)

    answers = try_everything(person, table.pk, token)

    assert answers == try_everything(person, table.pk + 1, token)
    assert all(status in (401, 404) or "/accounts/login/" in to for status, to, _ in answers.values())
    assert everything_stored(table) == stored
    for address in ("/", "/tables/"):
        assert f"/tables/{table.pk}/" not in person.get(address).text


def test_a_number_too_large_for_the_database_is_a_missing_table(cat):
    assert try_everything(cat, 10**30, "") == try_everything(cat, 999, "")


def test_an_administrator_cannot_see_a_private_table_either(a_table, ann, bob, cat):
    cat.prefer(is_superuser=True, is_staff=True, is_moderator=True)
    table = a_table(ann, bob, private=True)
    assert {status for status, _, _ in try_everything(cat, table.pk, "").values()} == {404}


@pytest.mark.parametrize("watcher", ["visitor", "cat"])
def test_a_spectator_watches_a_public_table_and_changes_nothing(request, trading, ann, watcher):
    person = request.getfixturevalue(watcher)
    token, stored = ann.seat(trading).token, everything_stored(trading)

    answers = try_everything(person, trading.pk, token)

    assert everything_stored(trading) == stored
    assert not Message.objects.exists()
    assert not Pad.objects.exists()
    assert not any(token in body for _, _, body in answers.values())
    for part in ("", "log/"):
        assert "showed silk on salt" in words(person.page(trading, part))
        assert "chose silk" not in words(person.page(trading, part))


@pytest.mark.parametrize("watcher", ["visitor", "cat"])
def test_a_spectator_has_no_say_in_proposals_or_absences(request, clock, a_table, ann, bob, watcher):
    person = request.getfixturevalue(watcher)
    table = a_table(ann, bob, Person.named("dan"), move_seconds=None)
    clock.shift(timedelta(days=14))
    ann.act(table, "resign")
    bob.act(table, "abandon")
    proposal, stored = Proposal.objects.get(), everything_stored(table)

    for part in (*IN_PLAY, "join/"):
        person.post(f"/tables/{table.pk}/{part}", number=proposal.pk, guest="cat")

    assert everything_stored(table) == stored
    assert Proposal.objects.get().agreed == [bob.user.pk]
    assert not table.invitations.exists()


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
    answers = try_everything(cat, table.pk, ann.seat(table).token)

    assert everything_stored(table) == stored
    assert not any("Round 1" in body for _, _, body in answers.values())
    assert [cat.page(table, part).status_code for part in ("", "log/", "chat/")] == [404] * 3
    assert cat.read(table)["error"] == cat.read(table, "/log")["error"] == "not_found"


def test_a_player_reads_every_part_of_a_private_table(a_table, ann, bob):
    table = a_table(ann, bob, private=True)
    assert [bob.page(table, part, follow=True).status_code for part in READS] == [200] * 6 + [409]
    assert bob.read(table)["seat"] == 1


def test_following_a_link_takes_no_action(a_table, ann):
    table = a_table(ann, players=3)
    for action in (*ACTIONS, *IN_PLAY):
        assert ann.page(table, action).status_code == 405


def test_a_visitor_has_no_vacation(visitor):
    for answer in (visitor.get("/accounts/vacation/"), visitor.post("/accounts/vacation/", end="now")):
        assert "/accounts/login/" in answer["Location"]


def test_a_form_from_another_site_is_refused(trading, ann):
    ann.browser.handler.enforce_csrf_checks = True
    for part in (*WRITES, *IN_PLAY):
        assert ann.post(f"/tables/{trading.pk}/{part}", text="hello").status_code == 403
    assert ann.post("/accounts/vacation/", end="now").status_code == 403
    assert Table.objects.get().version == trading.version


def test_a_page_with_secrets_is_never_cached(trading, ann):
    assert "no-store" in ann.page(trading)["Cache-Control"]
