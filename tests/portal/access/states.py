"""Bringing a scene to the state in which an action would work."""

import re
from datetime import timedelta

import time_machine
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from allauth.mfa.totp.internal.auth import TOTP
from django.utils import timezone

from portal.accounts.models import User
from portal.accounts.sign_up_links import make_link
from portal.clocks import absence, proposals
from portal.clocks.models import Proposal
from portal.moderation.desk import switches
from portal.moderation.people import sanctions
from portal.moderation.reports import handling
from portal.moderation.tables import endings, looking, seats, timing
from portal.notices.unsubscribing import set_muted
from tests.portal.access.steps import send
from tests.portal.accounts.browsers import SET_UP, Phone
from tests.portal.hostile import hostile
from tests.portal.persons import PASSWORD
from tests.portal.push.service import Device

PUSH_SERVICE = "https://push.example.org"
DEVICE = Device(PUSH_SERVICE)

# ---------- Tables ----------


def not_started(scene):
    scene.table = scene.open


def outsider_invited(scene):
    scene.table = scene.inviting


def finished(scene):
    scene.table = scene.finished


def broken(scene):
    scene.table = scene.broken


def retry_proposed(scene):
    broken(scene)
    send(scene.player, f"/tables/{scene.table.pk}/propose-retry/", reason=hostile("proposal"))


def neglected(scene):
    with time_machine.travel(timezone.now() - timedelta(days=15), tick=False):
        scene.table = scene.club.table(scene.private, scene.seated, scene.rival, move_seconds=None)


def resigned(scene):
    for person in (scene.player, scene.seated):
        absence.resign(scene.table.pk, person.user)


def muted(scene):
    for person in (scene.player, scene.seated):
        set_muted(scene.table.pk, person.user, True)


def pause_proposed(scene):
    proposals.propose_pause(scene.table.pk, scene.rival.user, 3)
    scene.proposal = Proposal.objects.get(table=scene.table)


def pause_agreed(scene):
    for person in (scene.player, scene.seated, scene.rival):
        proposals.propose_pause(scene.table.pk, person.user, 3)


# ---------- Moderation ----------


def held(scene):
    timing.pause(scene.judge.user, scene.table.pk, "A quarrel.")


def rival_replaced(scene):
    seats.replace(scene.judge.user, scene.table.pk, scene.rival.user.pk, None, "Stalling.")


def annulled(scene):
    finished(scene)
    endings.annul(scene.judge.user, scene.table.pk, "Cheating.")


def moderator_looked(scene):
    looking.look(scene.moderator.user, scene.table.pk, "To check a report.")


def moderator_looked_at_fault(scene):
    broken(scene)
    moderator_looked(scene)


def message_hidden(scene):
    sanctions.hide(scene.judge.user, scene.message, "Rude.")


def player_warned(scene):
    scene.warning = sanctions.warn(scene.judge.user, scene.player.user, "Slow.")


def player_was_suspended(scene):
    scene.table.seats.filter(user=scene.player.user).update(absence="barred", bot="standard")


def claimed_by_moderator(scene):
    handling.claim(scene.moderator.user, scene.report.pk)


def clocks_stopped(scene):
    switches.stop_clocks(scene.judge.user, "An upgrade.")


# ---------- Accounts ----------


def two_factor_on(scene):
    for person in (*scene.people.values(), scene.guest):
        TOTP.activate(person.user, scene.phone.secret)
        RecoveryCodes.activate(person.user)


def without_passwords(scene):
    """Sessions hold a hash of the password, so everyone logs in anew."""
    scene.sessions = dict(scene.sessions)
    for role, person in scene.people.items():
        user = User.objects.get(pk=person.user.pk)
        user.set_unusable_password()
        user.save()
        scene.browser.cookies.clear()
        scene.browser.force_login(user)
        scene.sessions[role] = scene.browser.session.session_key


def logged_in_twice(scene):
    for person in scene.people.values():
        scene.browser.cookies.clear()
        scene.browser.force_login(person.user)


def guest_unconfirmed(scene):
    addresses = EmailAddress.objects.filter(user=scene.guest.user)
    addresses.update(verified=False)
    scene.confirmation = EmailConfirmationHMAC(addresses.get())


def link_made(scene):
    make_link(scene.player.user)
    scene.link = scene.player.user.sign_up_links.get()


def no_administrator(scene):
    User.objects.update(is_superuser=False)


# ---------- What a browser does first ----------


def gives_guests_password(scene):
    scene.browser.post("/accounts/login/", {"login": "gus", "password": PASSWORD})


def opens_reset_link(scene):
    scene.browser.get(f"/accounts/password/reset/key/{scene.reset_id}-{scene.reset_key}/")


def scans_qr_code(scene):
    if shown := re.search(r'id="secret">(\w+)', scene.browser.get(SET_UP).text):
        scene.phone = Phone(shown[1])


def subscribes(scene):
    scene.browser.post("/push/subscribe/", DEVICE.fields)
