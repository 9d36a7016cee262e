"""Who may use each route. A route that is not stated here fails the walk.

Whoever is named must get through, and everyone else must be turned away. The table is in play unless `given`
says otherwise, and the visit is made at a public one and at a private one. `Visit` explains the other terms.
"""

from tests.portal.access.roles import ALL_BUT_BANNED, MEMBERS, NOBODY, SEATED
from tests.portal.access.visits import get
from tests.portal.access.who_may import accounts, club, moderation, tables

PAGES = tables.ROUTES | club.ROUTES | accounts.ROUTES | moderation.ROUTES

SOCKETS = {
    "/ws/": get(MEMBERS),
    "/ws/tables/<table_id>/": get(ALL_BUT_BANNED, if_private=SEATED),
    # Every other address.
    "/": get(NOBODY),
}
