"""A moderator rewinds a game of Bazaar. At `trading`, four moves stand, and the last revealed the stalls."""

import pytest
from django.utils import timezone

from portal.clocks.tasks import send_reminder, sweep
from portal.play.refusals import CannotUndo
from tests.portal.clocks.waiting import DAY, HOUR, agree_on, deadlines, take_turn
from tests.portal.commands import manage
from tests.portal.history.endings import miss_turn, play_out
from tests.portal.history.looking import exported, imported
from tests.portal.moderation.tables.ruling import (
    WHY,
    all_of,
    cut,
    desk,
    mailed,
    preview,
    rewind,
    rule,
    send,
    standing,
    turn_of,
)
from tests.portal.pages import words
from tests.portal.positions import state_of

WARNING = "Secrets have been seen"


def missed(person):
    return person.user.turns.filter(seconds=None).count()


class TestWhatItDoes:
    def test_the_moves_stay_on_record_and_are_struck_out(self, trading, mod, ann, bob, visitor):
        before = state_of(trading)
        ann.play(trading, "plant a1 a2")
        bob.play(trading, "bid 2")
        rewind(mod, trading, 4)

        assert state_of(trading) == before
        assert [move.text for move in trading.moves.filter(undone=True)] == ["plant a1 a2", "bid 2"]
        struck = [item["text"] for item in ann.read(trading, "/log")["items"] if item["undone"]]
        assert struck == ["ann planted a1 and a2.", "bob bid 2.", "Round 2 began."]
        assert visitor.page(trading, "log/").text.count("<s>") == 3

    def test_old_tokens_are_void_even_where_the_question_is_the_same(self, post, stocking, mod, ann, bob):
        letter, token = post.only(ann), ann.seat(stocking).token
        bob.play(stocking, "choose silk tea")
        rewind(mod, stocking, 0)
        post.to(ann)

        move = {"token": token, "move": "choose silk tea"}
        assert "rewound" in words(ann.press(stocking, token=token, send=move["move"]))
        assert "rewound" in ann.api("POST", f"/tables/{stocking.pk}/moves", move).text
        assert "rewound since" in post.answer(ann, letter, move["move"]).text
        assert standing(stocking) == []

    def test_queued_notices_give_way_to_one(self, clock, stocking, mod, ann, bob):
        take_turn(stocking, bob)
        miss_turn(clock, stocking, ann)
        clock.shift(20 * HOUR)
        send_reminder(stocking.pk, 0)
        rewind(mod, stocking, 2)

        clock.shift(HOUR)
        letters = mailed()
        assert {name: len(texts) for name, texts in letters.items()} == {"ann": 1, "bob": 1}
        assert all("A moderator rewound" in text for (text,) in letters.values())

    def test_clocks_are_full_also_for_turns_that_come_again(self, clock, trading, mod, ann, bob):
        rule(mod, trading, "extend", seconds=3600, **turn_of(ann, trading))
        for person in (ann, bob):
            clock.shift(20 * HOUR)
            person.play(trading, "bid 0")
        rewind(mod, trading, 4)

        assert deadlines(trading) == [timezone.now() + DAY, None]
        ann.play(trading, "bid 1")
        assert deadlines(trading) == [None, timezone.now() + DAY]

    def test_bots_wake(self, clock, a_table, mod, ann, monkeypatch):
        table = a_table(ann, bots=1)
        sweep(patience=0)
        waking = []
        monkeypatch.setattr("portal.play.tasks.after_commit", waking.append)
        rewind(mod, table, 0)
        for call in waking:
            call()
        assert len(standing(table)) == 2

    def test_undo_cannot_cross_it_but_works_after_it(self, trading, mod, ann):
        ann.play(trading, "sell", "bid 3")
        rewind(mod, trading, 5)
        before = state_of(trading)
        ann.play(trading, "bid 1")
        ann.undo(trading)
        with pytest.raises(CannotUndo, match="rewound"):
            ann.undo(trading)
        assert state_of(trading) == before

    def test_a_broken_table_runs_again(self, broken, mod, ann):
        rewind(mod, broken, 3)
        assert (broken.status, deadlines(broken)) == ("running", [timezone.now() + DAY, None])

    @pytest.mark.parametrize("pause", ["moderator", "deserted"])
    def test_any_other_pause_stays(self, trading, mod, ann, bob, pause):
        if pause == "moderator":
            rule(mod, trading, "pause")
        else:
            agree_on(trading, "resign", ann, bob)
        rewind(mod, trading, 0)
        assert (trading.pause, deadlines(trading)) == (pause, [None, None])
        assert not [text for texts in mailed().values() for text in texts if "It is your turn" in text]

    def test_not_once_the_game_is_over(self, short_table, mod, ann, bob):
        table = play_out(short_table(ann, bob), turns=3)
        fields = cut(preview(mod, table, 4))
        before = all_of(play_out(table))
        assert "Only a game in play" in words(send(mod, table, "rewind", follow=True, **fields))
        assert all_of(table) == before


