"""The standing orders in a reply."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from games.kit import listed
from portal.notices.models import Slip
from portal.play.changes import Change
from portal.play.orders.giving import Given, give, write_down
from portal.play.refusals import RefusedOrder
from portal.replies.answers import Answer, quoted
from portal.site.refusals import Refusal


def give_orders(slip: Slip, texts: Sequence[str], version: int) -> Answer:
    """For a reply that holds nothing else."""
    try:
        given, _ = give(slip.seat.table_id, slip.seat.index, slip.token, texts)
    except RefusedOrder as reason:
        return Answer("Your orders are unchanged.", [_why(reason, texts)], refused=True)
    return Answer("Your orders are noted.", _confirmed(given), news_after=version)


@dataclass
class OrdersAfterMoves:
    """Their refusal leaves the moves standing, since it may tell of something that a move revealed."""

    seat: int
    texts: Sequence[str]
    paragraphs: list[str] = field(default_factory=list)
    refused: bool = False

    def __call__(self, change: Change) -> None:
        if not self.texts or change.table.is_over:
            return
        try:
            self.paragraphs = _confirmed(write_down(change, change.seats[self.seat], self.texts))
        except RefusedOrder as reason:
            self.paragraphs, self.refused = [_why(reason, self.texts)], True
        except Refusal as reason:
            self.paragraphs, self.refused = [str(reason)], True


def _confirmed(given: Given) -> list[str]:
    deeds = (("cancelled", given.cancelled), ("set", given.set))
    return [f"You {deed} {listed(map(quoted, texts))}." for deed, texts in deeds if texts]


def _why(reason: RefusedOrder, texts: Sequence[str]) -> str:
    together = " The orders of a reply are taken together or not at all." if len(texts) > 1 else ""
    return f"{quoted(texts[reason.place])} was refused. {reason}{together}"
