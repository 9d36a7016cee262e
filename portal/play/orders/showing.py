"""A seat's orders as their owner reads them, on the page, in the API or in a mail."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet

from games.kit.orders import ORDER, StandingOrder, Starter
from games.kit.running.match import Sight
from games.kit.running.order_book import CANCEL, Fate
from portal.play.models import IN_PLAY, OrderReport, Seat, Status
from portal.play.orders.books import book_of
from portal.play.sights import Sitting
from portal.site.statements import Blank, Statement

logger = logging.getLogger(__name__)

MOST_REPORTS = 40


class Shown(NamedTuple):
    order: StandingOrder[object]
    description: str

    @property
    def cancellation(self) -> str:
        return f"{ORDER} {CANCEL} {self.order.key}"


@dataclass(frozen=True)
class Docket:
    seat: Seat
    standing: Sequence[Shown] = ()
    starters: Sequence[Starter] = ()
    failed: bool = False
    """The game's code could not show them."""

    @cached_property
    def reports(self) -> list[OrderReport]:
        """The latest, oldest first."""
        return _latest(seat=self.seat.pk)[::-1] if self.seat.order_changes else []

    @cached_property
    def news(self) -> list[OrderReport]:
        """The moves and stops from the seat's last move by hand on."""
        since = self.seat.moved_at_version
        return [each for each in self.reports if each.version >= since and each.fate != Fate.LAPSED]

    @property
    def other_reports(self) -> list[OrderReport]:
        return [each for each in self.reports if each not in self.news]

    @property
    def stops(self) -> list[OrderReport]:
        return [each for each in self.news if each.fate == Fate.STOPPED]


def docket_of(sitting: Sitting, sight: Sight | None) -> Docket | None:
    """None for a spectator, and in a game without orders."""
    seat, table = sitting.seat, sitting.table
    if seat is None or table.game.orders is None:
        return None
    if sight is None or not seat.is_present or table.status not in IN_PLAY:
        return Docket(seat)
    try:
        standing = [Shown(each, each.describe(sight.view)) for each in book_of(seat, table).standing.values()]
        starters = table.game.orders.starters(sight.view) if table.status == Status.RUNNING else ()
    except Exception:
        logger.exception("The orders at table %s could not be shown.", table.pk)
        return Docket(seat, failed=True)
    return Docket(seat, standing, starters)


@Statement
def _latest() -> QuerySet[OrderReport]:
    return OrderReport.objects.filter(seat=Blank("seat")).defer("revival").reverse()[:MOST_REPORTS]