class TestMisses:
    @pytest.fixture
    def late(self, clock, stocking, ann, bob):
        """The caretaker made moves 3 and 4 for ann, who is to trade."""
        take_turn(stocking, bob)
        miss_turn(clock, stocking, ann)
        return stocking

    def test_those_of_removed_turns_are_forgiven(self, late, mod, ann, bob):
        rewind(mod, late, 2)
        assert (ann.seat(late).misses, ann.user.turns.count(), bob.user.turns.count()) == (0, 0, 1)

    def test_one_that_stands_is_not(self, clock, late, mod, ann):
        miss_turn(clock, late, ann)
        rewind(mod, late, 4)
        assert (ann.seat(late).misses, missed(ann)) == (1, 1)

    def test_nor_because_a_moderators_caretaker_is_taken_back(self, late, mod, ann):
        rule(mod, late, "caretaker", **turn_of(ann, late))
        rewind(mod, late, 4)
        assert (ann.seat(late).misses, missed(ann)) == (1, 1)

    def test_one_in_the_middle_of_a_turn_is_forgiven(self, clock, stocking, mod, ann, bob):
        take_turn(stocking, bob)
        ann.play(stocking, "choose silk tea")
        miss_turn(clock, stocking, ann)
        rewind(mod, stocking, 3)
        assert (ann.seat(stocking).misses, missed(ann)) == (0, 0)

    def test_so_are_those_of_a_player_who_has_been_replaced(self, late, mod, ann, cat):
        rule(mod, late, "replace", player=ann.user.pk, substitute="cat")
        rewind(mod, late, 2)
        assert missed(ann) == 0


class TestThePreview:
    def test_it_warns_only_if_a_removed_move_revealed_something(self, trading, mod, ann, bob):
        ann.play(trading, "draw")
        bob.play(trading, "toll pay")
        assert [WARNING in words(preview(mod, trading, kept)) for kept in (4, 5)] == [True, False]

    def test_each_reader_sees_only_their_own_secrets(self, trading, mod, ann, bob):
        ann.play(trading, "draw")
        before = all_of(trading)
        secrets = ("chose silk and salt", "saw card number", "chose silk and tea", "choose silk", "stack tea")

        def seen(page):
            return [secret for secret in secrets if secret in words(page)]

        assert seen(preview(mod, trading, 0)) == seen(mod.get(desk(trading, "rewind/"))) == []
        assert seen(preview(ann, trading, 0)) == ["chose silk and salt", "saw card number"]
        assert seen(preview(bob, trading, 0)) == seen(bob.page(trading, "propose-rewind/")) == [secrets[2]]
        boards = [preview(each, trading, 3).text.partition('id="position"')[2] for each in (mod, bob, ann)]
        assert ["salt" in board for board in boards] == [False, False, True]
        assert all_of(trading) == before

    def test_a_stale_one_is_refused_and_shown_afresh(self, trading, mod, ann):
        ann.play(trading, "sell")
        fields = cut(preview(mod, trading, 4))
        ann.play(trading, "draw")

        page = send(mod, trading, "rewind", **fields)
        assert (page.status_code, len(standing(trading))) == (409, 6)
        assert (WARNING in words(page), WHY in page.text) == (True, True)

        for _ in range(2):
            send(mod, trading, "rewind", **cut(page))
        assert (len(standing(trading)), trading.log.filter(kind="rewound").count()) == (4, 1)


class TestReplaying:
    @pytest.mark.parametrize("kept", [0, 5])
    def test_across_a_fix_that_changes_what_moves_do(self, trading, mod, ann, bob, fix_a_bug, kept):
        ann.play(trading, "bid 1")
        fix_a_bug()
        bob.play(trading, "bid 1", "choose silk tea")

        rewind(mod, trading, kept)
        assert state_of(trading).world.traders[0].fame == (2 if kept else 0)
        ann.play(trading, "sell")
        ann.undo(trading)
        play_out(trading, 4, 4)

        assert manage("checkgames") == ["Checked 1 tables; none differs."]
        assert imported(exported(ann, trading)).result == trading.result


def test_a_move_that_the_log_hides_names_its_mover_only_if_it_was_their_turn(trading, mod):
    trading.log.all().delete()
    in_turn, out_of_turn = trading.moves.all()[:2]
    trading.moves.filter(pk=out_of_turn.pk).update(turn=None)
    page = words(mod.get(desk(trading, "rewind/")))
    assert f"1 {trading.seats.get(index=in_turn.seat).name} made a move" in page
    assert "2 Someone made a move" in page


def test_a_long_list_of_moves_is_folded_in_the_preview(trading, mod):
    assert ['id="taken-back" open' in preview(mod, trading, kept).text for kept in (3, 0)] == [True, False]
