"""A table's page until its game starts."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from portal.accounts.visitors import member, visitor
from portal.lobby import arranging, invitations
from portal.lobby.forms.guests import InviteForm, ReseatForm
from portal.lobby.receivers import FOLLOWED_LINK
from portal.lobby.seat_plan import SeatPlan
from portal.lobby.table_cards import TableCard, cards_of
from portal.play.logbook import why_abandoned
from portal.play.models import Status, Table
from portal.site.address import url_to_share
from portal.site.fragments import unchanged, wants_fragment
from portal.site.refusals import Refusal


@require_http_methods(["GET", "HEAD", "POST"])
def room(request: HttpRequest, table_id: int) -> HttpResponse:
    user = visitor(request)
    cards = cards_of(invitations.tables_open_to(user).filter(pk=table_id), user)
    if not user and (not cards or request.method == "POST"):
        return redirect_to_login(request.path)
    if not cards:
        raise Http404
    card, table = cards[0], cards[0].table
    if table.started:
        may_watch = not table.private or card.own or table.is_organised_by(user)
        return redirect(table) if may_watch else _too_late(request, table)
    if unchanged(request, str(table.version)):
        return HttpResponse(status=204)
    return _room(request, card)


@require_safe
def link(request: HttpRequest, key: str) -> HttpResponse:
    table = get_object_or_404(Table, invite_key=key)
    user = visitor(request)
    if table.status != Status.OPEN:
        belongs = user and (table.is_organised_by(user) or table.seats.filter(user=user).exists())
        return redirect(table) if belongs else _too_late(request, table)
    if user is None:
        request.session[FOLLOWED_LINK] = key
        card = cards_of(Table.objects.filter(pk=table.pk), None)[0]
        return render(request, "lobby/invited.html", {"card": card, "table": table})
    try:
        invitations.follow_link(table.pk, user)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("home")
    return redirect("room", table.pk)


def _room(request: HttpRequest, card: TableCard) -> HttpResponse:
    table, plan = card.table, SeatPlan(card, visitor(request))
    is_reseating = "seat" in request.POST
    form = InviteForm(None if is_reseating else request.POST or None)
    reseat_form = ReseatForm(table.game, plan.places, request.POST if is_reseating else None)
    if plan.may_invite:
        form.offer_friends(member(request), but=plan.people)
    try:
        if reseat_form.is_valid():
            arranging.reseat(table.pk, member(request), *reseat_form.change())
            return redirect("room", table.pk)
        if form.is_valid():
            invitations.invite(table.pk, member(request), form.everyone, form.cleaned_data["greeting"])
            return redirect("room", table.pk)
    except Refusal as refusal:
        (reseat_form if is_reseating else form).add_error(None, str(refusal))

    context = {
        "card": card,
        "table": table,
        "plan": plan,
        "form": form,
        "reseat_form": reseat_form,
        "why_closed": why_abandoned(table, []) if table.status == Status.ABANDONED else "",
        "link": url_to_share(request, reverse("table_link", args=[table.invite_key])),
    }
    return render(request, "lobby/seats.html" if wants_fragment(request) else "lobby/room.html", context)


def _too_late(request: HttpRequest, table: Table) -> HttpResponse:
    messages.error(
        request,
        "That table is full, and its game has started." if table.started else why_abandoned(table, []),
    )
    return redirect("home")
