"""A moderator ends a game, or strikes one from the ratings and statistics."""

from portal.accounts.models import User
from portal.history import outcomes
from portal.moderation.models import Action
from portal.moderation.tables.rulings import announce, ruling
from portal.play.abandoning import abandon
from portal.play.models import Struck, Table
from portal.play.refusals import NotRunning
from portal.site.refusals import Refusal


def end(moderator: User, table_id: int, reason: str) -> None:
    """As when the players abandon it: whoever had left is charged a loss, and nobody gains."""
    with ruling(moderator, table_id, Action.END, reason) as act:
        table = act.change.table
        if table.is_over:
            raise NotRunning("That game is over already.")
        abandon(act.change, f"A moderator {'ended the game' if table.started else 'cancelled this table'}.")


def can_annul(table: Table) -> bool:
    return table.started and not table.is_annulled


def annul(moderator: User, table_id: int, reason: str) -> None:
    with ruling(moderator, table_id, Action.ANNUL, reason) as act:
        table = act.change.table
        if not can_annul(table):
            raise Refusal("That game is annulled already." if table.started else "That game has not started.")
        table.struck = Struck.ANNULLED
        if table.is_over:
            announce(act.change, "annulled", "A moderator annulled the game, so it counts for nobody.")
            outcomes.revise(table)
        else:
            abandon(act.change, "A moderator ended and annulled the game, so it counts for nobody.")


def reinstate(moderator: User, table_id: int, reason: str) -> None:
    with ruling(moderator, table_id, Action.REINSTATE, reason) as act:
        table = act.change.table
        if not table.struck:
            raise Refusal("That game has not been struck from the ratings.")
        table.struck = ""
        announce(act.change, "reinstated", "A moderator let the game count again.")
        outcomes.revise(table)
