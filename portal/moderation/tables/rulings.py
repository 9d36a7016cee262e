"""How a moderator acts on a table: under its lock, impartially, with a reason, and in the open."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from games.kit import Event
from portal.accounts.locks import lock_accounts
from portal.accounts.models import User
from portal.moderation import audit
from portal.moderation.models import Action
from portal.moderation.powers import check_impartial
from portal.play.changes import Cause, Change, Ruling, changing
from portal.play.models import IN_PLAY
from portal.play.refusals import NotRunning


@dataclass
class Act:
    """What the audit log will say beside the action, for the caller to fill in."""

    change: Change
    detail: str = ""
    person: User | None = None


@contextmanager
def ruling(moderator: User, table_id: int, action: Action, reason: str) -> Iterator[Act]:
    """The caller publishes the change, and the reason follows its lines in the table's log."""
    reason = audit.tidy_reason(reason)
    with changing(table_id) as change:
        check_impartial(moderator, change.table)
        if change.table.is_over:
            _hold_players(change)
        change.ruling = Ruling(reason)
        act = Act(change)
        yield act
        audit.record(moderator, action, reason, act.detail, table=change.table, person=act.person)


def announce(change: Change, kind: str, text: str) -> None:
    """A line in the table's log. Outside a `ruling`, no notice is sent."""
    change.ruling = change.ruling or Ruling(is_news=False)
    change.publish(Cause.RULING, [Event(kind, text)])


def require_in_play(change: Change) -> None:
    if change.table.status not in IN_PLAY:
        raise NotRunning("That game is not in play.")


def _hold_players(change: Change) -> None:
    """They will be written to, and someone who deletes their account locks only unfinished tables."""
    current = lock_accounts(*(seat.user for seat in change.seats if seat.user))
    for seat in change.seats:
        if seat.user_id:
            seat.user = current[seat.user_id]
