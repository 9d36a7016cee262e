from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from portal.chat import talk
from portal.chat.notes import keep_notes
from portal.chat.panels import Panels
from portal.play.finding import sitting_or_404
from portal.site.fragments import unchanged, wants_fragment
from portal.site.refusals import Refusal


@login_required
@require_http_methods(["GET", "POST"])
def chat(request: HttpRequest, table_id: int) -> HttpResponse:
    panels = _panels(request, table_id)
    if request.method == "GET" and unchanged(request, panels.stamp):
        return HttpResponse(status=204)
    if request.method == "POST":
        try:
            if "text" in request.POST:
                talk.say(panels.seat, panels.sitting.seats, request.POST.get("text", ""))
        except Refusal as refusal:
            return _refused(request, "chat-status", refusal)
        talk.mark_read(panels.seat)
    if not wants_fragment(request):
        return redirect(f"{panels.sitting.table.get_absolute_url()}#chat")
    return render(request, "chat/update.html", {"panels": panels, "sitting": panels.sitting})


@login_required
@require_safe
def whole_chat(request: HttpRequest, table_id: int) -> HttpResponse:
    panels = _panels(request, table_id)
    context = {"panels": panels, "page": panels.page(request.GET.get("page", ""))}
    return render(request, "chat/whole.html", context)


@login_required
@require_POST
def notes(request: HttpRequest, table_id: int) -> HttpResponse:
    panels = _panels(request, table_id)
    edited = None if "replace" in request.POST else request.POST.get("edition")
    try:
        keep_notes(panels.seat, request.POST.get("text", ""), edited)
    except Refusal as refusal:
        return _refused(request, "notes-status", refusal)
    if not wants_fragment(request):
        return redirect(f"{panels.sitting.table.get_absolute_url()}#notes")
    return render(request, "chat/notes_saved.html", {"panels": panels})


def _panels(request: HttpRequest, table_id: int) -> Panels:
    sitting = sitting_or_404(request, table_id)
    if sitting.seat is None or not sitting.table.started:
        raise Http404
    return Panels(sitting, sitting.seat)


def _refused(request: HttpRequest, status_id: str, refusal: Refusal) -> HttpResponse:
    template = "chat/status.html" if wants_fragment(request) else "chat/refused.html"
    context = {
        "id": status_id,
        "status": str(refusal),
        "text": request.POST.get("text", ""),
        "code": refusal.code,
    }
    return render(request, template, context, status=refusal.status)
