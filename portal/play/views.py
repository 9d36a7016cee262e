from urllib.parse import urlencode

from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from games.kit import IllegalMove
from games.kit.game import BadSetup
from games.kit.match import Sight
from games.kit.registry import game_named
from portal.accounts.visitors import member, visitor
from portal.play import history
from portal.play.forms import Intent, Pressed, clipped, read_press
from portal.play.models import Source, Table
from portal.play.moves import check_token, submit
from portal.play.page import TablePage
from portal.play.previews import preview
from portal.play.sights import Sitting, look, sitting_of
from portal.play.undo import undo
from portal.play.waiting import Waiting
from portal.site.fragments import unchanged, wants_fragment
from portal.site.limits import Limit
from portal.site.refusals import Refusal


@require_http_methods(["GET", "HEAD", "POST"])
def table(request: HttpRequest, table_id: int) -> HttpResponse:
    try:
        sitting, sight = look(table_id, visitor(request))
    except Table.DoesNotExist:
        return _hidden(request)
    if not sitting.table.started:
        return redirect("room", table_id)
    if request.method == "POST":
        return _press(request, sitting, sight)

    page = TablePage(sitting, sight, Waiting(request))
    if sitting.seat and request.GET.get("step") == str(sitting.seat.step):
        page.draft = clipped(request.GET.get("draft", ""))
    return HttpResponse(status=204) if unchanged(request, page.stamp) else _render(request, page)


@require_safe
def log(request: HttpRequest, table_id: int) -> HttpResponse:
    try:
        sitting = sitting_of(table_id, visitor(request))
    except Table.DoesNotExist:
        return _hidden(request)
    after = request.GET.get("after", "")
    lines, following = history.page_after(
        sitting, int(after[:9]) if after.isascii() and after.isdigit() else 0
    )
    return render(request, "play/log.html", {"sitting": sitting, "lines": lines, "following": following})


@require_safe
def rules(request: HttpRequest, slug: str) -> HttpResponse:
    try:
        game = game_named(slug)
    except BadSetup:
        raise Http404 from None
    return render(request, "play/rules.html", {"game": game})


def _hidden(request: HttpRequest) -> HttpResponse:
    """A private table and a missing one get the same answer."""
    if visitor(request):
        raise Http404
    return redirect_to_login(request.path)


@login_required
def _press(request: HttpRequest, sitting: Sitting, sight: Sight | None) -> HttpResponse:
    if sitting.seat is None:
        raise PermissionDenied
    pressed = read_press(request.POST)
    draft, problem, status = "", "", 200
    try:
        draft = _carry_out(request, pressed, sitting, sight)
    except IllegalMove as refusal:
        draft, problem, status = pressed.text, str(refusal), 422
    except Refusal as refusal:
        problem, status = str(refusal), refusal.status

    if not (problem or wants_fragment(request)):
        query = f"?{urlencode({'step': sitting.seat.step, 'draft': draft})}" if draft else ""
        return redirect(sitting.table.get_absolute_url() + query)
    if not draft:
        sitting, sight = look(sitting.table.pk, member(request))
    return _render(request, TablePage(sitting, sight, Waiting(request), draft, problem), status)


def _carry_out(request: HttpRequest, pressed: Pressed, sitting: Sitting, sight: Sight | None) -> str:
    """Gives what is now picked and not yet sent."""
    table, seat, user = sitting.table, sitting.seat, member(request)
    assert seat is not None
    check_token(table, seat, pressed.token)
    if pressed.intent is Intent.PICK:
        return pressed.text
    if pressed.intent is Intent.UNDO:
        Limit.UNDOS.spend(user.pk)
        undo(table.pk, seat.index, pressed.token)
        return ""
    if pressed.intent is Intent.MOVE and sight:
        outlook = preview(sight, pressed.text)
        if outlook.reveals or (outlook.ends_turn and user.confirm_turns):
            return outlook.move
    submit(table.pk, seat.index, pressed.token, pressed.text, Source.PAGE)
    return ""


def _render(request: HttpRequest, page: TablePage, status: int = 200) -> HttpResponse:
    context = {
        "page": page,
        "sitting": page.sitting,
        "table": page.sitting.table,
        "game": page.sitting.table.game,
        "board": page.board.drawing if page.board else None,
        "waiting": page.waiting,
    }
    template = "play/table_update.html" if wants_fragment(request) else "play/table.html"
    return render(request, template, context, status=status)
