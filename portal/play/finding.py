"""The table that a member's request is about."""

from django.http import Http404, HttpRequest

from portal.accounts.visitors import member
from portal.play.models import Table
from portal.play.sights import Sitting, sitting_of


def sitting_or_404(request: HttpRequest, table_id: int) -> Sitting:
    try:
        return sitting_of(table_id, member(request))
    except Table.DoesNotExist:
        raise Http404 from None
