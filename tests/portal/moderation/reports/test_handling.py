from datetime import timedelta
from functools import partial

from django.db import connection
from django.test.utils import CaptureQueriesContext

from portal.moderation.models import Entry, Report, Verdict
from portal.moderation.reports import handling
from portal.site.refusals import Refusal
from tests.portal.mail import link_in, mail_to
from tests.portal.moderation.reports.cases import OWN, QUEUE, address, do, listed, reported, resolve, said
from tests.portal.pages import words
from tests.portal.races import at_once


def test_the_queue_has_the_oldest_first_and_can_be_narrowed(stocking, ann, bob, cat, mod):
    first = reported(ann, ground="stalling", table=stocking.pk, who=bob.user.pk)
    second, third = reported(bob, player="cat"), reported(cat, player="bob")
    assert listed(mod) == [first, second, third]
    assert listed(mod, ground="abuse") == [second, third]
    assert listed(mod, person=bob.user.pk) == listed(mod, name="@BOB") == [first, third]
    assert listed(mod, table=stocking.pk) == [first]
    for odd in ({"table": "9" * 30}, {"table": "x"}, {"ground": "x"}, {"name": "\0"}, {"name": "nobody"}):
        assert listed(mod, **odd) == []
    do(mod, second, "claim")
    resolve(mod, third)
    assert [listed(mod, show=each) for each in ("open", "mine", "resolved")] == [
        [first, second],
        [second],
        [third],
    ]


def test_lists_take_no_more_queries_as_they_grow(stocking, ann, bob, mod):
    def queries():
        about = {"person": bob.user, "table": stocking, "handler": mod.user}
        report = Report.objects.create(reporter=ann.user, ground="abuse", **about)
        with CaptureQueriesContext(connection) as made:
            assert {mod.get(QUEUE).status_code, ann.get(OWN).status_code} == {200}
            assert mod.get(address(report)).status_code == 200
        return len(made)

    queries()
    assert queries() == queries()


def test_the_page_shows_the_table_then_and_now_and_no_secret(trading, clock, ann, bob, mod):
    message = said(ann, trading, "I shall never move")
    clock.shift(timedelta(hours=5))
    report = reported(bob, ground="stalling", message=message.pk)
    ann.play(trading, "draw")
    page = mod.get(address(report))
    assert "Waiting for ann since 7 Jan, 12:00 (5 hours)" in words(page).partition(" Now ")[0]
    assert "Waiting for bob since 7 Jan, 17:00" in words(page).partition(" Now ")[2]
    assert list(page.context["lines"]) == list(trading.log.filter(audience=None, version__lte=report.version))
    for link in (f"messages/{message.pk}", f"people/{ann.user.pk}", f"tables/{trading.pk}"):
        assert f'href="/moderation/{link}/"' in page.text


def test_a_report_is_claimed_noted_and_answered(stocking, ann, bob, mod, letters):
    report = reported(ann, table=stocking.pk, who=bob.user.pk)
    for _ in range(2):
        do(mod, report, "claim")
    for _ in range(2):
        do(mod, report, "note", reason="Third time this month")
    assert "A moderator is looking into it" in words(ann.get(OWN))
    resolve(mod, report, answer="He & I had a <b>word</b>.")

    letter, own = mail_to("ann", letters()), ann.get(OWN)
    assert link_in(letter) == OWN
    for text in (letter.body, words(own)):
        assert "He & I had a <b>word</b>." in text
        assert "mona" not in text
        assert "Third time" not in text
    trail = Entry.objects.order_by("pk").values_list("action", "actor", "person", "report")
    assert list(trail) == [
        (each, mod.user.pk, bob.user.pk, report.pk) for each in ("claim", "note", "resolve")
    ]


def test_anothers_claim_must_be_taken_over_with_a_reason(ann, bob, mod, milo):
    report = reported(ann, player="bob")
    do(mod, report, "claim")
    for deed in ("claim", "release", "resolve"):
        refused = do(milo, report, deed, verdict="upheld", reason="My long words")
        assert (refused.status_code, "mona has claimed this" in words(refused)) == (409, True)
        assert deed == "claim" or "My long words" in refused.text
    assert "Give a reason first" in words(do(milo, report, "take-over", reason=" "))
    assert report.handler == mod.user
    do(milo, report, "take-over", reason="Mona is away")
    assert report.handler == milo.user
    do(milo, report, "release", reason="So am I")
    assert report.handler is None


def test_a_claim_lapses_with_its_holders_powers(ann, bob, mod, milo):
    report = reported(ann, player="bob")
    do(mod, report, "claim")
    mod.prefer(is_moderator=False)
    do(milo, report, "claim")
    assert report.handler == milo.user


def test_a_verdict_needs_an_answer_and_is_final(ann, bob, mod):
    report = reported(ann, player="bob")
    assert "Give a reason first" in words(resolve(mod, report, answer=""))
    assert "Choose a verdict" in words(resolve(mod, report, verdict="maybe"))
    assert do(mod, report, "burn").status_code == 404
    resolve(mod, report, "dismissed")
    assert "resolved already" in words(resolve(mod, report, "upheld"))
    assert report.verdict == "dismissed"
    assert reported(ann, player="bob") != report


def test_of_two_moderators_at_once_one_claims_and_one_resolves(commits, ann, bob, mod, milo):
    claimed, resolved = reported(ann, player="bob"), reported(bob, player="ann")
    both = (mod.user, milo.user)
    claims = at_once(*(partial(handling.claim, each, claimed.pk) for each in both))
    verdicts = at_once(
        *(partial(handling.resolve, each, resolved.pk, Verdict.UPHELD, "Yes") for each in both)
    )
    for outcomes in (claims, verdicts):
        assert sorted(isinstance(each, Refusal) for each in outcomes) == [False, True]
    assert Entry.objects.count() == 2


def test_markup_stays_text(stocking, ann, bob, mod):
    markup = "<script>alert(1)</script>"
    message = said(bob, stocking, markup)
    form = ann.get("/report/", message=message.pk)
    report = reported(ann, markup, message=message.pk)
    queue = mod.get(QUEUE)
    resolve(mod, report, answer=markup)
    for page in (form, queue, ann.get(OWN), mod.get(address(report))):
        assert markup not in page.text
        assert markup in words(page)
