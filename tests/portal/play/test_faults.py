from dataclasses import replace
from datetime import timedelta

import pytest
from django.core.management import CommandError
from django.utils import timezone

from games.kit import IllegalMove, Offer
from games.kit.running.registry import register
from portal.clocks.tasks import sweep
from portal.play.refusals import NotRunning, TableBroken
from tests.bazaar.game import BAZAAR
from tests.bazaar.rules import Bazaar, Choose, NextTrader, Trade
from tests.portal.commands import manage
from tests.portal.pages import words
from tests.portal.persons import Person
from tests.portal.positions import state_of


def crash(*_):
    raise KeyError("the top card is 7")


def refuse(*_):
    raise IllegalMove("the top card is 7")


@pytest.fixture
def paused(trading, ann, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Trade, "play", crash)
        with pytest.raises(TableBroken):
            ann.play(trading, "plant a1 a2")
    trading.refresh_from_db()
    return trading


@pytest.fixture
def use_bot():
    yield lambda bot: register(replace(BAZAAR, bots={"standard": bot}))
    register(BAZAAR)


@pytest.mark.parametrize(
    ("owner", "method"),
    [(Trade, "play"), (NextTrader, "run"), (Bazaar, "decision"), (Bazaar, "view"), (Bazaar, "result")],
)
def test_a_fault_rolls_the_move_back_and_the_player_is_told(trading, ann, monkeypatch, owner, method):
    before, moves = state_of(trading), trading.moves.count()
    monkeypatch.setattr(owner, method, crash)

    page = ann.press(trading, send="bid 1")

    assert page.status_code == 409
    assert "paused" in words(page)
    assert "top card" not in page.text
    assert (trading.status, state_of(trading), trading.moves.count()) == ("paused", before, moves)
    assert trading.faults.count() == 1


@pytest.mark.parametrize("fault", [crash, refuse])
def test_a_position_that_cannot_be_shown_pauses_the_table_once(trading, ann, visitor, monkeypatch, fault):
    monkeypatch.setattr(Bazaar, "view", fault)
    for reader in (visitor, ann):
        assert "paused" in words(reader.page(trading))
    answer = ann.read(trading)
    assert (answer["status"], answer["view"], answer["decision"]) == ("paused", None, None)
    assert trading.faults.count() == 1


def test_the_api_does_not_call_a_stored_move_refused(stocking, ann, monkeypatch):
    move = {"token": ann.seat(stocking).token, "move": "choose silk tea"}
    monkeypatch.setattr(Offer, "examples", crash)

    answer = ann.api("POST", f"/tables/{stocking.pk}/moves", move)

    assert stocking.moves.count() == 1
    assert (answer.status_code, answer.json()["status"]) == (200, "paused")


def test_a_game_that_cannot_be_set_up_leaves_the_table_open(a_table, ann, bob, monkeypatch):
    table = a_table(ann, players=2)
    monkeypatch.setattr(Bazaar, "lay_out", crash)

    assert "could not start" in words(bob.act(table, "join", follow=True))
    assert bob.api("POST", f"/tables/{table.pk}/join").json()["error"] == "table_broken"

    table.refresh_from_db()
    assert (table.status, table.seats.count()) == ("open", 1)


def test_a_paused_table_has_no_clocks_turns_or_moves(clock, paused, ann):
    moves = paused.moves.count()
    clock.shift(timedelta(days=3))
    sweep(patience=0)

    assert paused.moves.count() == moves
    assert ann.seat(paused).deadline is None
    assert ann.api("GET", "/turns").json() == {"items": []}
    assert ann.read(paused)["decision"] is None
    with pytest.raises(NotRunning, match="paused"):
        ann.play(paused, "bid 1")


def test_moderators_get_a_report_without_secrets(db, request, mailoutbox):
    Person.named("mod", moderator=True)
    table = request.getfixturevalue("paused")
    sweep(patience=0)

    (report,) = [message for message in mailoutbox if message.to == ["mod@example.org"]]
    assert f"/moderation/tables/{table.pk}/" in report.body
    for secret in ("top card", "a1 a2", table.seed):
        assert secret not in report.subject + report.body


def test_the_operator_can_read_the_fault(paused):
    shown = "\n".join(manage("resumetable", paused.pk, "--show"))
    assert "plant a1 a2" in shown
    assert "the top card is 7" in shown
    paused.refresh_from_db()
    assert paused.status == "paused"


def test_play_resumes_with_a_full_clock_and_a_mail(clock, paused, ann, mailoutbox):
    clock.shift(timedelta(days=3))
    manage("resumetable", paused.pk)
    sweep(patience=0)

    assert ann.seat(paused).deadline == timezone.now() + timedelta(days=1)
    calls = {mail.to[0]: "It is your turn." in mail.body for mail in mailoutbox}
    assert (calls, len(mailoutbox)) == ({"ann@example.org": True, "bob@example.org": False}, 2)
    ann.play(paused, "plant a1 a2")
    manage("checkgames")


def test_only_a_paused_table_resumes(trading):
    with pytest.raises(CommandError, match="not paused"):
        manage("resumetable", trading.pk)
    assert "no fault" in manage("resumetable", trading.pk, "--show")[0]
    for arguments in ([trading.pk + 1], [10**30], [10**30, "--show"]):
        with pytest.raises(CommandError, match="no table"):
            manage("resumetable", *arguments)


@pytest.mark.parametrize("bot", [crash, lambda *_: "fly away", lambda *_: ""])
def test_a_faulty_bot_does_not_stall_the_game(a_table, ann, use_bot, bot):
    use_bot(bot)
    table = a_table(ann, bots=1)
    sweep(patience=0)
    sweep(patience=0)
    assert [seat.index for seat in table.seats.owing()] == [0]


@pytest.mark.parametrize("fault", [crash, refuse])
def test_rules_that_fail_a_bot_pause_the_table(a_table, ann, use_bot, monkeypatch, fault):
    use_bot(crash)
    table = a_table(ann, bots=1)
    monkeypatch.setattr(Choose, "play", fault)
    sweep(patience=0)
    table.refresh_from_db()
    assert table.status == "paused"


def test_a_board_that_cannot_be_drawn_gives_way_to_plain_forms(trading, ann):
    register(replace(BAZAAR, board=crash))
    try:
        page = words(ann.page(trading))
        ann.press(trading, send="bid 1")
    finally:
        register(BAZAAR)

    assert "could not be drawn" in page
    assert "Draw a card" in page
    assert (trading.status, trading.moves.last().text) == ("running", "bid 1")


def test_players_hear_of_a_fault_even_if_the_position_cannot_be_shown(trading, ann, mailoutbox, monkeypatch):
    monkeypatch.setattr(type(trading.game.rules), "view", lambda *_: 1 / 0)
    ann.page(trading)
    sweep()
    told = [message.to[0] for message in mailoutbox if "The game is paused." in message.body]
    assert sorted(told) == ["ann@example.org", "bob@example.org"]
