from datetime import timedelta
from functools import partial

import pytest
from django.contrib.auth.base_user import AbstractBaseUser
from django.core.management import CommandError
from django.db import IntegrityError

from portal.accounts.first_admin import offer_link
from portal.accounts.models import User
from portal.accounts.naming import renamed
from tests.portal.accounts.browsers import is_logged_in, logging_in, signing_up
from tests.portal.commands import manage
from tests.portal.pages import field_value, words
from tests.portal.persons import PASSWORD, Person
from tests.portal.races import at_once


def rename(person, name):
    return person.post("/accounts/name/", username=name)


def names():
    return sorted(User.objects.values_list("username", flat=True))


@pytest.mark.parametrize(
    ("taken", "wanted"),
    [("bob", "B0b"), ("lily", "1ILy"), ("marta", "RNarta"), ("wren", "vvren"), ("vwx", "wvx")],
)
def test_a_look_alike_is_refused_with_the_name_that_it_resembles(db, taken, wanted):
    Person.named(taken)
    assert f"{wanted} looks too much like {taken}" in words(signing_up(wanted))
    assert names() == [taken]


def test_no_other_door_lets_one_in(settings, tmp_path, ann, bob, administrator, visitor):
    refusal = "looks too much like bob"
    assert refusal in words(rename(ann, "b0b"))
    for page in ("add/", f"{ann.user.pk}/change/"):
        answer = administrator.post(f"/admin/accounts/user/{page}", username="b0b", email="b@example.org")
        assert refusal in words(answer)
    with pytest.raises(CommandError, match=refusal):
        manage("adduser", "b0b", "--email", "b@example.org")
    administrator.prefer(is_superuser=False)
    settings.DATA_DIRECTORY = tmp_path
    assert refusal in words(
        visitor.post(offer_link(), username="b0b", email="b@example.org", password1=PASSWORD)
    )
    assert names() == ["ann", "bob", "cat"]

    with pytest.raises(IntegrityError):
        ann.prefer(username="b0b")


def test_a_rival_who_gets_in_while_the_password_is_hashed_keeps_the_name(db, monkeypatch):
    monkeypatch.setattr(AbstractBaseUser, "set_password", lambda *_: User.objects.create(username="bob"))
    assert "looks too much like bob" in words(signing_up("b0b"))
    assert names() == ["bob"]


def test_of_two_renames_at_once_one_succeeds(commits, ann, bob):
    assert is_logged_in(ann)
    assert is_logged_in(bob)
    answers = at_once(partial(rename, ann, "olga"), partial(rename, bob, "0lga"))
    assert sorted(answer.status_code for answer in answers) == [200, 302]


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("d\u0430n", "Character 2 (Cyrillic small letter a)"),
        ("\uff44an", "Character 1 (Fullwidth latin small letter d)"),
        ("dan\u200b", "Character 4 (Zero width space)"),
        ("Y0u", "The site uses that word"),
        ("Former player 7", "Use 2 to 24 letters"),
        ("d" * 25, "Use 2 to 24 letters"),
    ],
    ids=ascii,
)
def test_a_refusal_says_what_is_wrong_and_keeps_what_was_typed(ann, name, complaint):
    answer = rename(ann, name)
    assert complaint in words(answer)
    assert field_value(answer, "username") == name
    assert names() == ["ann"]


def test_deleted_accounts_never_clash(db):
    numbers = [*range(120), 2**63 - 1]
    User.objects.bulk_create(User(username=f"Former player {number}") for number in numbers)
    assert User.objects.count() == len(numbers)
    assert len(f"Former player {numbers[-1]}") <= User._meta.get_field("username").max_length


def test_a_new_name_shows_at_the_table_logs_in_and_frees_the_old(trading, ann, bob):
    rename(ann, "anna")
    assert "anna showed silk on salt" in words(bob.page(trading, "log/"))
    assert is_logged_in(logging_in("anna"))
    assert rename(bob, "ann").status_code == 302


def test_other_apps_hear_of_a_rename_by_its_owner_or_an_administrator(ann, administrator):
    heard = []

    def listen(user, **_):
        heard.append(user.username)

    renamed.connect(listen)
    rename(ann, "Ann")
    administrator.post(
        f"/admin/accounts/user/{ann.user.pk}/change/",
        username="anna",
        email=ann.user.email,
        is_active="on",
        reason="Asked",
    )
    renamed.disconnect(listen)
    assert heard == ["Ann", "anna"]


def test_three_changes_a_day_not_counting_refusals(clock, ann, bob):
    for name in ("bob", "ann", "ann2", "ann3", "ann4"):
        rename(ann, name)
    assert "3 changes of name in a day" in words(rename(ann, "ann5"))
    assert names() == ["ann4", "bob"]
    clock.shift(timedelta(days=1))
    assert rename(logging_in("ann4"), "ann5").status_code == 302


@pytest.mark.parametrize(
    "name",
    ["Former_player_6", "f0rmer.p1ayer6", "BOT", "b0t", "Anyone", "turnpost", "marta.", "marta_", "m-"],
)
def test_a_name_that_could_mislead_is_refused(db, name):
    assert signing_up(name).status_code == 200
    assert names() == []


@pytest.mark.parametrize("name", ["admin", "robot", "former", "jo", "mar.ta", "a" * 24])
def test_these_are_fine(db, name):
    signing_up(name)
    assert names() == [name]
