"""A player's page of what the table can do by consent."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from portal.moderation.tables import consent
from portal.moderation.tables.deeds import TableDeed, deeds_of
from portal.moderation.tables.players_deeds import DEEDS
from portal.moderation.tables.views.sittings import as_a_player
from portal.play.models import IN_PLAY
from portal.play.sights import Sitting


@login_required
@require_safe
def remedies(request: HttpRequest, table_id: int) -> HttpResponse:
    sitting = as_a_player(request, table_id)
    if sitting.table.status not in IN_PLAY:
        messages.error(request, "That game is not in play.")
        return redirect(sitting.table)
    return _page(request, sitting)


@login_required
@require_POST
def propose(request: HttpRequest, table_id: int, kind: type[TableDeed]) -> HttpResponse:
    sitting = as_a_player(request, table_id)
    deed = kind(sitting)
    return redirect(sitting.table) if deed.attempt(request) else _page(request, sitting, deed)


def _page(request: HttpRequest, sitting: Sitting, tried: TableDeed | None = None) -> HttpResponse:
    context = {
        "table": sitting.table,
        "objection": "" if tried else consent.objection(sitting),
        "deeds": deeds_of(DEEDS, sitting, tried),
        "is_alone": sitting.is_alone,
    }
    return render(request, "moderation/tables/remedies.html", context, status=tried.status if tried else 200)
