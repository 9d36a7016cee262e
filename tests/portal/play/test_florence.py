"""What The Princes of Florence asks of the portal: moves at once, moves out of turn, and warnings."""

import re
from functools import partial

import pytest
from django.core import mail

from games.kit import Dice, IllegalMove
from portal.clocks.tasks import sweep
from portal.play import bots
from portal.play.logbook import news
from portal.play.models import Source
from portal.play.refusals import CannotUndo
from portal.play.sights import sitting_at
from tests.games.conformance.probes.florence import disguise
from tests.games.florence.positions import BEN, CAT, in_auctions, in_turn
from tests.portal.commands import manage
from tests.portal.pages import button, without_csrf, words
from tests.portal.persons import Person
from tests.portal.positions import editing, everything_stored, go_on_from, play_on, state_of
from tests.portal.races import at_once, sending


@pytest.fixture
def table_at(a_table, ann, bob, cat):
    """A table for ann, bob and cat that goes on from this position."""
    return lambda position: go_on_from(position, a_table(ann, bob, cat, game="florence"))


def test_five_players_choosing_professions_at_the_same_instant_all_succeed(commits, a_table):
    table = a_table(*map(Person.named, ("ann", "bob", "cat", "dan", "eve")), game="florence")
    wanted = [player.drawn[1:] for player in state_of(table).world.players]

    moves = (sending(seat, " ".join(["keep", *wanted[seat.index]])) for seat in table.seats.all())
    assert at_once(*moves) == [None] * 5

    assert [player.hand for player in state_of(table).world.players] == wanted
    assert table.stage == "Round 1 of 7 · Auction"
    manage("checkgames")


def test_of_two_recruits_of_one_card_one_succeeds_and_the_other_keeps_the_card(commits, table_at, ann, cat):
    table = table_at(in_turn(BEN, ann={"recruiting": 1}, ben={"works": "poet lawyer"}, cat={"recruiting": 1}))
    tokens = {person: person.read(table)["decision"]["token"] for person in (ann, cat)}

    def recruit(person):
        return person.api(
            "POST", f"/tables/{table.pk}/moves", {"token": tokens[person], "move": "recruit poet"}
        )

    answers = at_once(partial(recruit, ann), partial(recruit, cat))

    players = state_of(table).world.players
    outcomes = {
        answer.status_code: (player.recruiting, "poet" in player.hand)
        for answer, player in zip(answers, players[::2], strict=True)
    }
    assert outcomes == {200: (0, True), 422: (1, False)}
    assert any("You keep your recruiting card" in answer.text for answer in answers)


def test_others_recruits_and_sales_do_not_spoil_my_open_form(clock, table_at, ann, bob, cat):
    mine = {"works": "lawyer", "hand": "poet", "jesters": 3}
    table = table_at(in_turn(ann=mine, ben={"points": 2}, cat={"recruiting": 1}))
    form, deadline = button(ann.press(table, htmx=True, pick="work poet 2"), "send"), ann.seat(table).deadline

    clock.shift(3600)
    bob.play(table, "sell 2")
    cat.play(table, "recruit lawyer")

    assert ann.seat(table).deadline == deadline
    assert ann.post(table.get_absolute_url(), htmx=True, **form).status_code == 200
    assert table.moves.last().text == "work poet 2"


@pytest.mark.parametrize("draw", ["profession", "bonus"])
def test_a_draw_is_warned_of_and_cannot_be_undone(table_at, ann, draw):
    table = table_at(in_turn())
    ann.prefer(confirm_turns=False)
    stored = everything_stored(table)

    asking = ann.press(table, htmx=True, move=draw)
    assert everything_stored(table) == stored
    assert "Cannot be undone" in words(asking)

    ann.post(table.get_absolute_url(), **button(asking, "send"))
    assert "revealed" in words(ann.press(table, htmx=True, undo="last"))
    assert len(state_of(table).world.players[0].drawn) == 5


def test_the_pass_that_lets_another_draw_prestige_cards_is_warned_of_and_stands(table_at, ann, bob, cat):
    table = table_at(in_auctions())
    ann.play(table, "open prestige")
    bob.play(table, "pass")

    assert "Cannot be undone" in words(cat.press(table, htmx=True, move="pass"))
    cat.play(table, "pass")

    for person in (ann, bob, cat):
        with pytest.raises(CannotUndo):
            person.undo(table)


def test_a_typed_move_that_would_sell_points_asks_first(table_at, ann):
    table = table_at(in_turn(ann={"florins": 400, "points": 5}))
    ann.prefer(confirm_turns=False)

    asking = ann.press(table, htmx=True, move="Build the Tower on E7, F7, G7")
    assert "Build the Tower for 700 would sell 3 points" in words(asking)
    assert not table.moves.filter(text__startswith="build").exists()


def test_another_players_sale_or_recruit_out_of_turn_does_not_block_my_undo(table_at, ann, bob, cat):
    table = table_at(in_turn(ann={"works": "lawyer"}, ben={"points": 2}, cat={"recruiting": 1}))
    ann.play(table, "freedom travel")
    bob.play(table, "sell 2")
    cat.play(table, "recruit lawyer")

    ann.undo(table)

    players = state_of(table).world.players
    assert (players[0].freedoms, players[1].florins, players[2].hand[-1]) == ([], 3700, "lawyer")


