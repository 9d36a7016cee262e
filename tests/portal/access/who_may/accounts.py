"""Accounts: ours and django-allauth's. Each acts on their own, unless the address names the player's."""

from tests.portal.access import states
from tests.portal.access.roles import ALL_BUT_BANNED, BANNED, EVERYONE, LOGGED_OUT, MEMBERS, NOBODY, PLAYER
from tests.portal.access.states import two_factor_on
from tests.portal.access.visits import SESSIONS, get, post
from tests.portal.persons import PASSWORD

LOGGED_IN = MEMBERS | BANNED
NEWCOMER = {"username": "newt", "email": "newt@example.org", "password1": PASSWORD}
NEW_PASSWORD = {"password1": "heddle and reed", "password2": "heddle and reed"}
CODE = {"code": "{code}"}

BY_INVITATION = {"settings": {"SIGNUP": "invitation"}}
WITH_PUSH = {"settings": {"PUSH_HOSTS": (states.PUSH_SERVICE,)}}
UNCONFIRMED = {"given": states.guest_unconfirmed, "settings": {"HAS_MAIL_SERVER": True}}
CONFIRMING = {"given": states.guest_unconfirmed, "parts": {"key": "{confirmation.key}"}}
HALF_LOGGED_IN = {"given": two_factor_on, "first": states.gives_guests_password}
RESETTING = {"parts": {"uidb36": "{reset_id}", "key": "set-password"}}
NEW_SITE = {"given": states.no_administrator, "parts": {"key": "{first_admin_key}"}}
UNSUBSCRIBING = {"parts": {"key": "{unsubscribe_key}"}}
GUESSED = {"parts": {"key": "2-0.guess"}}


def form(may, fields=(), idle=NOBODY, **details):
    """A page and its form, for the same people."""
    return [get(may, **details), post(may, fields, idle=idle, **details)]


