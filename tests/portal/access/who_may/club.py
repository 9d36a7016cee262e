"""The pages that belong to no one table: rules, figures and events."""

from tests.portal.access.club import ROUND
from tests.portal.access.roles import ALL_BUT_BANNED, EVERYONE, MEMBERS, NOBODY, PLAYER, SEATED
from tests.portal.access.visits import get, post

WORDS = {"name": "Spring cup", "description": "Three rounds."}
SEATING = {"lines": "gus, rex", "greeting": "Good luck.", **ROUND}

ROUTES = {
    "/": [get(ALL_BUT_BANNED)],
    "/healthz": [get(EVERYONE, stores={"operations_installation"})],
    "/metrics": [get(NOBODY)],
    "/push-worker.js": [get(ALL_BUT_BANNED)],
    "/rules/": [get(ALL_BUT_BANNED)],
    "/rules/<slug>/": [get(ALL_BUT_BANNED, parts={"slug": "bargello"})],
    "/rules/<slug>/guide/": [get(ALL_BUT_BANNED, parts={"slug": "bargello"})],
    "/rules/<slug>/showcase/": [get(ALL_BUT_BANNED, parts={"slug": "bargello"})],
    "/rules/<slug>/cards/": [get(ALL_BUT_BANNED, parts={"slug": "agricola"})],
    # Figures
    "/archive/": [get(ALL_BUT_BANNED)],
    "/archive/mine.csv": [get(MEMBERS)],
    "/players/<name>/": [get(ALL_BUT_BANNED, parts={"name": "pat"})],
    "/leaderboards/": [get(ALL_BUT_BANNED, query="game=bazaar")],
    "/statistics/": [get(ALL_BUT_BANNED, leads_to="/statistics/")],
    "/statistics/<slug>/": [get(ALL_BUT_BANNED, parts={"slug": "bazaar"})],
    # Organising
    "/tables/organised/": [get(MEMBERS)],
    "/tables/organise/": [get(MEMBERS, query="game=bazaar"), post(MEMBERS, SEATING, query="game=bazaar")],
    "/events/": [get(ALL_BUT_BANNED)],
    "/events/new/": [get(MEMBERS), post(MEMBERS, WORDS)],
    "/events/<event_id>/": [get(ALL_BUT_BANNED, if_private=SEATED)],
    "/events/<event_id>/edit/": [get(PLAYER), post(PLAYER, WORDS)],
    "/events/<event_id>/organise/": [get(PLAYER), post(PLAYER, SEATING, query="game=bazaar")],
}
