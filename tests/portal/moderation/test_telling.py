"""What players are shown of a ruling or a proposal, without looking for it."""

from datetime import timedelta

from portal.site.limits import Limit
from tests.portal.history.conftest import short_table
from tests.portal.history.endings import play_out
from tests.portal.moderation.tables.ruling import agree, mailed, propose_rewind, rewind, rule
from tests.portal.pages import words

__all__ = ["short_table"]


def test_my_games_shows_a_proposal_to_those_who_have_not_answered(trading, ann, bob):
    propose_rewind(ann, trading, 3)

    assert "Your answer is wanted" in words(bob.get("/"))
    assert "ann proposes to rewind the game by 1 move, to move 3." in words(bob.get("/"))
    assert "proposes" not in words(ann.get("/"))
    agree(trading, bob)
    assert "proposes" not in words(bob.get("/"))


def test_a_ruling_heads_the_board_until_one_moves(trading, mod, ann, visitor):
    ann.play(trading, "plant a1 a2")
    rewind(mod, trading, 4)

    assert ['id="ruling"' in person.page(trading).text for person in (ann, visitor)] == [True, False]
    ann.play(trading, "bid 1")
    assert 'id="ruling"' not in ann.page(trading).text


def test_a_replaced_player_is_written_to_as_you(trading, mod, ann):
    rule(mod, trading, "replace", player=ann.user.pk)

    mails = mailed()
    assert "A moderator replaced you with a bot." in mails["ann"][-1]
    assert "Only a moderator can give you the seat back." in mails["ann"][-1]
    assert "A moderator replaced ann with a bot." in mails["bob"][-1]


def test_an_annulled_game_is_nobodys_win(short_table, mod, ann, bob):
    table = play_out(short_table(ann, bob), 5, 3)
    rule(mod, table, "annul")

    for page in (ann.get("/"), ann.page(table), ann.get("/archive/")):
        assert "annulled" in words(page).lower()
    assert not any(claim in words(ann.page(table)) for claim in ("You won", "Winner"))
    assert "You came 1st" not in words(ann.get("/"))


def test_a_limit_says_when_it_ends(clock, trading, ann):
    clock.shift(timedelta(minutes=17, seconds=30))
    for _ in range(10):
        Limit.REPORTS.spend(ann.user.pk)

    answer = ann.post(f"/report/?table={trading.pk}", who="table", ground="abuse", text="Rude")

    assert "try again in 43 minutes" in words(answer)
