"""Bringing back a table that a fault in the rules has paused."""

from django.utils import timezone

from portal.clocks.tasks import sweep
from portal.moderation.models import Entry
from tests.bazaar.rules import Bazaar, Choose, Trade
from tests.portal.clocks.waiting import DAY, answer_to, deadlines, proposal_seen_by, status
from tests.portal.commands import manage
from tests.portal.mail import link_in, mail_to
from tests.portal.moderation.tables.ruling import (
    agree,
    all_of,
    audited,
    cut,
    desk,
    is_asked,
    mailed,
    preview,
    propose,
    rule,
    send,
)
from tests.portal.pages import words
from tests.portal.play.test_faults import crash


def test_play_goes_on_with_a_full_clock_and_a_second_retry_is_refused(clock, broken, mod, ann):
    clock.shift(3 * DAY)
    assert [send(mod, broken, "retry").status_code for _ in range(2)] == [302, 409]
    assert deadlines(broken) == [timezone.now() + DAY, None]
    assert ann.press(broken, send="plant a1 a2").status_code == 302


def test_it_is_refused_with_advice_while_the_position_cannot_be_shown(trading, mod, ann, bob, monkeypatch):
    monkeypatch.setattr(Bazaar, "view", crash)
    ann.page(trading)
    before = all_of(trading)

    refusals = [send(mod, trading, "retry"), send(mod, trading, "rewind", **cut(preview(mod, trading, 3)))]

    assert [page.status_code for page in refusals] == [409, 409]
    assert "Rewind the game, or wait" in words(refusals[0])
    assert not [page for page in refusals if "top card" in page.text]
    assert all_of(trading) == before

    propose(ann, trading, "retry")
    assert "still fail" in answer_to(bob, trading, "agree", number=proposal_seen_by(bob, trading))
    assert (status(trading), audited()) == ("paused", [])


def test_moderators_get_a_link_that_works(clock, a_table, mod, other_mod, ann, monkeypatch, mailoutbox):
    table = a_table(ann, other_mod, private=True)
    other_mod.prefer(mail_when="never")
    monkeypatch.setattr(Choose, "play", crash)
    ann.press(table, send="choose silk tea")
    sweep()

    for moderator in (mod, other_mod):
        letter = mail_to(moderator.user.username, [each for each in mailoutbox if "fault" in each.subject])
        assert moderator.get(link_in(letter)).status_code == 200
        assert not [secret for secret in ("silk", "top card", table.seed) if secret in letter.body]
    assert link_in(mail_to("mona", mailoutbox)) == desk(table)


def test_the_command_is_audited_and_announced(broken, ann):
    manage("resumetable", broken.pk, "--show")
    manage("resumetable", broken.pk, "--reason", "Upgraded the site")

    assert audited() == [(None, "look", False), (None, "retry", False)]
    assert Entry.objects.first().reason == "Upgraded the site"
    assert "Upgraded the site" in ann.log(broken)[-1]


def test_the_players_can_agree_to_retry(broken, ann, bob):
    propose(bob, broken, "retry")
    assert broken.status == "paused"
    agree(broken, ann)
    assert (broken.status, audited()) == ("running", [("bob", "retry", True)])
    assert not [text for texts in mailed().values() for text in texts if "top card" in text]


def test_consent_for_one_fault_is_not_spent_on_the_next(broken, mod, ann, bob, monkeypatch):
    propose(bob, broken, "retry")
    rule(mod, broken, "retry")
    monkeypatch.setattr(Trade, "play", crash)
    ann.press(broken, send="bid 1")
    assert (broken.pause, is_asked(ann, broken)) == ("fault", False)
