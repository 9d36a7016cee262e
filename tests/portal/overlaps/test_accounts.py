from functools import partial

import pytest
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.core.exceptions import ValidationError

from portal.accounts import addresses, first_admin
from portal.accounts.creation import create_verified_user
from portal.accounts.models import User
from portal.chat import talk
from portal.moderation.desk.switches import put_up_banner
from portal.moderation.models import Entry, Exhibit, Ground, Report
from portal.moderation.reports import filing
from portal.moderation.reports.subjects import Subject
from portal.personal.deletion import delete_account
from portal.push.models import Subscription
from portal.push.subscribing import subscribe
from portal.site.refusals import Refusal
from tests.portal.history.endings import play_out
from tests.portal.push.service import Device
from tests.portal.races import overlapping

pytestmark = pytest.mark.only_on("postgresql")
WANTED = "wanted@example.org"


def test_two_people_move_to_one_address(ann, bob):
    moves = (partial(addresses.set_address, each.user, WANTED, confirmed=False) for each in (ann, bob))
    _, late = overlapping(*moves)
    assert isinstance(late, ValidationError)
    assert User.objects.get(email=WANTED) == ann.user


def test_two_accounts_are_made_with_one_address():
    _, late = overlapping(*(partial(create_verified_user, name, WANTED, None) for name in ("dan", "eve")))
    assert late.messages == [f"Another account has the address {WANTED}."]


def test_two_people_confirm_one_address(ann, bob):
    def confirming(person):
        key = EmailConfirmationHMAC(addresses.ask_to_move(person.user, WANTED)).key
        person.get("/")
        return partial(person.post, f"/accounts/confirm-email/{key}/")

    overlapping(confirming(ann), confirming(bob))
    assert EmailAddress.objects.get(email=WANTED, verified=True).user == ann.user


def test_two_people_follow_the_first_administrators_link(ann, bob):
    link = first_admin.offer_link()
    for person in (ann, bob):
        person.get("/")
    answers = overlapping(partial(ann.post, link), partial(bob.post, link), before='UPDATE "accounts_user"')
    assert [answer.status_code for answer in answers] == [302, 404]


def test_two_people_subscribe_in_one_browser(settings, ann, bob):
    settings.PUSH_HOSTS = ("https://push.invalid",)
    fields = Device("https://push.invalid").fields
    overlapping(*(partial(subscribe, each.user, **fields) for each in (ann, bob)))
    assert Subscription.objects.get().user == bob.user


def test_two_reports_in_one_microsecond(clock, ann, bob, cat):
    about_cat, about_dan = Subject(cat.user), Subject(create_verified_user("dan", WANTED, None))
    overlapping(
        partial(filing.file, ann.user, about_cat, Ground.ABUSE, "Rude"),
        partial(filing.file, bob.user, about_dan, Ground.ABUSE, "Rude"),
    )
    assert Report.objects.count() == 2


def test_a_report_does_not_keep_the_words_of_someone_who_is_leaving(short_table, ann, bob):
    table = play_out(short_table(ann, bob))
    talk.say(bob.seat(table), [], "Forget me")
    _, filed = overlapping(
        partial(delete_account, bob.user.pk),
        partial(filing.file, ann.user, Subject(bob.user, table), Ground.ABUSE, "Rude"),
    )
    assert isinstance(filed, Refusal)
    assert not Exhibit.objects.exists()


def test_a_banner_that_is_sent_twice_is_recorded_once(mod):
    _, again = overlapping(*[partial(put_up_banner, mod.user, "Back soon", None, "Upgrade")] * 2)
    assert isinstance(again, Refusal)
    assert Entry.objects.count() == 1
