from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from portal.lobby.invitations import invite
from portal.play.models import Table
from tests.portal.positions import play_on

FIELDS = {"id", "url", "game", "status", "version", "seat", "view", "decision", "result"}


def test_creating_a_table_seats_its_creator(ann):
    answer = ann.api("POST", "/tables", {"game": "bazaar", "players": 2})

    table = answer.json()
    assert answer.status_code == 201
    assert set(table) == FIELDS
    assert (table["game"], table["status"], table["seat"]) == ("bazaar", "open", 0)
    assert (table["decision"], table["result"]) == (None, None)
    assert table["url"].startswith("http")
    assert table["url"].endswith(f"/tables/{table['id']}/")
    assert Table.objects.get().move_seconds == 86400


def test_a_table_that_bots_fill_starts_at_once(clock, ann):
    body = {"game": "bazaar", "players": 3, "bots": 2, "options": {"rounds": "1"}, "move_seconds": 30}
    table = ann.api("POST", "/tables", body).json()

    assert (table["status"], table["view"]["rounds"]) == ("running", 1)
    (turn,) = ann.api("GET", "/turns").json()["items"]
    assert datetime.fromisoformat(turn["deadline"]) == timezone.now() + timedelta(seconds=30)


def test_joining_answers_with_the_table_and_is_safe_to_repeat(a_table, ann, bob, cat):
    path = f"/tables/{a_table(ann, players=2).pk}/join"
    table = bob.api("POST", path).json()
    assert (set(table), table["status"], table["seat"]) == (FIELDS, "running", 1)
    assert bob.api("POST", path).json() == table
    assert cat.api("POST", path).status_code == 409


def test_a_guest_may_join_a_private_table(a_table, ann, bob):
    table = a_table(ann, players=3, private=True)
    invite(table.pk, ann.user, [bob.user])
    assert bob.api("POST", f"/tables/{table.pk}/join").json()["seat"] == 1


def test_a_decision_has_a_legal_example_for_each_offer(trading, ann):
    decision = ann.read(trading)["decision"]

    assert set(decision) == {"token", "owed", "prompt", "offers", "examples"}
    assert (decision["owed"], decision["prompt"]) == (True, "Bid, plant or draw.")
    verbs = {offer["verb"]: offer["reveals"] for offer in decision["offers"]}
    assert verbs == {"bid": False, "plant": False, "draw": True, "sell": False}
    assert {example.split()[0] for example in decision["examples"]} == set(verbs)
    for example in set(decision["examples"]) - {"draw"}:
        ann.play(trading, example)
        ann.undo(trading)


def test_a_decision_is_not_owed_with_only_any_time_moves_and_null_with_none(trading, bob):
    decision = bob.read(trading)["decision"]
    assert (decision["owed"], decision["examples"]) == (False, ["sell"])
    bob.play(trading, "sell", "sell", "sell")
    assert bob.read(trading)["decision"] is None


def test_a_move_answers_with_the_table_after_it_and_asks_no_confirmation(trading, ann):
    before = ann.read(trading)
    move = {"token": before["decision"]["token"], "move": "draw"}
    after = ann.api("POST", f"/tables/{trading.pk}/moves", move).json()
    assert after == ann.read(trading)
    assert after["version"] > before["version"]
    assert after["view"]["traders"][0]["cards_held"] == 1


def test_a_finished_game_has_scores_and_places(a_table, ann, bob):
    table = a_table(ann, bob, options={"rounds": "1"})
    for person in (ann, bob):
        person.play(table, "choose silk tea", "stack silk tea")
    ann.play(table, "bid 1")
    bob.play(table, "plant a1 a2")

    answer = ann.read(table)
    assert (answer["status"], answer["decision"]) == ("finished", None)
    assert answer["result"] == {"scores": [4, 5], "places": [2, 1]}


def test_the_log_is_as_this_seat_may_see_it(stocking, ann, bob):
    ann.play(stocking, "choose silk tea")
    assert ann.log(stocking) == ["Round 1 began.", "ann chose silk and tea."]
    assert bob.log(stocking) == ["Round 1 began."]
    assert bob.read(stocking, "/log")["next"] is None


@pytest.mark.parametrize("rounds", [99, 100])
def test_a_long_log_comes_in_pages_that_miss_and_repeat_nothing(stocking, ann, rounds):
    for _ in range(rounds):
        ann.play(stocking, "sell")
        ann.undo(stocking)

    pages = [ann.read(stocking, "/log")]
    while following := pages[-1]["next"]:
        pages.append(ann.api("GET", following.partition("/api/v1")[2]).json())

    kinds = [item["kind"] for page in pages for item in page["items"]]
    assert kinds == ["round", *["sold", "undone"] * rounds]
    assert len(pages) == (1 if stocking.version <= 200 else 2)


def test_turns_lists_only_the_tables_waiting_for_me_nearest_deadline_first(a_table, trading, ann, bob):
    unclocked, urgent = (a_table(ann, bob, move_seconds=seconds) for seconds in (None, 60))
    a_table(bob, players=2)
    play_on(a_table(ann, bob), 100)

    turns = bob.api("GET", "/turns").json()["items"]

    assert [turn["table"] for turn in turns] == [urgent.pk, unclocked.pk]
    assert turns[1]["deadline"] is None


def test_the_openapi_document_describes_every_route(visitor):
    document = visitor.api("GET", "/openapi.json").json()
    assert {(method, path) for path, methods in document["paths"].items() for method in methods} == {
        ("post", "/api/v1/tables"),
        ("post", "/api/v1/tables/{id}/join"),
        ("get", "/api/v1/tables/{id}"),
        ("post", "/api/v1/tables/{id}/moves"),
        ("get", "/api/v1/tables/{id}/orders"),
        ("post", "/api/v1/tables/{id}/orders"),
        ("get", "/api/v1/tables/{id}/log"),
        ("get", "/api/v1/turns"),
    }
    assert [each["scheme"] for each in document["components"]["securitySchemes"].values()] == ["bearer"]
