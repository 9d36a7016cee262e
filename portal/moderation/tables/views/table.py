"""A moderator's page for one table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from portal.accounts.visitors import member
from portal.lobby.table_cards import terms_of
from portal.moderation import audit
from portal.moderation.models import Report
from portal.moderation.powers import OWN_TABLE, is_impartial, moderators_only
from portal.moderation.tables.deeds import TableDeed, deeds_of
from portal.moderation.tables.looking import glimpse_of
from portal.moderation.tables.moderators_deeds import DEEDS, Look
from portal.moderation.tables.views.sittings import as_a_spectator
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
def act(request: HttpRequest, table_id: int, kind: type[TableDeed]) -> HttpResponse:
    sitting = as_a_spectator(request, table_id)
    if not is_impartial(member(request), sitting.table):
        return page(request, sitting, status=403)
    deed = kind(sitting)
    if not deed.attempt(request):
        return page(request, sitting, deed, deed.status)
    return redirect("moderation_secrets" if kind is Look else "moderation_table", table_id)


def page(
    request: HttpRequest, sitting: Sitting, tried: TableDeed | None = None, status: int = 200
) -> HttpResponse:
    moderator, table = member(request), sitting.table
    may_act, glimpse = is_impartial(moderator, table), glimpse_of(moderator, table)
    kinds = [kind for kind in DEEDS if kind is not Look or not glimpse or isinstance(tried, Look)]
    deeds = deeds_of(kinds, sitting, tried) if may_act else []
    context = {
        "sitting": sitting,
        "table": table,
        "terms": terms_of(table),
        "objection": "" if may_act else OWN_TABLE,
        "deeds": [deed for deed in deeds if not deed.is_final],
        "final_deeds": [deed for deed in deeds if deed.is_final],
        "can_rewind": may_act and table.status in IN_PLAY and table.moves.filter(undone=False).exists(),
        "glimpse": glimpse,
        "faults": table.faults.count(),
        "lines": logbook.readable(sitting).reverse()[:_LATEST],
        "reports": Report.objects.for_moderator(moderator).filter(table=table).open().count(),
        "entries": audit.readable_by(moderator).filter(table=table)[:_LATEST],
    }
    return render(request, "moderation/tables/table.html", context, status=status)
