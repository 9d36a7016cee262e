import pytest

from portal.clocks.absence import resign
from portal.lobby import seating
from portal.moderation import audit
from portal.moderation.models import Report
from portal.moderation.reports import handling
from portal.notices.models import Notice
from portal.site.refusals import NotAllowed
from tests.portal.moderation.reports.cases import OWN, QUEUE, address, do, listed, reported, resolve, said
from tests.portal.pages import words
from tests.portal.personal.asking import download, substitute


def assert_closed(report, moderator):
    assert moderator.get(QUEUE).context["counts"] == {"open": 0, "mine": 0, "resolved": 0}
    assert moderator.get(address(report)).status_code == 404
    assert do(moderator, report, "note", reason="Let me in").status_code == 404
    assert not audit.readable_by(moderator.user).filter(report=report).exists()
    with pytest.raises(NotAllowed):
        handling.claim(moderator.user, report.pk)


def test_a_moderator_never_meets_a_report_about_themselves_or_their_table(a_table, ann, bob, mod, milo):
    for about in ({"player": "mona"}, {"table": a_table(ann, bob, mod).pk, "who": bob.user.pk}):
        report = reported(ann, **about)
        do(milo, report, "claim")
        assert_closed(report, mod)


def test_nor_one_that_quotes_them_at_a_table_which_they_left(a_table, ann, mod):
    table = a_table(ann, mod, players=3)
    said(mod, table, "You lot are hopeless")
    seating.leave(table.pk, mod.user)
    assert_closed(reported(ann, table=table.pk), mod)


def test_taking_a_seat_closes_the_tables_reports_and_releases_the_claim(stocking, ann, bob, mod, milo):
    report = reported(ann, table=stocking.pk)
    do(mod, report, "claim")
    resign(stocking.pk, bob.user)
    substitute(stocking, 1, ann, mod)
    assert_closed(report, mod)
    assert report.handler is None
    assert "They took a seat at the table" in words(milo.get(address(report)))


def test_a_report_without_a_table_is_open_to_an_opponent_who_is_warned(a_table, ann, bob, mod):
    closed = reported(ann, "At the table", table=a_table(ann, bob, mod).pk, who=bob.user.pk)
    report = reported(ann, player="bob")
    page = mod.get(address(report))
    assert "You are in a game with bob" in words(page)
    assert address(closed) not in page.text
    assert listed(mod, person=bob.user.pk) == [report]


def test_ids_do_not_show_how_many_reports_lie_between(ann, bob, cat):
    first, second = reported(ann, player="bob"), reported(ann, player="cat")
    assert second.pk > first.pk + 1


def test_a_moderators_own_report_is_for_another_if_there_is_one(bob, mod, milo):
    report = reported(mod, player="bob")
    assert "You made this report" in words(resolve(mod, report))
    milo.prefer(is_moderator=False)
    resolve(mod, report)
    assert report.verdict == "upheld"


def test_nothing_reaches_the_subject(stocking, ann, bob, mod):
    before = (stocking.version, bob.log(stocking), Notice.objects.filter(route=bob.user.email).count())
    report = reported(ann, "A grudge", message=said(bob, stocking, "Rude").pk)
    resolve(mod, report, answer="A verdict")
    stocking.refresh_from_db()
    assert (
        stocking.version,
        bob.log(stocking),
        Notice.objects.filter(route=bob.user.email).count(),
    ) == before
    for text in (bob.get(OWN).text, *download(bob).values()):
        assert "A grudge" not in text
        assert "A verdict" not in text


def test_only_moderators_reach_the_queue(ann, bob, visitor):
    report = reported(ann, player="bob")
    for page in (QUEUE, address(report)):
        assert ann.get(page).status_code == 404
        assert "login" in visitor.get(page).url
    with pytest.raises(NotAllowed):
        handling.claim(ann.user, report.pk)
    assert Report.objects.get().handler is None
