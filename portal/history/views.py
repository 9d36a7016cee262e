from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST, require_safe

from portal.accounts.visitors import member, missing_or_private, visitor
from portal.history import playing_on
from portal.history.files.exporting import export_game, file_name
from portal.history.replay import Replay
from portal.play.drawing import render_with_board
from portal.play.finding import sitting_or_404
from portal.play.models import Status, Table
from portal.play.sights import Sitting, sitting_of
from portal.site.fragments import wants_fragment
from portal.site.limits import Limit
from portal.site.refusals import Refusal
from portal.site.showing_refusals import refusal_as_message
from portal.site.user_text import whole_number


@require_safe
def replay(request: HttpRequest, table_id: int) -> HttpResponse:
    try:
        reader = sitting_of(table_id, visitor(request))
    except Table.DoesNotExist:
        return missing_or_private(request)
    if not reader.table.started:
        return redirect("room", table_id)
    template = f"history/{'replay_update' if wants_fragment(request) else 'replay'}.html"
    return render_with_board(request, template, _replay(reader, request.GET).context)


@login_required
@require_POST
def play_on(request: HttpRequest, table_id: int) -> HttpResponse:
    reader = sitting_or_404(request, table_id)
    with refusal_as_message(request):
        return redirect(playing_on.play_on(member(request), _replay(reader, request.POST)))
    return redirect("replay", table_id)


@login_required
@require_safe
def export(request: HttpRequest, table_id: int) -> HttpResponse:
    table = sitting_or_404(request, table_id).table
    try:
        if table.status != Status.FINISHED:
            raise Refusal("Only a finished game can be exported, since the file holds its secrets.")
        Limit.DOWNLOADS.spend(member(request).pk)
    except Refusal as refusal:
        return render(
            request, "history/no_export.html", {"table": table, "why": refusal}, status=refusal.status
        )
    headers = {"Content-Disposition": content_disposition_header(True, file_name(table))}
    return HttpResponse(export_game(table), content_type="application/json", headers=headers)


def _replay(reader: Sitting, given: QueryDict) -> Replay:
    move, seat = (whole_number(given.get(name, "")) for name in ("move", "seat"))
    return Replay(reader, move, seat)
