"""A moderator's page for one table."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from portal.accounts.visitors import member
from portal.lobby.cards import terms_of
from portal.moderation import audit
from portal.moderation.models import Report
from portal.moderation.powers import OWN_TABLE, is_impartial, moderators_only
from portal.moderation.tables.deeds import Deed, offered
from portal.moderation.tables.looking import glimpse_of
from portal.moderation.tables.moderators_deeds import DEEDS, Look
from portal.moderation.tables.views.finding import as_a_spectator
from portal.play import logbook
from portal.play.models import IN_PLAY
from portal.play.sights import Sitting

_LATEST = 20


@moderators_only
@require_safe
def table(request: HttpRequest, table_id: int) -> HttpResponse:
    return page(request, as_a_spectator(request, table_id))


@moderators_only
@require_POST
def act(request: HttpRequest, table_id: int, kind: type[Deed]) -> HttpResponse:
    sitting = as_a_spectator(request, table_id)
    if not is_impartial(member(request), sitting.table):
        return page(request, sitting, status=403)
    deed = kind(sitting, request.POST)
    if not deed.attempt(member(request)):
        return page(request, sitting, deed, deed.status)
    if kind is Look:
        return redirect("moderation_secrets", table_id)
    messages.success(request, deed.done)
    return redirect("moderation_table", table_id)


def page(
    request: HttpRequest, sitting: Sitting, tried: Deed | None = None, status: int = 200
) -> HttpResponse:
    moderator, table = member(request), sitting.table
    may_act = is_impartial(moderator, table)
    context = {
        "sitting": sitting,
        "table": table,
        "terms": terms_of(table),
        "objection": "" if may_act else OWN_TABLE,
        "deeds": offered(DEEDS, sitting, tried) if may_act else [],
        "can_rewind": may_act and table.status in IN_PLAY and table.moves.filter(undone=False).exists(),
        "glimpse": glimpse_of(moderator, table),
        "faults": table.faults.count(),
        "lines": logbook.readable(sitting).reverse()[:_LATEST],
        "reports": Report.objects.for_moderator(moderator).filter(table=table).open().count(),
        "entries": audit.readable_by(moderator).filter(table=table)[:_LATEST],
    }
    return render(request, "moderation/tables/table.html", context, status=status)
