"""The table that a request is about, as its sender may know it."""

from django.http import Http404, HttpRequest

from portal.accounts.visitors import member
from portal.play.finding import sitting_or_404
from portal.play.models import Table
from portal.play.sights import Sitting, sitting_for


def as_a_spectator(request: HttpRequest, table_id: int) -> Sitting:
    """For a moderator, who may find private tables too."""
    try:
        sitting = sitting_for(table_id, member(request))
    except Table.DoesNotExist:
        raise Http404 from None
    return Sitting(sitting.table, sitting.seats, None)


def as_a_player(request: HttpRequest, table_id: int) -> Sitting:
    sitting = sitting_or_404(request, table_id)
    if sitting.seat is None:
        raise Http404
    return sitting
