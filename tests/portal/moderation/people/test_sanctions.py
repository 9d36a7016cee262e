from datetime import timedelta

import pytest
from django.utils import timezone

from portal.moderation.models import Entry, Report, Sanction
from portal.moderation.people import sanctions
from portal.site.refusals import NotAllowed
from tests.portal.moderation.people.acting import (
    OWN_PAGE,
    audited,
    do,
    letters_to,
    lift,
    log_in_again,
    page_of,
)
from tests.portal.pages import words
from tests.portal.personal.asking import delete
from tests.portal.persons import Person

FIELDS = {"length": "24", "name": "player7"}
DEEDS = ["warn", "mute", "suspend", "ban", "rename"]
MARKUP = "<b>Rude</b> & worse"


@pytest.mark.parametrize("deed", DEEDS)
def test_each_needs_a_reason_is_audited_told_and_lifted(mod, ann, deed):
    ann.prefer(mail_when="never")
    assert "Give a reason" in words(do(mod, deed, ann, " \u200b", **FIELDS))
    assert not (Sanction.objects.exists())
    assert not (audited())

    do(mod, deed, ann, MARKUP, **FIELDS)
    log_in_again(ann)
    assert MARKUP in letters_to(ann)[-1]
    assert "&lt;b&gt;Rude" in ann.get(OWN_PAGE).text
    assert "mona" not in ann.get(OWN_PAGE).text + letters_to(ann)[-1]

    assert "Give a reason" in words(lift(mod, ann, reason=""))
    lift(mod, ann)
    assert (ann.user.username, ann.user.is_muted, ann.user.is_barred) == ("ann", False, False)
    assert "It was a mistake" in letters_to(ann)[-1]
    assert "It was a mistake" in words(ann.get(OWN_PAGE))
    assert "lifted already" in words(lift(mod, ann))
    assert audited() == [("mona", deed), ("mona", "lift")]


def test_a_warning_heads_every_page_until_it_is_read(mod, ann):
    do(mod, "warn", ann)
    assert "about your conduct" in words(ann.get("/"))
    assert "about your conduct" in words(ann.get("/accounts/"))
    ann.get(OWN_PAGE)
    assert "about your conduct" not in words(ann.get("/"))


@pytest.mark.parametrize(("deed", "field"), [("mute", "muted_until"), ("suspend", "suspended_until")])
def test_of_those_that_overlap_the_last_to_end_counts(clock, mod, ann, deed, field):
    do(mod, deed, ann, length="72")
    longer = ann.user.sanctions.get()
    do(mod, deed, ann, length="24")
    assert getattr(ann.user, field) == timezone.now() + timedelta(days=3)
    lift(mod, ann, longer)
    assert getattr(ann.user, field) == timezone.now() + timedelta(days=1)
    clock.shift(timedelta(days=1))
    assert not (ann.user.is_muted)
    assert not (ann.user.is_barred)


def test_a_suspension_outlasts_a_lifted_ban(mod, ann):
    do(mod, "suspend", ann, length="24")
    do(mod, "ban", ann)
    lift(mod, ann)
    assert (ann.user.is_banned, ann.user.is_barred) == (False, True)
    assert "suspended until" in letters_to(ann)[-1]


@pytest.mark.parametrize("deed", DEEDS)
def test_a_form_that_is_sent_twice_acts_once_and_keeps_its_text(mod, ann, deed):
    do(mod, deed, ann, **FIELDS)
    again = do(mod, deed, ann, **FIELDS)
    assert again.status_code in (409, 422)
    assert "For being rude</textarea>" in again.text
    assert Sanction.objects.count() == 1


def test_bad_input_is_refused(mod, ann, bob):
    for length in ("", "0", "-24", "9" * 30, "٢٤", "\x00"):
        assert do(mod, "mute", ann, length=length).status_code == 422
    for name in ("", "b0b", "Former player 9", "a\x00b", "x" * 5000):
        assert do(mod, "rename", ann, name=name).status_code == 422
    assert do(mod, "warn", ann, "x" * 1001).status_code == 422
    do(mod, "warn", bob)
    for deed in ("", "flog", "lift-", "lift-" + "9" * 30, f"lift-{bob.user.sanctions.get().pk}"):
        assert do(mod, deed, ann).status_code == 404
    assert mod.get(f"/moderation/people/{'9' * 30}/").status_code == 404
    assert not ann.user.sanctions.exists()


