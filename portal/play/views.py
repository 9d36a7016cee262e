from urllib.parse import urlencode

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import trigger_client_event

from games.kit.orders.reading import is_order
from games.kit.running.match import Sight
from portal.accounts.visitors import member, missing_or_private, visitor
from portal.play import logbook
from portal.play.drawing import render_with_board
from portal.play.forms import Intent, clipped, read_press
from portal.play.models import Table
from portal.play.page import TablePage
from portal.play.pressing import carry_out
from portal.play.receipts import receipt
from portal.play.sights import Sitting, look, sitting_of
from portal.play.waiting import Waiting
from portal.site.fragments import unchanged, wants_fragment
from portal.site.user_text import whole_number


@require_http_methods(["GET", "HEAD", "POST"])
def table(request: HttpRequest, table_id: int) -> HttpResponse:
    try:
        sitting, sight = look(table_id, visitor(request))
    except Table.DoesNotExist:
        return missing_or_private(request)
    if not sitting.table.started:
        return redirect("room", table_id)
    if request.method == "POST":
        return _press(request, sitting, sight)

    page = TablePage(sitting, sight, Waiting(request))
    draft = clipped(request.GET.get("draft", ""))
    # An order, or a draft made out of turn, answers no question, so a new question does not outdate it.
    if sitting.seat and (is_order(draft) or request.GET.get("step") in (str(sitting.seat.step), str(None))):
        page.draft = draft
    response = HttpResponse(status=204) if unchanged(request, page.stamp) else _render(request, page)
    if told := receipt(sitting, request.headers.get("Turnpost-Unanswered", "")):
        trigger_client_event(response, "receipt", told._asdict())
    return response


@require_safe
def log(request: HttpRequest, table_id: int) -> HttpResponse:
    try:
        sitting = sitting_of(table_id, visitor(request))
    except Table.DoesNotExist:
        return missing_or_private(request)
    lines, following = logbook.page_after(sitting, whole_number(request.GET.get("after", "")) or 0)
    return render(request, "play/log.html", {"sitting": sitting, "lines": lines, "following": following})


@login_required
def _press(request: HttpRequest, sitting: Sitting, sight: Sight | None) -> HttpResponse:
    if sitting.seat is None:
        raise PermissionDenied
    pressed = read_press(request.POST)
    draft, problem, status = carry_out(pressed, member(request), sitting, sight)
    if not (problem or wants_fragment(request)):
        query = f"?{urlencode({'step': sitting.seat.step, 'draft': draft})}" if draft else ""
        return redirect(sitting.table.get_absolute_url() + query)
    if not draft or (problem and is_order(draft)):
        sitting, sight = look(sitting.table.pk, member(request))
    is_suggested = pressed.intent is Intent.SUGGEST and not problem
    return _render(request, TablePage(sitting, sight, Waiting(request), draft, problem, is_suggested), status)


def _render(request: HttpRequest, page: TablePage, status: int = 200) -> HttpResponse:
    context = {
        "page": page,
        "sitting": page.sitting,
        "table": page.sitting.table,
        "game": page.sitting.table.game,
        "board": page.board.drawing if page.board else None,
        "waiting": page.waiting,
        "looking_back": False,
    }
    template = "play/table_update.html" if wants_fragment(request) else "play/table.html"
    return render_with_board(request, template, context, status)
