"""Opening, filling and playing at a table, by page and by the API."""

from tests.portal.access import states
from tests.portal.access.roles import (
    ALL_BUT_BANNED,
    EVERYONE,
    MEMBERS,
    NOBODY,
    OUTSIDER,
    PLAYER,
    SEATED,
    UNSEATED,
)
from tests.portal.access.states import broken, finished, not_started, outsider_invited
from tests.portal.access.visits import get, post

TERMS = {"players": 2, "bots": 0, "option_rounds": "1", "move_seconds": 86400}
WHY = {"reason": "A slip."}
REWIND = {"before": "{cut.version}", "stamp": "{cut.stamp}", **WHY}
ITS_KEY = {"key": "{table.invite_key}"}

ROUTES = {
    "/tables/": [get(ALL_BUT_BANNED)],
    "/tables/mine/": [get(MEMBERS)],
    "/tables/new/": [
        get(MEMBERS, query="game=bazaar"),
        post(MEMBERS, {**TERMS, "guests": "gus", "greeting": "Come."}, query="game=bazaar"),
    ],
    "/tables/practice/": [post(MEMBERS, {"game": "bazaar"})],
    # Before the game
    "/join/<key>/": [
        get(
            ALL_BUT_BANNED,
            given=not_started,
            parts=ITS_KEY,
            leads_to="/tables/{table.pk}/seats/",
            stores={"lobby_invitation"},
        ),
        get(SEATED, parts=ITS_KEY, leads_to="/tables/{table.pk}/"),
    ],
    "/tables/<table_id>/seats/": [
        get(ALL_BUT_BANNED, if_private=SEATED | OUTSIDER, given=outsider_invited),
        post(SEATED, {"guests": "gus", "greeting": "Come."}, given=not_started),
        post(PLAYER, {"seat": 5, "occupant": "gus"}, given=not_started),
    ],
    "/tables/<table_id>/join/": [
        post(UNSEATED, if_private=OUTSIDER, idle=SEATED, given=outsider_invited),
        post(NOBODY, idle=SEATED),
    ],
    "/tables/<table_id>/decline/": [post(OUTSIDER, idle=UNSEATED, given=outsider_invited)],
    "/tables/<table_id>/leave/": [post(SEATED, idle=UNSEATED, given=not_started)],
    "/tables/<table_id>/add-bot/": [post(PLAYER, given=not_started)],
    "/tables/<table_id>/remove-bot/": [post(PLAYER, given=not_started)],
    "/tables/<table_id>/cancel/": [post(PLAYER, given=not_started)],
    # In play
    "/tables/<table_id>/": [
        get(ALL_BUT_BANNED, if_private=SEATED),
        get(ALL_BUT_BANNED, if_private=SEATED, given=states.retry_proposed),
        post(SEATED, {"token": "{token}", "send": "sell"}),
        post(SEATED, {"token": "{token}", "send": "order toll pay"}),
    ],
    "/tables/<table_id>/log/": [get(ALL_BUT_BANNED, if_private=SEATED)],
    "/tables/<table_id>/replay/": [get(ALL_BUT_BANNED, if_private=SEATED, query="seat=0")],
    "/tables/<table_id>/chat/": [
        get(SEATED, leads_to="/tables/{table.pk}/#chat"),
        post(SEATED, {"text": "Hi."}),
    ],
    "/tables/<table_id>/chat/all/": [get(SEATED)],
    "/tables/<table_id>/notes/": [post(SEATED, {"text": "Buy silk.", "replace": "on"})],
    "/tables/<table_id>/mute/": [post(SEATED)],
    "/tables/<table_id>/unmute/": [post(SEATED, given=states.muted)],
    "/tables/<table_id>/resign/": [post(SEATED)],
    "/tables/<table_id>/come-back/": [post(SEATED, given=states.resigned)],
    "/tables/<table_id>/relieve/": [post(SEATED, given=states.neglected)],
    "/tables/<table_id>/seats/<seat>/substitute/": [post(SEATED, {"guest": "gus"}, parts={"seat": "2"})],
    # By consent
    "/tables/<table_id>/pause/": [post(SEATED, {"number": 3})],
    "/tables/<table_id>/resume/": [post(SEATED, given=states.pause_agreed), post(NOBODY, given=states.held)],
    "/tables/<table_id>/abandon/": [post(SEATED)],
    "/tables/<table_id>/agree/": [post(SEATED, {"number": "{proposal.pk}"}, given=states.pause_proposed)],
    "/tables/<table_id>/refuse/": [post(SEATED, {"number": "{proposal.pk}"}, given=states.pause_proposed)],
    "/tables/<table_id>/remedies/": [get(SEATED)],
    "/tables/<table_id>/propose-rewind/": [
        get(SEATED),
        get(SEATED, query="before={cut.version}"),
        post(SEATED, REWIND),
    ],
    "/tables/<table_id>/propose-retry/": [post(SEATED, WHY, given=broken)],
    "/tables/<table_id>/propose-replacement/": [
        post(SEATED, {"player": "{rival.user.pk}", "substitute": "gus", **WHY})
    ],
    # Afterwards
    "/tables/<table_id>/rematch/": [post(SEATED, given=finished)],
    "/tables/<table_id>/play-on/": [
        post(MEMBERS, {"move": 1}, if_private=SEATED, given=finished),
        post(NOBODY),
    ],
    "/tables/<table_id>/export.json": [get(MEMBERS, if_private=SEATED, given=finished), get(NOBODY)],
    # The API, whose callers have a token and no session
    "/api/v1/": [get(NOBODY)],
    "/api/v1/openapi.json": [get(EVERYONE)],
    "/api/v1/turns": [get(MEMBERS)],
    "/api/v1/tables": [post(MEMBERS, {"game": "bazaar", "players": 2})],
    "/api/v1/tables/<id>": [get(MEMBERS, if_private=SEATED)],
    "/api/v1/tables/<id>/log": [get(MEMBERS, if_private=SEATED)],
    "/api/v1/tables/<id>/join": [post(UNSEATED, if_private=OUTSIDER, idle=SEATED, given=outsider_invited)],
    "/api/v1/tables/<id>/moves": [post(SEATED, {"token": "{token}", "move": "sell"})],
    "/api/v1/tables/<id>/orders": [get(SEATED), post(SEATED, {"order": "order toll pay"})],
}
