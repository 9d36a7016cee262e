"""Those as whom every route is visited."""

VISITOR = frozenset({"visitor"})
OUTSIDER = frozenset({"outsider"})
"""A member with no seat."""
PLAYER = frozenset({"player"})
"""Hosts every table, organises every event, and owns whatever else an address names."""
BANNED = frozenset({"banned"})
"""Sat at every table, and has logged in again since the ban."""
OUSTED = frozenset({"ousted"})
"""The same person, with the session and the API token that they had before the ban."""
MODERATOR = frozenset({"moderator"})
SEATED_MODERATOR = frozenset({"seated moderator"})
ADMINISTRATOR = frozenset({"administrator"})

NOBODY = frozenset()
LOGGED_OUT = VISITOR | OUSTED
SEATED = PLAYER | SEATED_MODERATOR
IMPARTIAL = MODERATOR | ADMINISTRATOR
MODERATORS = IMPARTIAL | SEATED_MODERATOR
UNSEATED = OUTSIDER | IMPARTIAL
MEMBERS = SEATED | UNSEATED
ALL_BUT_BANNED = MEMBERS | LOGGED_OUT
EVERYONE = ALL_BUT_BANNED | BANNED
