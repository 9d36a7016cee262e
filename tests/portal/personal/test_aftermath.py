"""What a deletion must also reach, what must not undo it, and deleting for somebody else."""

from functools import partial
from io import StringIO

import pytest
from allauth.account.adapter import get_adapter
from django.contrib.sessions.models import Session
from django.core.management import CommandError
from django.db import connection
from django.test.utils import CaptureQueriesContext

from portal.accounts import addresses, naming
from portal.accounts.models import User
from portal.accounts.tokens import issue_token
from portal.chat import notes, talk
from portal.clocks import vacations
from portal.clubs.models import Event
from portal.people import tying
from portal.personal.deletion import delete_account
from portal.site.refusals import NotAllowed
from tests.portal.accounts.browsers import signing_up
from tests.portal.commands import manage
from tests.portal.listening import frames_during
from tests.portal.persons import Person


def is_deleted(person):
    return User.objects.get(pk=person.user.pk).is_deleted


@pytest.mark.parametrize(
    ("name", "naming_them", "others"),
    [
        ("Zebulon", ["Zebulons cup", "teamzebulon", "ZEBULON_2030"], ["Zebra cup"]),
        ("ann", ["Anns cup", "Ann’s cup", "TeamAnn", "AnnCup", "ann2030"], ["Annual cup", "Johann cup"]),
    ],
)
def test_a_title_that_holds_my_name_is_replaced(db, name, naming_them, others):
    user = Person.named(name).user
    Event.objects.bulk_create(Event(organiser=user, name=title) for title in naming_them + others)
    delete_account(user.pk)
    assert sorted(each.name for each in Event.objects.exclude(name__startswith="Event ")) == others


def test_open_pages_drop_my_chat(commits, stocking, ann, bob):
    ann.act(stocking, "chat", text="Goodbye")
    assert {"changed": "chat"} in frames_during(partial(delete_account, ann.user.pk), stocking, bob)


def test_a_request_that_began_earlier_writes_nothing_afterwards(stocking, ann):
    stale, seat = ann.user, ann.seat(stocking)
    seat.user = stale
    delete_account(stale.pk)
    emptied = User.objects.values().get(pk=stale.pk)

    for write in (
        partial(naming.rename, stale, "anna"),
        partial(talk.say, seat, [], "Still here"),
        partial(notes.keep_notes, seat, "A note", None),
        partial(addresses.ask_to_move, stale, "new@example.org"),
        partial(issue_token, stale),
    ):
        with pytest.raises(NotAllowed):
            write()
    stale.time_zone = "Pacific/Chatham"
    stale.save_unless_closed(["time_zone"])
    get_adapter().set_password(stale, "a new password")

    assert User.objects.values().get(pk=stale.pk) == emptied


def test_tables_are_locked_before_accounts(stocking, ann, bob):
    for change in (
        partial(naming.rename, ann.user, "anna"),
        partial(tying.block, ann.user, bob.user),
        partial(vacations.end, ann.user),
    ):
        with CaptureQueriesContext(connection) as queries:
            change()
        assert next(each["sql"] for each in queries if "SELECT" in each["sql"]).startswith(
            'SELECT "play_table"'
        )


def test_the_operator_is_asked_before_deleting_even_a_closed_account(monkeypatch, ann):
    ann.prefer(is_active=False)
    for typed in ("", "no\n"):
        monkeypatch.setattr("sys.stdin", StringIO(typed))
        with pytest.raises(CommandError, match="Nothing was deleted"):
            manage("deleteuser", "ann")
    assert not is_deleted(ann)

    monkeypatch.setattr("sys.stdin", StringIO("yes\n"))
    manage("deleteuser", "ANN")
    assert is_deleted(ann)


def test_the_operator_cannot_delete_nobody_or_the_last_administrator(ann):
    ann.prefer(is_superuser=True)
    for name, why in (("ann", "only administrator"), ("zed", "Nobody here"), ("\udc80", "Nobody here")):
        with pytest.raises(CommandError, match=why):
            manage("deleteuser", name, "--yes")


def test_an_unfinished_sign_up_is_deleted_with_its_session(commits, settings):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    signing_up("dan")
    assert Session.objects.exists()
    manage("deleteuser", "dan", "--yes")
    assert not Session.objects.exists()
