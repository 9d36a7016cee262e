from allauth.account.models import EmailAddress

from portal.clocks.tasks import sweep
from tests.portal.accounts.browsers import is_in_the_sites_look, is_logged_in, logging_in, signing_up
from tests.portal.mail import link_in, mail_to
from tests.portal.pages import words

PAGE = "/accounts/email/"


def move(person, email):
    return person.post(PAGE, email=email, action_add="", follow=True)


def test_without_a_mail_server_the_address_changes_at_once(bob, visitor):
    signing_up("dan", visitor)
    assert "Another account" in words(move(visitor, "BOB@example.org"))
    assert "Your address is new@example.org" in words(move(visitor, "New@example.org"))
    assert is_logged_in(logging_in("new@example.org"))
    assert not is_logged_in(logging_in("dan@example.org"))


def test_with_one_it_changes_when_the_link_is_opened(mail_server, ann, mailoutbox):
    waiting = move(ann, "new@example.org")
    assert is_in_the_sites_look(waiting)
    assert "Your address is ann@example.org" in words(waiting)
    sweep()
    link = link_in(mail_to("new", mailoutbox))
    assert is_in_the_sites_look(ann.get(link))
    ann.post(link)
    assert "Your address is new@example.org" in words(ann.get(PAGE))


def test_a_change_can_be_cancelled(mail_server, ann):
    move(ann, "new@example.org")
    assert "new@example.org" not in words(
        ann.post(PAGE, email="new@example.org", action_remove="", follow=True)
    )


def test_asking_for_anothers_address_does_not_keep_them_from_signing_up(mail_server, ann):
    move(ann, "dan@example.org")
    signing_up("dan")
    assert EmailAddress.objects.get(email="dan@example.org").user.username == "dan"
