"""Out of the site and back in."""

import json
import zlib
from base64 import b64decode

import pytest
from django.core.management import CommandError

from portal.history.models import Outcome, Turn
from portal.notices.models import Notice
from portal.play.models import Table
from tests.portal.clocks.waiting import HOUR, agree_on
from tests.portal.commands import manage
from tests.portal.history.endings import miss_turn, play_out, points
from tests.portal.history.looking import exported, imported, importgame, positions, replay_page


@pytest.fixture
def eventful(clock, trading, ann, bob):
    """With an undo, a secret card, a move out of turn and a miss."""
    ann.play(trading, "plant c1 c2")
    ann.undo(trading)
    clock.shift(HOUR)
    bob.play(trading, "sell")
    ann.play(trading, "draw")
    miss_turn(clock, trading, bob)
    return play_out(trading, 4, 3)


def log(table):
    lines = table.log.filter(undone=False).exclude(kind="undone")
    return list(lines.values_list("kind", "text", "facts", "audience", "spot", "at"))


def assert_the_same_game(copy, table, reader):
    assert (copy.status, copy.options, copy.result) == ("finished", table.options, table.result)
    assert log(copy) == log(table)
    assert positions(copy, reader) == positions(table, reader)
    assert copy.outcome.chart == table.outcome.chart
    assert "none differs" in manage("checkgames")[-1]


def test_a_game_comes_back_the_same(eventful, cat):
    file = exported(cat, eventful)
    copy = imported(file)
    assert_the_same_game(copy, eventful, cat)
    assert replay_page(cat, copy, move=6, seat=0) == replay_page(cat, eventful, move=6, seat=0)
    assert exported(cat, copy) == file


def test_undone_moves_are_left_out(eventful, ann):
    file = exported(ann, eventful)
    assert [entry["move"] for entry in file["moves"][4:6]] == ["sell", "draw"]
    assert "c2" not in zlib.decompress(b64decode(file["as_played"])).decode()


def test_a_game_with_an_undo_behind_a_simultaneous_move_comes_back(stocking, ann, bob):
    ann.play(stocking, "choose salt tea")
    bob.play(stocking, "choose silk tea")
    ann.undo(stocking)
    copy = imported(exported(ann, play_out(stocking, 5, 4)))
    assert_the_same_game(copy, stocking, ann)


def test_the_file_is_a_download_without_anything_personal(short_table, ann, bob):
    table = short_table(ann, bob)
    ann.act(table, "chat", text="Good luck")
    ann.act(table, "notes", text="Bob bluffs")
    response = ann.page(play_out(table), "export.json")
    assert response["Content-Disposition"] == f'attachment; filename="bazaar-{table.pk}.json"'

    everything = response.text + zlib.decompress(b64decode(response.json()["as_played"])).decode()
    tokens = [row.token for row in (*table.moves.all(), *table.seats.all())]
    for secret in ("Good luck", "Bob bluffs", "example.org", table.invite_key, *tokens):
        assert secret not in everything


def test_only_a_member_can_export_and_only_a_finished_game(finished, trading, ann, bob, visitor):
    assert "login" in visitor.page(finished, "export.json")["Location"]
    running = ann.page(trading, "export.json")
    agree_on(trading, "abandon", ann, bob)
    for response in (running, ann.page(trading, "export.json")):
        assert 400 <= response.status_code < 500
        assert "Only a finished game" in response.text
        assert trading.seed not in response.text


def test_an_import_counts_for_nothing_and_tells_nobody(finished, ann):
    def counts():
        return points(), Turn.objects.count(), Notice.objects.count()

    before = counts()
    copy = imported(exported(ann, finished), "--player", "ann", "--player", "bob")
    manage("rebuildratings")
    assert (counts(), copy.outcome.rated, copy.outcome.counted) == (before, False, False)


def test_no_account_is_bound_unless_told(finished, ann, cat):
    def seating(*arguments):
        return [(seat.name, seat.user) for seat in imported(file, *arguments).seats.all()]

    file = exported(ann, finished)
    assert seating() == [("ann", None), ("bob", None)]
    assert seating("--player", "ann", "--player", "bob=CAT") == [("ann", ann.user), ("cat", cat.user)]


def test_a_wrong_player_is_refused(finished, ann):
    file = exported(ann, finished)
    for arguments, reason in (
        ("--player eve", "no player 'eve'"),
        ("--player ann=eve --check", "no account 'eve'"),
        ("--player ann --player bob=ann", "one seat"),
    ):
        with pytest.raises(CommandError, match=reason):
            importgame(file, *arguments.split())
    assert Table.objects.count() == 1


def test_a_private_game_stays_private_unless_told(short_table, ann, bob):
    file = exported(ann, play_out(short_table(ann, bob, private=True)))
    for arguments, seen in (((), [404, 404]), (("--player=ann",), [200, 404]), (("--public",), [200, 200])):
        table = imported(file, *arguments)
        assert [reader.page(table, "log/").status_code for reader in (ann, bob)] == seen


def test_checking_stores_nothing(finished, ann):
    assert importgame(exported(ann, finished), "--check") == "Bazaar, 6 moves: ann 5 and bob 4."
    assert (Table.objects.count(), Outcome.objects.count()) == (1, 1)


def test_a_file_may_be_saved_again_by_an_editor(finished, ann):
    text = json.dumps(exported(ann, finished), indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert imported(text.encode("utf-8-sig")).result == finished.result


class TestAfterABugFix:
    def test_an_earlier_file_is_taken_as_it_was_played_and_says_so(self, finished, ann, fix_a_bug):
        file = exported(ann, finished)
        assert "as it was played" not in importgame(file, "--check")
        fix_a_bug()
        assert "as it was played" in importgame(file, "--check")
        copy = imported(file)
        assert_the_same_game(copy, finished, ann)
        assert exported(ann, copy) == exported(ann, finished) == file

    def test_so_is_a_game_during_which_it_came(self, short_table, ann, bob, fix_a_bug):
        table = play_out(short_table(ann, bob), 5, 5, turns=3)
        fix_a_bug()
        file = exported(ann, play_out(table, 5, 5))
        assert file["result"]["scores"] == [5, 3]
        assert "as it was played" in importgame(file, "--check")
        assert_the_same_game(imported(file), table, ann)

    def test_a_game_that_it_does_not_touch_is_still_proved(self, short_table, ann, bob, fix_a_bug):
        file = exported(ann, play_out(short_table(ann, bob), 3, 2))
        fix_a_bug()
        assert "as it was played" not in importgame(file)
        assert manage("checkgames") == [
            "Loaded but not replayed, having been played before a bug fix: 1.",
            "Checked 2 tables; none differs.",
        ]


def test_a_game_that_is_here_already_is_imported_with_a_warning(finished, short_table, ann, bob, capsys):
    play_out(short_table(ann, bob))
    file = exported(ann, finished)
    copy = imported(file)
    assert f"here already, as table {finished.pk}." in capsys.readouterr().err
    importgame(file, "--check")
    assert f"here already, as tables {finished.pk} and {copy.pk}." in capsys.readouterr().err