def test_a_work_stands_once_it_has_been_recruited(table_at, ann, cat):
    table = table_at(in_turn(ann={"hand": "poet", "jesters": 3}, cat={"recruiting": 1}))
    ann.play(table, "work poet 0")
    cat.play(table, "recruit poet")

    assert button(ann.page(table), "undo") is None
    with pytest.raises(CannotUndo, match="Another player"):
        ann.undo(table)


def test_a_fault_in_weighing_an_undo_does_not_break_the_page(table_at, ann, bob):
    table = table_at(in_turn(ben={"points": 2}))
    ann.play(table, "freedom travel")
    bob.play(table, "sell 2")
    table.checkpoints.update(compressed=b"damaged")

    assert ann.page(table).status_code == 200


def test_a_player_with_nothing_to_sell_is_told_so_out_of_turn(table_at, bob):
    with pytest.raises(IllegalMove, match="no points to sell"):
        bob.play(table_at(in_turn()), "sell 1")


def test_a_waiting_player_with_no_move_can_tick_bonus_cards(table_at, bob):
    table = table_at(in_turn(ben={"hand": "poet", "jesters": 1, "bonus": "jesters"}))
    assert "4 short of 7" in words(bob.page(table))
    assert "2 short of 7" in words(bob.press(table, pick="with jesters", follow=True))


def test_a_prompt_names_the_leader_on_the_page_in_the_api_and_in_the_mail(clock, table_at, ann, bob):
    table = table_at(in_auctions())
    ann.play(table, "open jester")
    clock.shift(600)
    sweep()

    letters = [each.body for each in mail.outbox if each.to == [bob.user.email]]
    shown = [words(bob.page(table)), words(bob.get("/")), bob.read(table)["decision"]["prompt"], letters[-1]]
    for text in (*shown, bob.api("GET", "/turns").text):
        assert "ann bid 200 for the jester." in text


def test_a_bot_whose_recruit_was_taken_while_it_thought_thinks_again(clock, table_at, cat, monkeypatch):
    table = table_at(in_turn(ann={"recruiting": 1}, ben={"works": "poet"}, cat={"recruiting": 1}))
    thoughts = iter(["recruit poet", "freedom opinion"])
    monkeypatch.setattr(bots, "think", lambda *_: next(thoughts))
    before = sitting_at(table.pk, 0)
    cat.play(table, "recruit poet")
    clock.shift(86400)

    assert bots.move_for(before, "standard", Source.CARETAKER)

    assert table.moves.last().text == "freedom opinion"


def test_the_caretaker_takes_a_whole_turn(clock, table_at, ann, bob):
    table = table_at(in_turn())
    clock.shift(2 * 86400)
    sweep(patience=0)
    assert (ann.seat(table).owed, bob.seat(table).owed) == (False, True)


def test_cards_and_balances_reach_nobody_else(clock, table_at, ann, visitor):
    holding = {"bonus": 2, "prestige": 1, "works": 1}
    table = table_at(in_turn(CAT, ann=holding, ben=holding, cat=holding).script("Cat bonus"))

    def seen(reader):
        return without_csrf(reader.page(table)), reader.read(table) if reader is ann else None

    for reader, seat in ((ann, 0), (visitor, None)):
        before = seen(reader)
        with editing(table) as state:
            disguise(state, seat, Dice(f"disguise {seat}"))
            state.world.players[BEN].florins = 0 if seat is None else 100
        assert seen(reader) == before


def test_a_start_player_beyond_the_table_is_refused(ann):
    answer = ann.api("POST", "/tables", {"game": "florence", "players": 3, "options": {"start": "4"}})
    assert answer.status_code == 422
    assert "4 or 5 players" in answer.json()["message"]


@pytest.mark.only_on("sqlite")
def test_every_stage_of_a_game_is_drawn_for_players_and_spectators(a_table, ann, bob, visitor, caplog):
    table = a_table(ann, bob, bots=3, game="florence")
    while table.status == "running":
        for reader in (ann, visitor):
            assert 'class="drawing principality"' in reader.page(table).text
        play_on(table, 13)

    assert "Final scores" in words(visitor.page(table))
    assert not caplog.records
    manage("checkgames")


def test_all_the_news_that_others_can_see_is_pinned_when_my_turn_comes(a_table, ann, bob, cat):
    table, kinds = a_table(ann, bob, cat, game="florence"), set()
    while table.status == "running":
        seat = ann.seat(table)
        lines = news(sitting_at(table.pk, seat.index)).lines if seat.owed else []
        public = [line for line in lines if line.audience is None and line.kind != "started"]
        assert all(line.spot for line in public), [line.kind for line in public if not line.spot]
        if fresh := {(line.kind, line.spot.split("-")[0]) for line in public} - kinds:
            kinds |= fresh
            numbers = {line.spot: str(number) for number, line in enumerate(lines, 1) if line.spot}
            pins = re.findall(r'class="pin on"[^>]*>(\d+)<', ann.page(table).text)
            assert set(pins) == set(numbers.values()), numbers
        play_on(table, 1)
    assert {kind for kind, _ in kinds} >= {"round", "opened", "bought", "drew"}
