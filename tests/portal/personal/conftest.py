from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from allauth.mfa.utils import encrypt
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import Group, Permission
from django.utils import timezone

from portal.accounts.models import Admission, SignUpLink
from portal.clocks.absence import resign
from portal.clubs.models import Event
from portal.lobby.invitations import invite
from portal.lobby.models import Hold
from portal.moderation import audit
from portal.moderation.models import Action, Report, Sanction
from portal.notices import outbox
from portal.notices.models import Slip
from portal.people.tying import befriend, block
from portal.play.models import Glimpse, OrderReport
from portal.push.models import Subscription
from portal.replies.answers import post_answer, refusal
from portal.replies.models import Receipt
from tests.portal.accounts.browsers import Phone
from tests.portal.clocks.waiting import book
from tests.portal.personal.asking import substitute
from tests.portal.persons import Person
from tests.portal.positions import play_on


@pytest.fixture
def zelda(clock, a_table, ann, bob, cat):
    """She has rows of every kind. Her tables are `finished`, `running` and `lost`; eve has blocked her."""
    zelda = Person.named("Zelda")
    zelda.prefer(time_zone="Pacific/Chatham", first_name="Zeruiah", is_moderator=True, is_staff=True)
    book(zelda, "2030-02-01", "2030-02-03")
    _play(zelda, a_table, ann, bob, cat)
    _set_up_access(zelda, ann)
    _get_post(zelda, ann)
    _meet_moderation(zelda, bob)
    befriend(zelda.user, ann.user)
    befriend(ann.user, zelda.user)
    block(zelda.user, Person.named("dan").user)
    block(Person.named("eve").user, zelda.user)
    return zelda


def _play(zelda, a_table, ann, bob, cat):
    zelda.finished, zelda.running, zelda.lost = a_table(zelda, ann), a_table(zelda, ann), a_table(zelda, bob)
    play_on(zelda.finished, 100)
    zelda.play(zelda.running, "choose silk tea")
    ann.play(zelda.running, "choose salt tea")
    zelda.act(zelda.running, "chat", text="My kettle is broken ☕")
    ann.act(zelda.running, "chat", text="Buy another")
    zelda.act(zelda.running, "notes", text="Corner the market")
    OrderReport.objects.create(seat=zelda.seat(zelda.running), version=1, fate="played", at=timezone.now())
    zelda.order(zelda.running, "order toll pay")
    resign(zelda.lost.pk, zelda.user)
    substitute(zelda.lost, 0, bob, cat)

    invite(a_table(zelda, players=3).pk, zelda.user, [cat.user], "Come along")
    asked_to = a_table(cat, players=3)
    invite(asked_to.pk, cat.user, [zelda.user])
    Hold.objects.create(table=asked_to, index=2, guest=zelda.user)
    for title in ("Winter league", "The Zelda-Cup"):
        Event.objects.create(organiser=zelda.user, name=title, description="At mine, by the kettle")


def _set_up_access(zelda, administrator):
    user = zelda.user
    zelda.api("GET", "/turns")
    address = EmailAddress.objects.create(user=user, email="z.second@example.net")
    user.groups.add(Group.objects.create(name="Stewards"))
    user.user_permissions.add(Permission.objects.first())
    Authenticator.objects.create(user=user, type="totp", data={"secret": encrypt("A" * 32), "a": "totp-key"})
    zelda.phone = Phone("A" * 32)
    SignUpLink.objects.create(maker=user, key="link-key", expires_at=timezone.now() + timedelta(days=1))
    Admission.objects.create(sponsor=user, voucher="voucher-key")
    for actor, row in ((administrator.user, user), (administrator.user, address), (user, administrator.user)):
        LogEntry.objects.log_actions(actor.pk, [row], CHANGE)


def _get_post(zelda, other):
    user, table = zelda.user, zelda.running
    slips = [
        Slip.objects.create(key=key, seat=person.seat(table), user=person.user, token="", choices=[])
        for key, person in (("reply-key", zelda), ("another", other))
    ]
    post_answer(slips[1], refusal("Zelda has that already.", f"A reply came from {user.email}."), "")
    Receipt.objects.create(fingerprint="receipt-key", user=user, outcome="done")
    for address in (user.email, "Z.Second@example.net"):
        outbox.post_letter(address, "Your password", "Hello Zelda, follow /reset-key/")
    Subscription.objects.create(
        user=user, endpoint="https://push.invalid/push-key", p256dh="p256-key", auth="auth-key"
    )
    zelda.prefer(webhook="https://hooks.invalid/her-hook")


def _meet_moderation(zelda, other):
    for actor, person in ((zelda.user, other.user), (other.user, zelda.user)):
        report = Report.objects.create(reporter=actor, person=person, handler=actor, ground="abuse")
        report.exhibits.create(author=person, text=f"By {person.username}", at=timezone.now())
        Sanction.objects.create(moderator=actor, person=person, measure="warning", reason="Too loud")
        audit.record(actor, Action.WARN, "Too loud", person=person)
    zelda.lost.caveats.create(user=zelda.user, effect="no_loss")
    Glimpse.objects.create(table=zelda.lost, user=zelda.user, until=timezone.now())
