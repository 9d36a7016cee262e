"""What is planted in the club, and the only people whom any answer may tell."""

from tests.portal.access.roles import IMPARTIAL, NOBODY, PLAYER, SEATED
from tests.portal.hostile import label


def secrets_of(club):
    """By name, the texts that give each away and who may read them."""
    sides, private = club.sides.values(), club.sides[True]
    return {
        "a hand": (["saw card number"], PLAYER),
        "a seat's token": ([club.player.seat(side.running).token for side in sides], PLAYER),
        "the chat": ([label("chat")], SEATED),
        "a reported message": ([label("insult")], SEATED | IMPARTIAL),
        "notes": ([label("notes")], PLAYER),
        "a seed": ([table.seed for side in sides for table in (side.running, side.broken)], NOBODY),
        "a fault's details": ([label("fault")], NOBODY),
        "a reporter's name": ([club.reporter.user.username], IMPARTIAL),
        "a report about a moderator or their table": ([label("table-report")], IMPARTIAL),
        "a private table's link": ([private.open.invite_key, private.inviting.invite_key], SEATED),
        "a private event's name": ([label("own-title")], SEATED),
        "an API token's name": ([label("token")], PLAYER),
    }
