"""Rewinding by the consent of all the players, and what holds for any such proposal."""

from portal.clocks.tasks import sweep
from portal.moderation.models import Entry
from portal.people.models import Tie
from portal.play.mending import cut_before
from tests.portal.clocks.waiting import DAY, miss_turns, proposal_seen_by, take_turn, wait
from tests.portal.history.looking import play_on_from
from tests.portal.moderation.people.acting import do
from tests.portal.moderation.tables.ruling import (
    WHY,
    agree,
    audited,
    cut,
    forget_mail,
    is_asked,
    mailed,
    preview,
    propose,
    propose_rewind,
    rule,
    standing,
)
from tests.portal.pages import words


def test_it_happens_when_all_have_agreed_and_is_audited(three, ann, bob, cat, visitor):
    forget_mail()
    propose_rewind(bob, three, 5)
    letters = mailed()
    assert sorted(letters) == ["ann", "cat"]
    for text in (words(cat.page(three)), *letters["cat"]):
        assert (WHY in text, "Secrets have been seen" in text) == (True, True)

    agree(three, cat, cat)
    assert (len(standing(three)), audited()) == (6, [])
    agree(three, ann)

    assert (len(standing(three)), audited()) == (5, [("bob", "rewind", True)])
    assert list(Entry.objects.values_list("action", "reason")) == [("rewind", WHY), ("propose", WHY)]
    log = words(visitor.page(three, "log/"))
    assert ("agreed to rewind" in log, WHY in log) == (True, False)


def test_one_refusal_ends_it_and_a_reason_is_needed(three, ann, bob, cat):
    assert propose_rewind(bob, three, 5, reason=" ").status_code == 422
    propose_rewind(bob, three, 5)
    number = proposal_seen_by(ann, three)
    cat.act(three, "refuse", number=number)
    ann.act(three, "agree", number=number)
    cat.act(three, "agree", number=number)
    assert (len(standing(three)), audited()) == (6, [])


def test_silence_is_no_consent_to_a_rewind(clock, a_table, ann, bob):
    table = a_table(ann, bob, move_seconds=None)
    take_turn(table, ann)
    propose_rewind(ann, table, 0)
    wait(clock, 4 * DAY)
    assert len(standing(table)) == 2


def test_a_moderator_at_the_table_is_a_player_like_any_other(clock, a_table, mod, ann):
    table = a_table(mod, ann)
    take_turn(table, ann)
    page = mod.page(table, "propose-rewind/", before=table.moves.first().version)
    assert "chose silk" not in words(page)
    propose(mod, table, "rewind", **cut(page))
    assert len(standing(table)) == 2
    agree(table, ann)
    assert (standing(table), audited()) == ([], [("mona", "rewind", True)])


def test_alone_with_bots_it_happens_at_once_and_practice_is_not_audited(finished, a_table, ann):
    for table in (a_table(ann, bots=1), play_on_from(ann, finished, move=0)):
        take_turn(table, ann)
        propose_rewind(ann, table, 0)
        assert standing(table) == []
    assert audited() == [("ann", "rewind", True)]


def test_only_someone_who_is_present_can_propose(three, ann, bob, dan):
    fields = cut(preview(bob, three, 5))
    bob.act(three, "resign")
    assert [propose(each, three, "rewind", **fields).status_code for each in (bob, dan)] == [409, 404]
    assert not is_asked(ann, three)


def test_it_falls_when_anyone_moves_even_if_that_is_undone(trading, ann, bob):
    propose_rewind(bob, trading, 3)
    number = proposal_seen_by(ann, trading)
    ann.play(trading, "bid 1")
    assert not is_asked(ann, trading)

    ann.undo(trading)
    ann.act(trading, "agree", number=number)
    assert len(standing(trading)) == 4


def test_it_falls_when_a_moderator_pauses(trading, mod, ann, bob):
    propose_rewind(bob, trading, 3)
    number = proposal_seen_by(ann, trading)
    rule(mod, trading, "pause")
    ann.act(trading, "agree", number=number)
    rule(mod, trading, "resume")
    assert (len(standing(trading)), is_asked(ann, trading)) == (4, False)


def test_it_cannot_take_back_the_own_moves_of_someone_who_is_away(clock, trading, ann, bob):
    miss_turns(clock, trading, ann, bob, 2)
    clock.move_to(ann.seat(trading).deadline)
    sweep()
    assert ann.seat(trading).absence

    refusal = propose_rewind(bob, trading, 3)
    assert (refusal.status_code, "moves by ann" in words(refusal)) == (409, True)


def test_ones_own_slip_can_be_taken_back_while_the_other_is_away(trading, mod, ann, bob):
    do(mod, "suspend", bob, length="1")
    ann.play(trading, "plant a1 a2")
    propose_rewind(ann, trading, 4)
    assert len(standing(trading)) == 4


def test_barring_the_one_who_has_not_agreed_does_not_carry_it(trading, mod, ann, bob):
    propose_rewind(bob, trading, 3)
    do(mod, "ban", ann)
    assert len(standing(trading)) == 4


def test_a_muted_players_reason_reaches_nobody(trading, mod, ann, bob):
    do(mod, "mute", bob, length="24")
    propose_rewind(bob, trading, 3, reason="You are a toad")
    seen = [ann.page(trading).text, *mailed()["ann"]]
    agree(trading, ann)

    assert len(standing(trading)) == 3
    assert "toad" not in " ".join([*seen, *ann.log(trading), Entry.objects.first().reason])


def test_nobody_peeks_at_a_card_while_the_other_is_away(trading, mod, ann, bob):
    do(mod, "suspend", bob, length="1")
    ann.play(trading, "draw")
    cut = cut_before(trading, trading.moves.last().version)

    answer = ann.act(trading, "propose-rewind", before=cut.version, stamp=cut.stamp, reason="A slip")

    assert "bob cannot agree to that while away" in words(answer)
    assert not trading.moves.filter(undone=True).exists()


def test_a_reason_stops_at_a_block_and_a_moderator_can_read_it(trading, mod, ann, bob):
    Tie.objects.create(owner=bob.user, other=ann.user, kind=Tie.Kind.BLOCK)
    ann.act(trading, "propose-replacement", player=bob.user.pk, reason="You weevil")

    assert "weevil" not in words(bob.page(trading)) + "".join(mailed()["bob"])
    assert "You weevil" in words(mod.get(f"/moderation/tables/{trading.pk}/"))


def test_what_would_be_refused_is_said_before_a_reason_is_asked_for(three, mod, ann, bob, cat):
    def all_refuse(person, why):
        pages = (
            person.page(three, "remedies/"),
            person.page(three, "propose-rewind/"),
            preview(person, three, 5),
        )
        return all(why in words(page) and "<textarea" not in page.text for page in pages)

    rule(mod, three, "pause")
    assert all_refuse(bob, "A moderator has paused this table")
    rule(mod, three, "resume")
    propose_rewind(bob, three, 5)
    assert all_refuse(cat, "First settle the proposal to rewind")
    ann.act(three, "resign")
    assert all_refuse(ann, "Come back to it first.")


def test_the_preview_says_that_an_absent_player_cannot_agree(three, mod, ann, bob):
    do(mod, "suspend", ann, length="1")
    page = preview(bob, three, 0)
    assert ("ann, who cannot agree while away" in words(page), "<textarea" in page.text) == (True, False)
