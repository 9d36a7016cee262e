"""Choosing a move to rewind to, and the preview. A moderator and a player each see only what they may."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from portal.accounts.visitors import member
from portal.history.replay import Replay
from portal.moderation.powers import is_impartial, moderators_only
from portal.moderation.tables import consent, remedies
from portal.moderation.tables.deeds import TableDeed
from portal.moderation.tables.rewind_deeds import ProposeRewind, Rewind, version_sent
from portal.moderation.tables.rewind_steps import steps_of
from portal.moderation.tables.views import table as table_views
from portal.moderation.tables.views.sittings import as_a_player, as_a_spectator
from portal.play.drawing import render_with_board
from portal.play.mending import cut_before
from portal.play.models import IN_PLAY
from portal.play.sights import Sitting
from portal.site.refusals import Refusal
from portal.site.user_text import whole_number

_TO_A_PAGE = 30


@moderators_only
@require_http_methods(["GET", "HEAD", "POST"])
def by_a_moderator(request: HttpRequest, table_id: int) -> HttpResponse:
    sitting = as_a_spectator(request, table_id)
    if not is_impartial(member(request), sitting.table):
        return table_views.page(request, sitting, status=403)
    return _rewind(request, sitting, Rewind, reverse("moderation_table", args=[table_id]))


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def by_consent(request: HttpRequest, table_id: int) -> HttpResponse:
    sitting = as_a_player(request, table_id)
    return _rewind(request, sitting, ProposeRewind, sitting.table.get_absolute_url())


def _rewind(request: HttpRequest, sitting: Sitting, kind: type[TableDeed], back: str) -> HttpResponse:
    given = request.POST if request.method == "POST" else request.GET
    deed = kind(sitting)
    if request.method == "POST" and deed.attempt(request):
        return redirect(back)
    if "before" not in given and sitting.table.status in IN_PLAY:
        return _choice(request, sitting, back)
    try:
        cut = cut_before(sitting.table, version_sent(given))
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect(deed.action if sitting.table.status in IN_PLAY else back)

    proposal = remedies.Rewind("", cut.version, cut.stamp, cut.kept, cut.extent)
    context = {
        **Replay(sitting, cut.kept).context,
        "reader": sitting,
        "deed": deed,
        "cut": cut,
        "objection": consent.objection(sitting, proposal) if sitting.seat and not deed.is_bound else "",
        "steps": steps_of(sitting, cut.moves[:_TO_A_PAGE], cut.kept + 1),
        "unlisted": max(len(cut.moves) - _TO_A_PAGE, 0),
    }
    return render_with_board(request, "moderation/tables/preview.html", context, status=deed.status)


def _choice(request: HttpRequest, sitting: Sitting, back: str) -> HttpResponse:
    standing = sitting.table.moves.filter(undone=False, version__lte=sitting.table.version).defer("frame")
    page = Paginator(standing.reverse(), _TO_A_PAGE).get_page(whole_number(request.GET.get("page", "")))
    steps = steps_of(sitting, list(page)[::-1], page.paginator.count - page.end_index() + 1)
    context = {
        "reader": sitting,
        "table": sitting.table,
        "objection": consent.objection(sitting) if sitting.seat else "",
        "page": page,
        "steps": steps[::-1],
        "back": back,
    }
    return render(request, "moderation/tables/choice.html", context)
