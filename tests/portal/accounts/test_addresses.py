import pytest
from allauth.account.models import EmailAddress

from portal.accounts.models import User
from portal.clocks.tasks import sweep
from tests.portal.accounts.browsers import is_in_the_sites_look, is_logged_in, logging_in, signing_up
from tests.portal.mail import link_in, mail_to, recipients
from tests.portal.pages import words
from tests.portal.persons import PASSWORD, Visitor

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


def addresses_of(name):
    user = User.objects.get(username=name)
    return user.email, sorted(user.emailaddress_set.values_list("email", flat=True))


@pytest.fixture
def link(clock, mail_server, ann, mailoutbox):
    """Ann has asked to move to new@example.org, and this was sent there."""
    move(ann, "new@example.org")
    sweep()
    return link_in(mailoutbox.pop())


def test_a_reset_goes_only_to_the_present_address(link, visitor, mailoutbox):
    for email in ("new@example.org", "ANN@example.org"):
        visitor.post("/accounts/password/reset/", email=email)
    sweep()
    assert recipients(mailoutbox) == ["ann"]


def test_only_the_owner_confirms_a_change_and_may_log_in_with_the_new_address(link, bob, visitor, mailoutbox):
    for stranger in (visitor, bob):
        assert stranger.post(link).url.startswith("/accounts/login/?next=")
    assert addresses_of("ann")[0] == "ann@example.org"

    logging_in("new@example.org").post(link)

    assert addresses_of("ann") == ("new@example.org", ["new@example.org"])
    sweep()
    assert "address was changed" in mail_to("ann", mailoutbox).subject
    assert "used already" in words(visitor.post(link))


@pytest.mark.parametrize("button", ["action_remove", "action_send"])
def test_an_old_page_does_nothing_to_an_address_that_has_been_confirmed(link, ann, button):
    ann.post(link)
    assert "no longer waiting" in words(ann.post(PAGE, email="new@example.org", follow=True, **{button: ""}))
    assert addresses_of("ann") == ("new@example.org", ["new@example.org"])


def test_asking_to_move_keeps_a_present_address_that_was_never_confirmed(mail_server, ann):
    EmailAddress.objects.update(verified=False)
    move(ann, "new@example.org")
    assert addresses_of("ann") == ("ann@example.org", ["ann@example.org", "new@example.org"])


def test_a_new_password_drops_a_waiting_change(link, ann):
    new = "a new password"
    ann.post("/accounts/password/change/", oldpassword=PASSWORD, password1=new, password2=new)
    assert "used already" in words(ann.post(link))
    assert addresses_of("ann") == ("ann@example.org", ["ann@example.org"])


def test_so_does_a_reset(link, visitor, mailoutbox):
    visitor.post("/accounts/password/reset/", email="ann@example.org")
    sweep()
    form = visitor.get(link_in(mailoutbox.pop())).url
    visitor.post(form, password1="a new password", password2="a new password")
    sweep()
    assert addresses_of("ann") == ("ann@example.org", ["ann@example.org"])
    assert "password was reset" in mail_to("ann", mailoutbox).subject


def test_a_link_that_is_asked_for_too_soon_is_explained(link, clock, ann, mailoutbox):
    def again():
        return words(ann.post(PAGE, email="new@example.org", action_send="", follow=True))

    assert "after three minutes" in again()
    clock.shift(181)
    assert "on its way" in again()
    ann.post(PAGE, email="new@example.org", action_remove="")
    assert "after three minutes" in words(move(ann, "new@example.org"))
    sweep()
    assert recipients(mailoutbox) == ["new"]


def correct(visitor, name, email, password=PASSWORD):
    fields = {"username": name, "password": password, "email": email}
    return words(visitor.post("/accounts/correct-address/", follow=True, **fields))


def test_the_password_corrects_a_mistyped_sign_up(mail_server, visitor, mailoutbox):
    waiting = signing_up("dan", visitor, email="typo@example.org").url
    assert "/accounts/correct-address/" in visitor.get(waiting).text
    assert "password is wrong" in correct(visitor, "dan", "eve@example.org", password="a guess")

    correct(visitor, "dan", "Dan@example.org")

    sweep()
    assert recipients(mailoutbox) == ["dan", "typo"]
    assert "used already" in words(Visitor().post(link_in(mail_to("typo", mailoutbox))))
    Visitor().post(link_in(mail_to("dan", mailoutbox)))
    assert is_logged_in(logging_in("dan@example.org"))


def test_it_changes_no_confirmed_address_and_takes_nobody_elses(mail_server, ann, visitor):
    signing_up("dan", email="typo@example.org")
    assert "confirmed already" in correct(visitor, "ann", "new@example.org")
    assert "on its way to ann@example.org" in correct(visitor, "dan", "ann@example.org")
    assert (addresses_of("ann")[0], addresses_of("dan")[0]) == ("ann@example.org", "typo@example.org")