ROUTES = {
    # Getting in and out
    "/accounts/signup/": [
        *form(LOGGED_OUT, NEWCOMER, idle=MEMBERS),
        post(NOBODY, NEWCOMER, idle=MEMBERS, **BY_INVITATION),
    ],
    "/accounts/welcome/<key>/": [
        get(
            LOGGED_OUT,
            given=states.link_made,
            parts={"key": "{link.key}"},
            leads_to="/accounts/signup/",
            **BY_INVITATION,
        )
    ],
    "/accounts/first-admin/<key>/": [*form(ALL_BUT_BANNED, NEWCOMER, **NEW_SITE), post(NOBODY, **GUESSED)],
    "/accounts/login/": form(LOGGED_OUT, {"login": "gus", "password": PASSWORD}, idle=LOGGED_IN),
    "/accounts/logout/": [get(LOGGED_IN), post(LOGGED_IN, idle=LOGGED_OUT, stores=SESSIONS)],
    "/accounts/inactive/": [get(ALL_BUT_BANNED)],
    "/accounts/reauthenticate/": [get(LOGGED_IN), post(LOGGED_IN, {"password": PASSWORD}, stores=SESSIONS)],
    # Codes by mail are not on offer.
    "/accounts/login/code/confirm/": form(NOBODY, CODE, idle=MEMBERS),
    "/accounts/reauthenticate/code/": form(NOBODY),
    "/accounts/reauthenticate/code/confirm/": form(NOBODY, CODE),
    # Addresses and passwords
    "/accounts/email/": form(MEMBERS, {"email": "new@example.org", "action_add": ""}),
    "/accounts/confirm-email/": [get(EVERYONE)],
    "/accounts/confirm-email/<key>/": form(EVERYONE, **CONFIRMING),
    "/accounts/correct-address/": form(
        LOGGED_OUT,
        {"username": "gus", "password": PASSWORD, "email": "new@example.org"},
        MEMBERS,
        **UNCONFIRMED,
    ),
    "/accounts/password/change/": form(MEMBERS, {"oldpassword": PASSWORD, **NEW_PASSWORD}),
    "/accounts/password/set/": [
        *form(MEMBERS, NEW_PASSWORD, given=states.without_passwords),
        post(NOBODY, NEW_PASSWORD, idle=MEMBERS),
    ],
    "/accounts/password/reset/": form(EVERYONE, {"email": "gus@example.org"}),
    "/accounts/password/reset/done/": [get(EVERYONE)],
    "/accounts/password/reset/key/<uidb36>-<key>/": [
        *form(EVERYONE, NEW_PASSWORD, first=states.opens_reset_link, **RESETTING),
        post(NOBODY, NEW_PASSWORD, **RESETTING),
    ],
    "/accounts/password/reset/key/done/": [get(EVERYONE)],
    # Two-factor login
    "/accounts/2fa/": [get(MEMBERS)],
    "/accounts/2fa/authenticate/": form(LOGGED_OUT, CODE, idle=LOGGED_IN, **HALF_LOGGED_IN),
    "/accounts/2fa/reauthenticate/": form(LOGGED_IN, CODE, given=two_factor_on),
    "/accounts/2fa/totp/activate/": [get(MEMBERS), post(MEMBERS, CODE, first=states.scans_qr_code)],
    "/accounts/2fa/totp/deactivate/": form(MEMBERS, given=two_factor_on),
    "/accounts/2fa/recovery-codes/": [get(MEMBERS, given=two_factor_on, stores={"mfa_authenticator"})],
    "/accounts/2fa/recovery-codes/generate/": form(MEMBERS, given=two_factor_on),
    "/accounts/2fa/recovery-codes/download/": [
        get(MEMBERS, given=two_factor_on, stores={"mfa_authenticator"})
    ],
    # Settings
    "/accounts/": form(MEMBERS, {"theme": "dark", "quiet_from": 22, "quiet_until": 6}),
    "/accounts/name/": form(MEMBERS, {"username": "newt"}),
    "/accounts/vacation/": form(MEMBERS, {"first_day": "2030-01-10", "last_day": "2030-01-12"}),
    "/accounts/people/": form(MEMBERS, {"action": "befriend", "name": "gus"}),
    "/accounts/sessions/": [get(MEMBERS)],
    "/accounts/sessions/<login_id>/end/": [
        post(PLAYER, idle=MEMBERS, parts={"login_id": "{players_login.pk}"}, stores=SESSIONS)
    ],
    "/accounts/sessions/end-others/": [post(MEMBERS, given=states.logged_in_twice, stores=SESSIONS)],
    "/accounts/api-tokens/": form(MEMBERS, {"name": "My program"}),
    "/accounts/api-tokens/<token_id>/revoke/": [
        post(PLAYER, idle=MEMBERS, parts={"token_id": "{players_token.pk}"})
    ],
    "/accounts/sign-up-links/": form(MEMBERS, **BY_INVITATION),
    "/accounts/sign-up-links/<link_id>/revoke/": [
        post(PLAYER, idle=MEMBERS, given=states.link_made, parts={"link_id": "{link.pk}"})
    ],
    # Notices
    "/accounts/notices/": form(MEMBERS, {"mail_when": "digest", "digest_hour": 9}),
    "/accounts/notices/test/": [post(MEMBERS)],
    "/unsubscribe/<key>/": [*form(EVERYONE, **UNSUBSCRIBING), *form(NOBODY, **GUESSED)],
    "/push/subscribe/": [post(MEMBERS, states.DEVICE.fields, **WITH_PUSH)],
    "/push/unsubscribe/": [post(MEMBERS, first=states.subscribes, **WITH_PUSH)],
    # One's own data, which a ban does not withhold
    "/accounts/data/": [get(LOGGED_IN), post(LOGGED_IN, stores=set())],
    "/accounts/delete/": form(LOGGED_IN, {"proof": PASSWORD}),
}
