from itertools import cycle

import pytest

from games.kit import Dice
from portal.clocks.tasks import sweep
from portal.site import background
from tests.portal.commands import manage
from tests.portal.pages import button, forms, words

VERBS = ["choose", "stack", "toll", "done"]


def fill_in_a_plain_form(person, table, trade):
    offered = {form.fields["move"][0]: form for form in forms(person.page(table)) if "move" in form.fields}
    form = next(offered[verb] for verb in (*VERBS, trade) if verb in offered)
    fields = {**form.fields, "move": form.fields["move"] + form.boxes[:2]}
    page = person.post(form.action, follow=True, **fields)
    if confirmation := button(page, "send"):
        page = person.post(form.action, follow=True, **confirmation)
    assert page.status_code == 200


@pytest.mark.only_on("sqlite")
def test_bazaar_by_plain_forms(a_table, ann, bob, cat, visitor):
    table, trades = a_table(ann, bob, cat), cycle(["plant", "draw", "bid"])
    people = [ann, bob, cat]
    for person in people:
        person.browser.handler.enforce_csrf_checks = True
    bob.prefer(confirm_turns=False)

    for _ in range(40):
        if seat := table.seats.owing().first():
            is_trading = "Bid" in seat.prompt
            fill_in_a_plain_form(people[seat.index], table, next(trades) if is_trading else None)

    table.refresh_from_db()
    assert table.status == "finished"
    assert {move.text.split()[0] for move in table.moves.all()} == {*VERBS, "plant", "draw", "bid"}
    assert "Final scores" in words(visitor.page(table))
    assert "You came" in words(ann.get("/"))
    manage("checkgames")


def test_bargello_by_the_api(ann, bob):
    dice = Dice("api")
    table = ann.api("POST", "/tables", {"game": "bargello", "players": 2}).json()
    path = f"/tables/{table['id']}"
    table, players = bob.api("POST", f"{path}/join").json(), cycle([ann, bob])

    while table["status"] == "running":
        person = next(players)
        table = person.api("GET", path).json()
        while (decision := table["decision"]) and decision["owed"]:
            move = {"token": decision["token"], "move": dice.pick(decision["examples"])}
            answer = person.api("POST", f"{path}/moves", move)
            assert answer.status_code == 200
            table = answer.json()

    assert table["status"] == "finished"
    assert table["decision"] is None
    scores, places = table["result"]["scores"], table["result"]["places"]
    assert scores[places.index(1)] == max(scores)
    assert ann.api("GET", "/turns").json() == {"items": []}
    assert "Final scores" in words(ann.get(f"{path}/"))
    manage("checkgames")


def test_bots_move_after_the_commit_without_a_sweep(commits, a_table, ann):
    table = a_table(ann, bots=2)
    background.wait_until_done()
    assert [seat.index for seat in table.seats.owing()] == [0]


def test_the_sweep_moves_bots_whose_tasks_were_lost(clock, a_table, ann):
    table = a_table(ann, bots=2)
    clock.shift(60)
    for _ in range(5):
        sweep()
    assert [seat.index for seat in table.seats.owing()] == [0]
    assert {move.source for move in table.moves.all()} == {"bot"}
