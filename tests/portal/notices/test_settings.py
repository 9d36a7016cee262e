from datetime import timedelta

import pytest

from portal.replies.receiving import receive
from tests.portal.mail import mail_to, recipients
from tests.portal.pages import button, forms, words

PAGE = "/accounts/notices/"


def save(person, **fields):
    response = person.post(PAGE, **{"mail_when": "at_once", "digest_hour": 8, **fields})
    person.user.refresh_from_db()
    return response


def is_warned(person):
    return "could not be delivered" in words(person.get(PAGE))


def test_it_needs_a_login(visitor):
    for response in (visitor.get(PAGE), visitor.post(f"{PAGE}test/")):
        assert "login" in response.url


@pytest.mark.parametrize("fields", [{"digest_hour": 24}, {"mail_when": "weekly"}])
def test_nonsense_is_not_saved(bob, fields):
    assert save(bob, **{"mail_when": "digest", **fields}).status_code == 200
    assert (bob.user.mail_when, bob.user.digest_hour) == ("at_once", 8)


def test_a_webhook_must_be_at_one_of_the_operators_hosts(settings, bob):
    save(bob, webhook="https://ntfy.example.org/bob")
    assert bob.user.webhook == ""

    settings.WEBHOOK_HOSTS = ("https://ntfy.example.org",)
    assert "https://ntfy.example.org/" in words(save(bob, webhook="https://ntfy.example.org.invalid/bob"))
    assert bob.user.webhook == ""
    save(bob, webhook="https://ntfy.example.org/bob")
    assert bob.user.webhook == "https://ntfy.example.org/bob"


@pytest.mark.parametrize("choice", ["digest", "never"])
def test_account_mail_and_answers_come_at_once_whatever_is_chosen(stocking, bob, visitor, new_mail, choice):
    (address,) = mail_to("bob", new_mail()).reply_to
    save(bob, mail_when=choice)
    bob.act(stocking, "mute")

    visitor.post("/accounts/password/reset/", email="bob@example.org")
    receive(f"From: bob@example.org\nTo: {address}\n\nshow\n".encode())
    assert recipients(new_mail()) == ["bob", "bob"]


def test_a_muted_table_is_listed_and_can_be_unmuted(stocking, bob, cat):
    assert cat.act(stocking, "mute").status_code == 404
    bob.act(stocking, "mute")
    page = bob.get(PAGE)
    (form,) = (each for each in forms(page) if "from_settings" in each.buttons)
    assert str(stocking) in words(page)

    assert bob.post(form.action, **button(page, "from_settings")).url == PAGE
    assert not bob.seat(stocking).muted


def test_it_warns_until_a_notice_gets_through(clock, hook, ann, bob, new_mail):
    hook.status = 404
    bob.post(f"{PAGE}test/")
    assert not is_warned(bob)
    new_mail()
    assert is_warned(bob)
    assert not is_warned(ann)

    hook.status = 200
    clock.shift(timedelta(minutes=1))
    new_mail()
    assert not is_warned(bob)


def test_the_warning_outlasts_the_turn_that_could_not_be_announced(hook, trading, ann, bob, new_mail):
    hook.status = 404
    ann.play(trading, "draw")
    new_mail()
    bob.play(trading, "toll pay")
    assert is_warned(bob)


def test_there_is_no_warning_about_a_webhook_that_is_gone(hook, bob, new_mail):
    hook.status = 404
    bob.post(f"{PAGE}test/")
    new_mail()
    save(bob, webhook="")
    assert not is_warned(bob)
