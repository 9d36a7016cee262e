from portal.accounts.models import User
from portal.clocks.tasks import sweep
from tests.portal.accounts.browsers import is_logged_in, logging_in, signing_up
from tests.portal.mail import mail_to
from tests.portal.persons import PASSWORD


def change_page(person):
    return f"/admin/accounts/user/{person.user.pk}/change/"


def test_an_administrator_finds_a_user_and_makes_them_another(administrator, ann):
    assert change_page(ann) in administrator.get("/admin/accounts/user/", q="ann").text
    assert ann.user.password not in administrator.get(change_page(ann)).text

    administrator.post(
        change_page(ann),
        username="ann",
        email=ann.user.email,
        is_active="on",
        is_superuser="on",
        reason="Elected",
    )

    ann.user.refresh_from_db()
    assert ann.user.is_superuser


def test_a_name_cannot_be_changed_to_one_that_is_taken(administrator, ann, bob):
    answer = administrator.post(change_page(ann), username="BOB", email=ann.user.email, reason="Asked")
    assert "is taken" in answer.text
    ann.user.refresh_from_db()
    assert ann.user.username == "ann"


def test_accounts_are_not_deleted_here(administrator, ann):
    assert administrator.get(f"/admin/accounts/user/{ann.user.pk}/delete/").status_code == 403


def test_an_account_is_made_here_even_when_sign_up_is_closed(settings, administrator):
    settings.SIGNUP, settings.ACCOUNT_EMAIL_VERIFICATION = "closed", "mandatory"
    add = "/admin/accounts/user/add/"
    assert "Another account" in administrator.post(add, username="dan", email="CAT@example.org").text
    administrator.post(add, username="dan", email="dan@example.org", first_password=PASSWORD, reason="New")
    assert is_logged_in(logging_in("dan"))


def test_a_deleted_account_cannot_be_opened_again(administrator, ann):
    ann.prefer(username=ann.user.former_name, is_active=False)
    assert administrator.get(change_page(ann)).status_code == 200
    assert administrator.post(change_page(ann), username="ann", is_active="on").status_code == 403


def test_others_are_kept_out(ann, visitor):
    ann.prefer(is_moderator=True)
    assert ann.get("/admin/accounts/user/", follow=True).status_code == 403
    assert visitor.get("/admin/", follow=True).request["PATH_INFO"] == "/accounts/login/"


def test_the_admins_own_login_form_is_no_way_round_the_rate_limits(administrator, visitor):
    answer = visitor.post("/admin/login/", username="cat", password=PASSWORD)
    assert answer.url.startswith("/accounts/login/")


def test_an_administrator_sets_an_address_and_the_old_one_is_told(
    mail_server, administrator, ann, mailoutbox
):
    def set_to(email):
        return administrator.post(
            change_page(ann), username="ann", email=email, is_active="on", reason="Lost"
        )

    assert "Another account" in set_to("CAT@example.org").text
    set_to("New@example.org")

    assert User.objects.get(username="ann").email == "new@example.org"
    assert is_logged_in(logging_in("new@example.org"))
    assert not is_logged_in(logging_in("ann@example.org"))
    sweep()
    assert "address was changed" in mail_to("ann", mailoutbox).subject


def test_an_administrator_confirms_an_address_that_mail_does_not_reach(mail_server, administrator):
    signing_up("dan")
    dan = User.objects.get(username="dan")
    administrator.post(
        "/admin/accounts/user/", action="confirm_address", _selected_action=dan.pk, reason="Met him"
    )
    assert is_logged_in(logging_in("dan"))


def test_the_old_address_is_told_even_if_it_was_never_confirmed(mail_server, administrator, ann, mailoutbox):
    """Nobody confirms an address while a site has no mail server."""
    ann.user.emailaddress_set.update(verified=False)
    administrator.post(change_page(ann), username="ann", email="new@example.org", is_active="on", reason="?")
    sweep()
    assert "changed by an administrator" in mail_to("ann", mailoutbox).body