def test_who_may_sanction_whom(mod, boss, ann):
    other, chief = Person.named("max", moderator=True), Person.named("chief")
    chief.prefer(is_superuser=True)
    for actor, person in ((mod, mod), (boss, boss), (mod, other), (mod, boss)):
        assert do(actor, "warn", person).status_code == 403
    for deed in ("suspend", "ban"):
        assert do(boss, deed, chief, length="24").status_code == 403
    assert do(ann, "warn", mod).status_code == 404
    assert not Sanction.objects.exists()

    do(boss, "mute", mod, length="24")
    assert lift(mod, mod).status_code == lift(other, mod).status_code == 403
    assert mod.user.is_muted


def test_a_moderator_who_was_dismissed_in_mid_request_cannot_act(mod, boss, ann):
    as_read_earlier = type(mod.user).objects.get(pk=mod.user.pk)
    do(boss, "dismiss", mod)
    with pytest.raises(NotAllowed):
        sanctions.ban(as_read_earlier, ann.user, "Revenge")


def test_only_an_administrator_appoints_and_dismisses(mod, boss, ann):
    assert do(mod, "appoint", ann).status_code == 403
    assert do(boss, "appoint", ann, "").status_code == 422
    assert not ann.user.is_moderator
    do(boss, "appoint", ann)
    assert do(mod, "dismiss", ann).status_code == 403
    assert ann.user.is_moderator

    claimed = Report.objects.create(reporter=mod.user, ground="fault", handler=ann.user)
    do(boss, "dismiss", ann)
    claimed.refresh_from_db()
    assert (ann.user.is_moderator, claimed.handler) == (False, None)
    assert audited() == [("boss", "appoint"), ("boss", "dismiss")]


def test_an_appeal_is_made_once_and_its_answer_is_shown(mod, ann, bob):
    do(mod, "ban", ann)
    log_in_again(ann)
    address = f"{OWN_PAGE}?deed=appeal-{ann.user.sanctions.get().pk}"
    assert bob.post(address, text="Free ann").status_code == 404
    assert ann.post(address, text=" ").status_code == 422
    ann.post(address, text="It was my brother")
    assert "Or my cat</textarea>" in ann.post(address, text="Or my cat").text
    assert Report.objects.get().text == "It was my brother"

    Report.objects.update(resolved_at=timezone.now(), verdict="dismissed", answer="Log out next time")
    assert "Log out next time" in words(ann.get(OWN_PAGE))


def test_the_page_shows_an_address_only_to_an_administrator_and_no_closed_report(
    a_table, mod, boss, ann, bob
):
    shared, apart = a_table(ann, mod), a_table(ann, bob, private=True)
    for table, text in ((shared, "Stalls against mona"), (apart, "Stalls against bob")):
        Report.objects.create(reporter=bob.user, person=ann.user, table=table, ground="stalling", text=text)
    page = mod.get(page_of(ann)).text
    assert f"/moderation/tables/{apart.pk}/" in page
    assert "Stalls against bob" in page
    assert "Stalls against mona" not in page
    assert "ann@example.org" not in page
    assert "ann@example.org" in boss.get(page_of(ann)).text


def test_a_banned_person_can_delete_the_account_and_the_audit_log_stays(trading, mod, ann):
    do(mod, "rename", ann, name="player7")
    do(mod, "ban", ann)
    log_in_again(ann)
    delete(ann)
    assert not Sanction.objects.exists()
    assert list(Entry.objects.values_list("action", "detail")) == [("ban", ""), ("rename", "")]
    assert "has been deleted" in words(mod.get(page_of(ann)))
    assert do(mod, "warn", ann).status_code == 403
