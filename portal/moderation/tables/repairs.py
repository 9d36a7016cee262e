"""A moderator rewinds a game, or retries one that a fault has paused."""

from portal.accounts.models import User
from portal.moderation.models import Action
from portal.moderation.tables.rulings import ruling
from portal.play import mending
from portal.play.mending import Cut
from portal.play.models import Table
from portal.site.refusals import Refusal


def rewind(moderator: User, table_id: int, version: int, stamp: str, reason: str) -> None:
    with ruling(moderator, table_id, Action.REWIND, reason) as act:
        cut = previewed_cut(act.change.table, version, stamp)
        act.detail = described(cut)
        mending.rewind(act.change, cut, "A moderator rewound")


def retry(moderator: User, table_id: int, reason: str) -> None:
    with ruling(moderator, table_id, Action.RETRY, reason) as act:
        mending.retry(act.change, "A moderator retried")


def previewed_cut(table: Table, version: int, stamp: str) -> Cut:
    """Nothing is taken back that the preview did not show."""
    cut = mending.cut_before(table, version)
    if cut.stamp != stamp:
        raise Refusal("The game has moved on since that preview. Check this one, and send it again.")
    return cut


def described(cut: Cut) -> str:
    return f"{cut.extent.capitalize()}.{' Secrets had been seen since.' if cut.reveals else ''}"
