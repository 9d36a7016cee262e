"""Reports, the moderators' pages and Django's admin."""

from tests.portal.access import states
from tests.portal.access.roles import (
    ADMINISTRATOR,
    BANNED,
    IMPARTIAL,
    LOGGED_OUT,
    MEMBERS,
    MODERATOR,
    MODERATORS,
    NOBODY,
    PLAYER,
    SEATED,
)
from tests.portal.access.states import broken
from tests.portal.access.visits import SESSIONS, get, post
from tests.portal.access.who_may.tables import REWIND, WHY

COMPLAINT = {"who": "table", "ground": "stalling", "text": "No move for a week."}
APPEAL = {"text": "It was not me."}
A_DAY = {"length": 24, **WHY}
PLAYERS_TURN = {"player": 0, "seen": "{version}", **WHY}
THE_RIVAL = {"player": "{rival.user.pk}", **WHY}
ACCOUNT = {"username": "newt", "email": "newt@example.org", "is_active": "on", **WHY}
ON_THE_RIVAL = {"action": "confirm_address", "_selected_action": "{rival.user.pk}", **WHY}

ABOUT_SEATED_MODERATOR = {"user_id": "{seated.user.pk}", "report_id": "{report_of_seated.pk}"}

ROUTES = {
    # A player's side
    "/report/": [
        get(MEMBERS, query="player=rex"),
        get(MEMBERS, if_private=SEATED, query="table={table.pk}"),
        get(SEATED, query="message={message.pk}"),
        post(MEMBERS, COMPLAINT, query="player=rex"),
        post(MEMBERS, COMPLAINT, if_private=SEATED, query="table={table.pk}"),
        post(SEATED, COMPLAINT, query="message={message.pk}"),
    ],
    "/accounts/reports/": [get(MEMBERS)],
    "/accounts/sanctions/": [
        get(MEMBERS | BANNED, stores={"accounts_user"}),
        post(BANNED, APPEAL, query="deed=appeal-{ban.pk}"),
        post(PLAYER, APPEAL, query="deed=appeal-{warning.pk}", given=states.player_warned),
        post(PLAYER, query="deed=come-back", given=states.player_was_suspended),
    ],
    # The desk
    "/moderation/": [get(MODERATORS)],
    "/moderation/search/": [get(MODERATORS, query="q=pat")],
    "/moderation/audit/": [get(MODERATORS)],
    "/moderation/site/": [
        get(MODERATORS),
        post(MODERATORS, {"text": "Club night.", **WHY}, query="deed=put-up"),
        post(MODERATORS, WHY, query="deed=take-down"),
        post(MODERATORS, WHY, query="deed=stop"),
        post(MODERATORS, WHY, query="deed=start", given=states.clocks_stopped),
        post(MODERATORS, {"most": 10, **WHY}, query="deed=messages"),
    ],
    # Reports. Unless it says otherwise, this one is about a message at the table.
    "/moderation/reports/": [get(MODERATORS)],
    "/moderation/reports/<report_id>/": [
        get(IMPARTIAL),
        get(IMPARTIAL, parts=ABOUT_SEATED_MODERATOR),
        get(MODERATORS, parts={"report_id": "{report_of_rival.pk}"}, shows=("a reporter's name",)),
        post(IMPARTIAL, query="deed=claim"),
        post(IMPARTIAL, query="deed=claim", parts=ABOUT_SEATED_MODERATOR),
        post(IMPARTIAL, WHY, query="deed=take-over"),
        post(MODERATOR, WHY, query="deed=release", given=states.claimed_by_moderator),
        post(IMPARTIAL, WHY, query="deed=note"),
        post(IMPARTIAL, {"verdict": "upheld", **WHY}, query="deed=resolve"),
    ],
    # People
    "/moderation/people/<user_id>/": [
        get(MODERATORS),
        get(MODERATORS, parts=ABOUT_SEATED_MODERATOR),
        post(MODERATORS, WHY, query="deed=warn"),
        post(MODERATORS, A_DAY, query="deed=mute"),
        post(MODERATORS, {"name": "newt", **WHY}, query="deed=rename"),
        post(MODERATORS, A_DAY, query="deed=suspend"),
        post(MODERATORS, WHY, query="deed=ban"),
        post(MODERATORS, WHY, query="deed=lift-{ban.pk}", parts={"user_id": "{banned.user.pk}"}),
        post(ADMINISTRATOR, WHY, query="deed=warn", parts=ABOUT_SEATED_MODERATOR),
        post(ADMINISTRATOR, WHY, query="deed=appoint"),
        post(ADMINISTRATOR, WHY, query="deed=dismiss", parts=ABOUT_SEATED_MODERATOR),
    ],
    "/moderation/messages/<message_id>/": [
        get(IMPARTIAL),
        get(NOBODY, parts={"message_id": "{unreported.pk}"}),
        post(IMPARTIAL, WHY, query="deed=hide"),
        post(IMPARTIAL, WHY, query="deed=show", given=states.message_hidden),
    ],
    # Tables
    "/moderation/tables/<table_id>/": [get(MODERATORS), get(MODERATORS, given=broken)],
    "/moderation/tables/<table_id>/pause/": [post(IMPARTIAL, WHY)],
    "/moderation/tables/<table_id>/resume/": [post(IMPARTIAL, WHY, given=states.held)],
    "/moderation/tables/<table_id>/extend/": [post(IMPARTIAL, {"seconds": 3600, **PLAYERS_TURN})],
    "/moderation/tables/<table_id>/caretaker/": [post(IMPARTIAL, PLAYERS_TURN)],
    "/moderation/tables/<table_id>/replace/": [post(IMPARTIAL, {"substitute": "gus", **THE_RIVAL})],
    "/moderation/tables/<table_id>/give-back/": [post(IMPARTIAL, THE_RIVAL, given=states.rival_replaced)],
    "/moderation/tables/<table_id>/rewind/": [
        get(IMPARTIAL),
        get(IMPARTIAL, query="before={cut.version}"),
        post(IMPARTIAL, REWIND),
    ],
    "/moderation/tables/<table_id>/retry/": [post(IMPARTIAL, WHY, given=broken)],
    "/moderation/tables/<table_id>/look/": [post(IMPARTIAL, WHY)],
    "/moderation/tables/<table_id>/secrets/": [
        get(MODERATOR, given=states.moderator_looked, query="move={cut.kept}", shows=("a hand", "the chat")),
        get(MODERATOR, given=states.moderator_looked_at_fault, shows=("a fault's details",)),
    ],
    "/moderation/tables/<table_id>/end/": [post(IMPARTIAL, {"end": "on", **WHY})],
    "/moderation/tables/<table_id>/annul/": [post(IMPARTIAL, WHY, given=states.finished)],
    "/moderation/tables/<table_id>/reinstate/": [post(IMPARTIAL, WHY, given=states.annulled)],
    # Django's admin
    "/admin/": [get(ADMINISTRATOR)],
    "/admin/login/": [get(ADMINISTRATOR, leads_to="/admin/")],
    "/admin/logout/": [post(ADMINISTRATOR, idle=MEMBERS | LOGGED_OUT, stores=SESSIONS)],
    "/admin/password_change/": [get(ADMINISTRATOR, leads_to="/accounts/password/change/")],
    "/admin/jsi18n/": [get(ADMINISTRATOR)],
    "/admin/<app_label>/": [get(ADMINISTRATOR, parts={"app_label": "accounts"})],
    "/admin/accounts/user/": [get(ADMINISTRATOR), post(ADMINISTRATOR, ON_THE_RIVAL)],
    "/admin/accounts/user/add/": [get(ADMINISTRATOR), post(ADMINISTRATOR, ACCOUNT)],
    "/admin/accounts/user/<object_id>/": [get(ADMINISTRATOR, leads_to="/admin/accounts/user/")],
    "/admin/accounts/user/<object_id>/change/": [get(ADMINISTRATOR), post(ADMINISTRATOR, ACCOUNT)],
    "/admin/accounts/user/<object_id>/history/": [get(ADMINISTRATOR)],
    "/admin/accounts/user/<object_id>/delete/": [get(NOBODY), post(NOBODY, {"post": "yes"})],
    "/admin/<url>": [get(NOBODY, parts={"url": "play/table/"})],
}
