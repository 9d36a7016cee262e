import re
from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.core.management import CommandError

from portal.clocks.tasks import sweep
from tests.portal.accounts.browsers import (
    SET_UP,
    is_in_the_sites_look,
    is_logged_in,
    logging_in,
    set_up,
    signing_up,
)
from tests.portal.commands import manage
from tests.portal.mail import link_in
from tests.portal.pages import words
from tests.portal.persons import PASSWORD

ASK = "/accounts/2fa/authenticate/"


@pytest.fixture
def phone(clock, ann):
    return set_up(ann)


def gets_in_with(code):
    visitor = logging_in("ann")
    assert not is_logged_in(visitor)
    visitor.post(ASK, code=code)
    return is_logged_in(visitor)


def test_the_qr_code_is_drawn_in_the_page(ann):
    page = ann.get(SET_UP)
    assert is_in_the_sites_look(page)
    assert re.search(r'class="qr"[^>]*><svg[^>]*><path ', page.text)


def test_its_other_pages_are_in_the_sites_look(ann, phone):
    for page in ("", "totp/deactivate/", "recovery-codes/", "recovery-codes/generate/", "reauthenticate/"):
        assert is_in_the_sites_look(ann.get(f"/accounts/2fa/{page}")), page
    assert is_in_the_sites_look(logging_in("ann").get(ASK))


def test_a_code_works_once_with_a_space_and_from_a_slow_phone(phone):
    code = phone.code(seconds_slow=30)
    assert gets_in_with(f"{code[:3]} {code[3:]}")
    assert not gets_in_with(code)
    assert not gets_in_with(phone.code(seconds_slow=60))


@pytest.mark.parametrize("fields", [{}, {"credential": "{}"}, {"code": "١٢٣٤٥٦"}, {"code": "\0"}], ids=ascii)
def test_nonsense_asks_again(phone, fields):
    assert "Enter your code" in words(logging_in("ann").post(ASK, follow=True, **fields))


def test_guessing_codes_is_stopped(phone):
    for _ in range(5):
        gets_in_with("guess")
    assert not gets_in_with(phone.code())


def test_each_of_ten_recovery_codes_works_once(ann, phone):
    codes = ann.get("/accounts/2fa/recovery-codes/download/").text.split()
    assert len(codes) == 10
    assert gets_in_with(codes[0])
    assert not gets_in_with(codes[0])
    assert "9 recovery codes left" in words(ann.get("/accounts/2fa/"))


def test_setting_up_twice_shows_the_recovery_codes(ann, phone):
    assert ann.post(SET_UP, code=phone.code()).url == "/accounts/2fa/recovery-codes/"


def test_a_password_reset_is_no_way_round(phone, visitor, mailoutbox):
    visitor.post("/accounts/password/reset/", email="ann@example.org")
    sweep()
    form = visitor.get(link_in(mailoutbox[0]), follow=True).request["PATH_INFO"]
    visitor.post(form, password1="needle and thread", password2="needle and thread")
    assert not is_logged_in(visitor)
    assert visitor.post("/accounts/login/", login="ann", password="needle and thread").url == ASK


def test_nor_is_confirming_an_address(phone, mail_server, mailoutbox):
    EmailAddress.objects.update(verified=False)
    visitor = logging_in("ann")
    sweep()
    assert visitor.post(link_in(mailoutbox[0])).url == ASK
    assert not is_logged_in(visitor)


def test_nor_is_the_admins_form_even_for_staff(ann, phone, administrator):
    ann.prefer(is_staff=True)
    assert administrator.post("/admin/login/", username="ann", password=PASSWORD).status_code == 405
    assert administrator.get("/admin/mfa/authenticator/").status_code == 404


def test_it_needs_no_mail_server(visitor):
    signing_up("dan", visitor)
    set_up(visitor)
    assert not is_logged_in(logging_in("dan"))


def test_turning_it_off_takes_a_recent_login(clock, ann, phone):
    clock.shift(timedelta(minutes=10))
    asking = ann.post("/accounts/2fa/totp/deactivate/").url
    assert not is_logged_in(logging_in("ann"))
    ann.post(asking, password=PASSWORD)
    assert is_logged_in(logging_in("ann"))


def test_the_database_alone_makes_no_codes(settings, ann, phone):
    assert phone.secret not in str([*Authenticator.objects.values(), *ann.browser.session.items()])
    settings.SECRET_KEY = "another"
    assert "key has changed" in words(logging_in("ann").post(ASK, code=phone.code()))


def test_the_operator_turns_it_off_by_command(phone):
    manage("resettwofactor", "ANN")
    assert is_logged_in(logging_in("ann"))
    for name, complaint in (("ann", "does not use"), ("zed", "Nobody"), ("\udce4", "Nobody")):
        with pytest.raises(CommandError, match=complaint):
            manage("resettwofactor", name)


def test_or_in_the_admin(ann, phone, administrator):
    administrator.post(
        "/admin/accounts/user/", action="turn_off_two_factor", _selected_action=ann.user.pk, reason="Lost"
    )
    assert is_logged_in(logging_in("ann"))


def test_the_key_outlasts_a_reload_but_not_its_use(clock, ann):
    def shown():
        return re.search(r'id="secret">(\w+)', ann.get(SET_UP).text)[1]

    first = shown()
    assert set_up(ann).secret == first
    ann.post("/accounts/2fa/totp/deactivate/")
    assert shown() != first


def test_an_old_page_says_that_it_is_off_already(ann, phone):
    ann.post("/accounts/2fa/totp/deactivate/")
    for page in ("totp/deactivate/", "recovery-codes/", "recovery-codes/generate/"):
        assert "Two-factor login is off." in words(ann.post(f"/accounts/2fa/{page}", follow=True))


def test_the_owner_is_told_whoever_turns_it_off(ann, phone, mailoutbox):
    ann.post("/accounts/2fa/totp/deactivate/")
    set_up(ann)
    manage("resettwofactor", "ann")
    sweep()
    assert [each.subject for each in mailoutbox].count("[Turnpost] Two-factor login was turned off") == 2


def test_deleting_the_account_takes_a_code_too(ann, phone):
    def is_deleted_by(**fields):
        ann.post("/accounts/delete/", **fields)
        ann.user.refresh_from_db()
        return ann.user.is_deleted

    assert not is_deleted_by(proof=PASSWORD)
    assert not is_deleted_by(proof=PASSWORD, code=phone.code(seconds_slow=600))
    assert not is_deleted_by(proof="a guess", code=phone.code())
    assert is_deleted_by(proof=PASSWORD, code=phone.code())
