"""The tables that are waiting for the visitor, for the bar at the top of every page."""

from functools import cached_property

from django.http import HttpRequest

from portal.accounts.visitors import visitor
from portal.play.models import Seat
from portal.site.statements import Blank, Statement

_tables_waiting = Statement(
    lambda: Seat.objects.waiting_for(Blank("user")).values_list("table_id", flat=True)
)


class Waiting:
    def __init__(self, request: HttpRequest) -> None:
        self._request = request

    @cached_property
    def table_ids(self) -> list[int]:
        """Nearest deadline first."""
        user = visitor(self._request)
        return _tables_waiting(user=user.pk) if user else []

    @property
    def count(self) -> int:
        return len(self.table_ids)


def context(request: HttpRequest) -> dict[str, Waiting]:
    return {"waiting": Waiting(request)}
