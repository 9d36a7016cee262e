"""A moderator ends a game, or strikes one from the ratings and statistics."""

from collections.abc import Iterator
from contextlib import contextmanager

from portal.accounts.models import User
from portal.history import outcomes
from portal.moderation.models import Action
from portal.moderation.tables.rulings import Act, announce, ruling
from portal.play.abandoning import abandon
from portal.play.models import Table
from portal.play.refusals import NotRunning
from portal.site.refusals import NotAllowed, Refusal


def end(moderator: User, table_id: int, reason: str) -> None:
    """As when the players abandon it: whoever had left is charged a loss, and nobody gains."""
    with _deciding(moderator, table_id, Action.END, reason) as act:
        table = act.change.table
        if table.is_over:
            raise NotRunning("That game is over already.")
        abandon(act.change, f"A moderator {'ended the game' if table.started else 'cancelled this table'}.")


def can_annul(table: Table) -> bool:
    return table.started and not table.is_annulled


def annul(moderator: User, table_id: int, reason: str) -> None:
    with _deciding(moderator, table_id, Action.ANNUL, reason) as act:
        table = act.change.table
        if not can_annul(table):
            raise Refusal("That game is annulled already." if table.started else "That game has not started.")
        table.is_annulled = True
        if table.is_over:
            announce(act.change, "annulled", "A moderator annulled the game, so it counts for nobody.")
            outcomes.revise(table)
        else:
            abandon(act.change, "A moderator ended and annulled the game, so it counts for nobody.")


def can_reinstate(table: Table) -> bool:
    return table.is_annulled or table.caveats.exists()


def reinstate(moderator: User, table_id: int, reason: str) -> None:
    """An annulled game counts again as it did before. Any other loses its caveats."""
    with _deciding(moderator, table_id, Action.REINSTATE, reason) as act:
        table = act.change.table
        if not can_reinstate(table):
            raise Refusal("That game counts in full already.")
        if table.is_annulled:
            table.is_annulled = False
            announce(act.change, "reinstated", "A moderator let the game count again.")
        else:
            table.caveats.all().delete()
            announce(act.change, "reinstated", "A moderator let the game count in full for everyone.")
        outcomes.revise(table)


@contextmanager
def _deciding(moderator: User, table_id: int, action: Action, reason: str) -> Iterator[Act]:
    """What a game counts for moves the standings of everyone in its event."""
    with ruling(moderator, table_id, action, reason) as act:
        if Table.objects.played_by(moderator).filter(entry__event__entries__table=table_id).exists():
            raise NotAllowed("You play in this table’s event, so its results are for another moderator.")
        yield act
