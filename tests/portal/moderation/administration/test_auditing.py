import re

from django.urls import resolve

from portal.accounts.first_admin import offer_link
from portal.accounts.models import User
from portal.moderation.models import Entry
from tests.portal.accounts.browsers import is_logged_in, set_up
from tests.portal.commands import manage
from tests.portal.moderation.people.acting import audited, do, letters_to

LIST = "/admin/accounts/user/"


def change(administrator, person, **fields):
    user = person.user
    fields = {"username": user.username, "email": user.email, "is_active": "on"} | fields
    answer = administrator.post(f"{LIST}{user.pk}/change/", **fields)
    user.refresh_from_db()
    return answer


def test_it_holds_accounts_and_nothing_else(boss, trading):
    assert set(resolve("/admin/").func.admin_site._registry) == {User}
    for address in ("auth/group/", "moderation/entry/", "play/table/", "sessions/session/", "r/1/1/"):
        assert boss.get(f"/admin/{address}").status_code == 404
    assert boss.get("/admin/password_change/").url == "/accounts/password/change/"


def test_being_staff_or_a_moderator_is_not_enough(mod):
    mod.prefer(is_staff=True)
    page = mod.get(LIST, follow=True)
    assert (page.status_code, "These pages are for administrators" in page.text) == (403, True)


def test_a_person_is_told_of_a_new_name_an_appointment_and_a_dismissal(trading, boss, ann, bob):
    change(boss, ann, username="anna", reason="Between us")
    for deed in ("appoint", "dismiss"):
        do(boss, deed, ann, "Between us")
    renamed, appointed, dismissed = letters_to(ann)
    assert "You were ann, and now log in and play as anna." in renamed
    assert ("made you a moderator" in appointed, "dismissed you" in dismissed) == (True, True)
    assert "Between us" not in renamed + appointed + dismissed
    assert bob.log(trading)[-1] == "A moderator renamed anna."


def test_it_appoints_no_moderator(boss, ann):
    change(boss, ann, is_moderator="on", is_staff="on", reason="Why not")
    assert (ann.user.is_moderator, ann.user.is_staff, audited()) == (False, False, [])


def test_a_change_needs_a_reason_and_is_audited_without_names(boss, ann):
    assert is_logged_in(ann)
    changes = {"username": "anna", "email": "new@example.org", "is_active": "", "is_superuser": "on"}
    assert "Give a reason" in change(boss, ann, **changes).text
    assert "Give a reason" in boss.post(f"{LIST}add/", username="dan", email="dan@example.org").text
    assert (ann.user.username, audited()) == ("ann", [])

    change(boss, ann, **changes, reason="She asked")
    entry = Entry.objects.get()
    assert (entry.person.username, entry.reason) == ("anna", "She asked")
    assert (
        entry.detail == "Changed the name. Set the address. Closed the account. Gave administrator’s rights."
    )
    assert not ann.user.logins.exists()
    boss.post(f"{LIST}add/", username="dan", email="dan@example.org", reason="A new member")
    assert audited() == [("boss", "administer")] * 2


def test_an_action_asks_for_a_reason_first(clock, boss, ann, bob):
    set_up(ann)
    for action in ("confirm_address", "turn_off_two_factor"):
        chosen = {"action": action, "_selected_action": [ann.user.pk, bob.user.pk]}
        before = Entry.objects.count()
        assert "For ann, bob." in boss.post(LIST + "?o=1", **chosen).text
        assert "Give a reason" in boss.post(LIST, **chosen, reason=" ").text
        assert Entry.objects.count() == before
        boss.post(LIST, **chosen, reason="Asked by phone")
    assert audited() == [("boss", "administer")] * 3


def test_the_site_keeps_an_administrator_and_none_is_barred(boss, ann):
    change(boss, boss, is_active="", reason="Goodbye")
    assert (boss.user.is_active, boss.user.is_superuser) == (True, True)
    do(boss, "ban", ann)
    assert "Lift that first" in change(boss, ann, is_superuser="on", reason="Promotion").text
    assert not ann.user.is_superuser


def test_its_pages_need_no_inline_script_or_style(boss, ann):
    for address in ("/admin/", LIST, f"{LIST}add/", f"{LIST}{ann.user.pk}/change/"):
        assert not re.search(r"<script(?![^>]* src=)|<style| style=| on[a-z]+=", boss.get(address).text)


def test_what_the_operator_does_is_audited_without_an_actor(clock, settings, tmp_path, ann, bob):
    settings.DATA_DIRECTORY = tmp_path
    set_up(ann)
    bob.post(offer_link())
    manage("adduser", "dan", "--email", "dan@example.org", "--moderator")
    manage("resettwofactor", "ann")
    manage("deleteuser", "ann", "--yes")
    assert audited() == [(None, "administer"), (None, "appoint"), (None, "administer"), (None, "administer")]
