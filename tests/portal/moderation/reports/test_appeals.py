import pytest

from portal.moderation.models import Report
from portal.moderation.people import sanctions
from portal.moderation.reports.filing import appeal
from portal.site.refusals import Refusal
from tests.portal.mail import link_in, mail_to, recipients
from tests.portal.moderation.people.acting import letters_to
from tests.portal.moderation.reports.cases import address, do, exhibits, listed, resolve, said
from tests.portal.pages import words


@pytest.fixture
def ban(bob, mod):
    return sanctions.ban(mod.user, bob.user, "Threats in chat")


def is_banned(person):
    person.user.refresh_from_db()
    return person.user.is_banned


def test_upholding_an_appeal_lifts_the_sanction(ban, bob, milo, letters):
    report = appeal(bob.user, ban, "It was my brother")
    assert recipients(letters()) == ["milo"]
    assert "Threats in chat" in words(milo.get(address(report)))
    resolve(milo, report)
    assert not is_banned(bob)
    assert link_in(mail_to("bob", letters())) == "/accounts/sanctions/"


def test_whoever_imposed_it_decides_only_when_nobody_else_can(ban, bob, mod, milo):
    report = appeal(bob.user, ban, "It was my brother")
    for refused in (do(mod, report, "claim"), resolve(mod, report, "dismissed")):
        assert "You imposed this sanction" in words(refused)
    assert report.handler is None
    milo.prefer(is_moderator=False)
    resolve(mod, report, "dismissed")
    assert report.verdict == "dismissed"
    assert is_banned(bob)


def test_a_moderators_appeal_is_for_an_administrator(mod, milo, cat):
    cat.prefer(is_superuser=True)
    report = appeal(mod.user, sanctions.warn(cat.user, mod.user, "Too harsh"), "I was fair")
    assert mod.get(address(report)).status_code == 404
    assert "Only an administrator" in words(resolve(milo, report, "dismissed"))
    resolve(cat, report)
    assert report.verdict == "upheld"


def test_an_appeal_is_made_once_with_words_by_the_person_sanctioned(ban, ann, bob):
    for person, text in ((bob, " "), (bob, "x" * 2001), (ann, "Let him in")):
        with pytest.raises(Refusal):
            appeal(person.user, ban, text)
    assert appeal(bob.user, ban, "Sorry") == appeal(bob.user, ban, "Sorry") == Report.objects.get()
    with pytest.raises(Refusal, match="only once"):
        appeal(bob.user, ban, "Very sorry")


def test_a_lifted_sanction_takes_no_appeal_and_closes_an_open_one(ban, bob, mod):
    warning = sanctions.warn(mod.user, bob.user, "Mind your words")
    report = appeal(bob.user, ban, "Sorry")
    for sanction in (ban, warning):
        sanctions.lift(mod.user, sanction, "A mistake")
    with pytest.raises(Refusal, match="has been lifted"):
        appeal(bob.user, warning, "Sorry")
    report.refresh_from_db()
    assert (report.verdict, report.answer, listed(mod)) == ("upheld", "A mistake", [])
    assert "Answer: A mistake" in words(mod.get(address(report)))


def test_an_upheld_appeal_is_answered_in_one_mail(ban, bob, milo):
    report = appeal(bob.user, ban, "It was my brother")
    resolve(milo, report, answer="We believe you.")
    _, answer = letters_to(bob)
    assert "has upheld your appeal, and lifted the ban" in answer
    assert "We believe you." in answer
    assert report.entries.count() == 1


def test_an_appeal_for_a_hidden_message_is_closed_to_the_tables_players(a_table, bob, mod, milo):
    message = said(bob, a_table(bob, milo), "A joke")
    report = appeal(bob.user, sanctions.hide(mod.user, message, "Rude"), "It was a joke")
    assert exhibits(report) == ["A joke"]
    assert milo.get(address(report)).status_code == 404
    resolve(mod, report)
    message.refresh_from_db()
    assert not message.hidden
