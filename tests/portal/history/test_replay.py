from contextlib import suppress

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.kit import Dice, Rules
from games.kit.running.match import Match
from portal.play.models import Table
from portal.play.refusals import CannotUndo
from tests.portal.clocks.waiting import agree_on
from tests.portal.history.endings import move, play_out, substitute
from tests.portal.history.looking import positions, replay_page
from tests.portal.pages import without_csrf, words


def shown(reader, table, **query):
    return words(reader.page(table, "replay/", htmx=True, **query))


def test_moves_that_stand_are_numbered_from_one(trading, ann):
    ann.play(trading, "bid 2")
    ann.undo(trading)
    ann.play(trading, "bid 1")

    assert "The set-up" in shown(ann, trading, move=0)
    assert "bob stocked a stall" in shown(ann, trading, move=2)
    fifth = shown(ann, trading, move=5)
    assert ("Move 5" in fifth, "You bid 1" in fifth, "bid 2" in fifth) == (True, True, False)
    assert shown(ann, trading, move=6) == shown(ann, trading) == fifth


def test_the_fragment_is_part_of_the_page(finished, visitor):
    whole, part = (replay_page(visitor, finished, move=5, htmx=htmx) for htmx in (False, True))
    assert ("<html" in whole, "<html" in part) == (True, False)
    assert "<b>ann</b> bid 2" in whole
    assert "<b>ann</b> bid 2" in part


def test_every_position_is_where_the_standing_moves_lead(clock, a_table, ann, bob, cat):
    """Five seats play at random, with a pause and a hand-over, and from the 30th move on with undos."""
    table, dice = a_table(ann, bob, cat, bots=2), Dice("replay")
    start = bytes(table.snapshot)
    while table.status == "running":
        match = Match.load(table.game, bytes(table.snapshot))
        seat = dice.pick([seat for seat in range(5) if match.decision(seat)])
        move(table, seat, match.sight(seat).bot_move("random", dice))
        made = table.moves.count()
        if made == 9:
            agree_on(table, "pause", ann, bob, cat, days="1")
            agree_on(table, "resume", ann, bob, cat)
            cat.act(table, "resign")
        if made >= 30 and table.status == "running" and dice.roll(2):
            with suppress(CannotUndo):
                dice.pick([ann, bob]).undo(table)

    match, expected = Match.load(table.game, start), [start]
    for each in table.moves.filter(undone=False):
        match.play(each.seat, each.text)
        expected.append(match.snapshot())
    assert table.moves.filter(undone=True).count() > 1
    assert positions(table, ann) == expected


def test_an_undo_behind_another_seats_simultaneous_move(stocking, ann, bob):
    had = [bytes(stocking.snapshot)]
    ann.play(stocking, "choose salt tea")
    bob.play(stocking, "choose silk tea")
    ann.undo(stocking)
    had.append(bytes(stocking.snapshot))
    ann.play(stocking, "choose silk salt")
    assert positions(stocking, ann) == [*had, bytes(stocking.snapshot)]


def test_it_plays_no_move_and_so_outlasts_a_bug_fix(monkeypatch, finished, ann, fix_a_bug):
    before = [replay_page(ann, finished, move=number) for number in (0, 5, 6)]
    fix_a_bug()
    for name in ("apply", "setup"):
        monkeypatch.delattr(Rules, name)
    assert [replay_page(ann, finished, move=number) for number in (0, 5, 6)] == before


def test_a_late_move_takes_no_more_queries_than_an_early_one(clock, a_table, ann, bob):
    table = play_out(a_table(ann, bob, bots=3))
    replay_page(ann, table)
    counts = set()
    for number in (1, 2, 25, 26, 30):
        with CaptureQueriesContext(connection) as queries:
            assert f"Move {number}<" in replay_page(ann, table, move=number)
        counts.add(len(queries))
    assert len(counts) == 1


def test_names_are_those_of_who_sat_there_then(trading, ann, cat, visitor):
    ann.act(trading, "resign")
    substitute(trading, 0, cat)
    cat.play(trading, "bid 1")
    before, after = (shown(visitor, trading, move=number) for number in (4, 5))
    assert ("ann stocked a stall" in before, "cat" in before.split()) == (True, False)
    assert "cat bid 1" in after


def test_garbage_in_the_address_gives_some_position(finished, ann):
    for garbage in ("-1", "1.5", "²", "\0", "9" * 5000, "2"):
        assert "Round 1" in replay_page(ann, finished, move=garbage, seat=garbage)
        assert ann.act(finished, "play-on", move=garbage, seat=garbage).status_code == 302


def test_a_table_that_has_not_started_has_no_replay(a_table, ann):
    assert ann.page(a_table(ann, players=2), "replay/").status_code == 302


def test_a_private_table_answers_like_a_missing_one(short_table, ann, bob, cat, visitor):
    table = play_out(short_table(ann, bob, private=True))

    def answers(reader):
        responses = (
            reader.page(table, "replay/"),
            reader.page(table, "replay/", htmx=True, move=1, seat=0),
            reader.page(table, "export.json"),
            reader.act(table, "play-on", move=1),
        )
        return [(each.status_code, each.get("Location"), without_csrf(each)) for each in responses]

    private = [answers(reader) for reader in (cat, visitor)]
    assert Table.objects.count() == 1
    Table.objects.all().delete()
    assert [answers(reader) for reader in (cat, visitor)] == private


class TestSecrets:
    @pytest.fixture
    def twins(self, clock, a_table, ann, bob):
        """They differ in the deck, ann's first thought, her card, and her wares for the second round."""
        tables = [a_table(ann, bob) for _ in range(2)]
        for table, wares in zip(tables, ("salt tea", "tea silk"), strict=True):
            ann.play(table, f"choose {wares}")
            bob.play(table, "choose silk tea")
            ann.undo(table)
            play_out(table, turns=2)
            ann.play(table, "draw")
            play_out(table, turns=3)
            ann.play(table, f"choose {wares}", f"stack {wares}")
        return tables

    def test_they_stay_with_their_seat_whatever_is_asked_for(self, twins, ann, bob, visitor):
        def look_alike(reader, seat, *moves):
            one, other = (
                [replay_page(reader, table, move=number, seat=seat) for number in moves] for table in twins
            )
            return one == other

        assert look_alike(bob, 0, 0, 1, 5, 9, 10)
        assert look_alike(visitor, 0, 1, 10)
        assert not look_alike(ann, 1, 10)
        for table in twins:
            agree_on(table, "abandon", ann, bob)
        assert look_alike(bob, 0, 10)
        assert look_alike(visitor, 0, 10)

    def test_a_finished_game_can_be_seen_from_any_seat(self, finished, bob, visitor):
        for reader in (bob, visitor):
            assert "chose silk and tea" in shown(reader, finished, move=1, seat=0)
            assert "chose" not in shown(reader, finished, move=1, seat=1)
            assert "chose" not in shown(reader, finished, move=1)
