"""Opening a table, and taking or giving up a seat at it."""

from collections.abc import Sequence

from games.kit.game import STANDARD_BOT
from games.kit.options import BadSetup
from portal.accounts.models import User
from portal.clocks.absence import come_back
from portal.lobby import places
from portal.lobby.eligibility import check_requirements
from portal.lobby.invitations import invite
from portal.lobby.levels import level_or_standard, levels_among
from portal.lobby.places import TableClosed
from portal.lobby.substitutes import substitute
from portal.lobby.terms import Terms as Terms
from portal.lobby.terms import empty_table
from portal.play.changes import changing, locked, writing
from portal.play.models import Table, seat_of
from portal.play.offering import offered_game, offered_games
from portal.site.refusals import BadInput

PRACTICE_PLAYERS = 3


def open_table(host: User, terms: Terms) -> Table:
    with writing():
        change = locked(empty_table(host, terms).pk)
        for index, user in enumerate([host, *[None] * terms.bots]):
            places.sit(change, index, user, terms.bot_level)
        places.publish(change)
    return change.table


def open_with_guests(host: User, terms: Terms, guests: Sequence[User], greeting: str) -> Table:
    """If any of them cannot be invited, no table is opened."""
    if guests and terms.bots == terms.players - 1:
        raise BadInput("The bots would leave no seat for your guests.")
    with writing():
        table = open_table(host, terms)
        if guests:
            invite(table.pk, host, guests, greeting)
    return table


def open_practice(host: User, slug: str, level: str = STANDARD_BOT) -> Table:
    """One choice of level serves for every game on the page, so a game that lacks it has its standard bot."""
    try:
        game = offered_game(slug)
    except BadSetup as error:
        raise BadInput(error) from None
    if level in levels_among(offered_games()):
        level = level_or_standard(game, level)
    players = min(game.players, key=lambda count: abs(count - PRACTICE_PLAYERS))
    terms = Terms(
        slug, players, bots=players - 1, move_seconds=None, private=True, practice=True, bot_level=level
    )
    return open_table(host, terms)


def join(table_id: int, user: User) -> None:
    """The caller has checked that the user may see the table. Joining twice is joining once.

    At a game in play, the owner of a seat that a bot keeps comes back, and an invited substitute takes over.
    """
    with changing(table_id) as change:
        if own := seat_of(user, change.seats):
            if own.absence:
                come_back(table_id, user)
            return
        if change.table.started:
            if substitute(change, user):
                return
            raise TableClosed("The last seat has been taken, and the game has started.")
        index = places.seat_for(change, user)
        check_requirements(change.table, user)
        places.sit(change, index, user)
        places.publish(change)


def leave(table_id: int, user: User) -> None:
    with changing(table_id) as change:
        places.require_open(change.table)
        places.stand_up(change, user)
