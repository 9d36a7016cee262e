"""A table's page until its game starts, and taking or giving up a place at it."""

from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from portal.accounts.models import User
from portal.accounts.visitors import member, visitor
from portal.lobby import arranging, invitations, rematches, seating
from portal.lobby.cards import TableCard, cards_of
from portal.lobby.forms import InviteForm
from portal.lobby.names import people_named
from portal.lobby.receivers import FOLLOWED_LINK
from portal.lobby.substitutes import invite_substitute
from portal.play.logbook import why_abandoned
from portal.play.models import Status, Table
from portal.site.address import url_to_share
from portal.site.fragments import unchanged, wants_fragment
from portal.site.refusals import BadInput, Refusal

ACTIONS: dict[str, Callable[[int, User], None]] = {
    "join": seating.join,
    "leave": seating.leave,
    "add-bot": arranging.add_bot,
    "remove-bot": arranging.remove_bot,
    "cancel": arranging.cancel,
    "decline": invitations.decline,
}
_FAREWELLS = {
    "leave": "You have left the table.",
    "cancel": "The table is cancelled.",
    "decline": "You have declined the invitation.",
}


@require_http_methods(["GET", "HEAD", "POST"])
def room(request: HttpRequest, table_id: int) -> HttpResponse:
    user = visitor(request)
    cards = cards_of(invitations.tables_open_to(user).filter(pk=table_id), user)
    if not user and (not cards or request.method == "POST"):
        return redirect_to_login(request.path)
    if not cards:
        raise Http404
    card = cards[0]
    if card.table.started:
        return _too_late(request, card.table) if card.table.private and not card.own else redirect(card.table)

    form = InviteForm(request.POST or None)
    if form.is_valid():
        try:
            invitations.invite(table_id, member(request), **form.cleaned_data)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect("room", table_id)
    if unchanged(request, str(card.table.version)):
        return HttpResponse(status=204)
    return _render_room(request, card, form)


@login_required
@require_POST
def act(request: HttpRequest, table_id: int, action: str) -> HttpResponse:
    table = get_object_or_404(invitations.tables_open_to(member(request)), pk=table_id)
    try:
        ACTIONS[action](table.pk, member(request))
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("home")
    if action in _FAREWELLS:
        messages.success(request, _FAREWELLS[action])
        return redirect("home")
    return redirect(table)


@login_required
@require_POST
def substitute(request: HttpRequest, table_id: int, seat: int) -> HttpResponse:
    table = get_object_or_404(Table.objects.visible_to(member(request)), pk=table_id)
    try:
        guests = people_named(request.POST.get("guest", ""))
        if len(guests) != 1:
            raise BadInput("Name one person.")
        invite_substitute(table.pk, member(request), seat, guests[0])
    except Refusal as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, f"{guests[0].username} is invited to take over the seat.")
    return redirect(table)


@login_required
@require_POST
def rematch(request: HttpRequest, table_id: int) -> HttpResponse:
    table = get_object_or_404(Table.objects.visible_to(member(request)), pk=table_id)
    try:
        return redirect(rematches.rematch(table.pk, member(request)))
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect(table)


@require_safe
def link(request: HttpRequest, key: str) -> HttpResponse:
    table = get_object_or_404(Table, invite_key=key)
    user = visitor(request)
    if table.status != Status.OPEN:
        seated = user and table.seats.filter(user=user).exists()
        return redirect(table) if seated else _too_late(request, table)
    if user:
        invitations.follow_link(table.pk, user)
        return redirect("room", table.pk)
    request.session[FOLLOWED_LINK] = key
    card = cards_of(Table.objects.filter(pk=table.pk), None)[0]
    return render(request, "lobby/invited.html", {"card": card, "table": table})


def _too_late(request: HttpRequest, table: Table) -> HttpResponse:
    messages.error(
        request,
        "That table is full, and its game has started." if table.started else why_abandoned(table, []),
    )
    return redirect("home")


def _render_room(request: HttpRequest, card: TableCard, form: InviteForm) -> HttpResponse:
    table = card.table
    unseated = table.invitations.exclude(guest__seats__table=table).select_related("guest")
    context = {
        "card": card,
        "table": table,
        "form": form,
        "why_closed": why_abandoned(table, []) if table.status == Status.ABANDONED else "",
        "is_host": card.own is not None and card.own.user_id == table.host_id,
        "is_invited": unseated.filter(guest=request.user.pk, declined=False).exists(),
        "has_bots": any(seat.bot for seat in card.seats),
        "invited": unseated if card.own else [],
        "link": url_to_share(request, reverse("table_link", args=[table.invite_key])) if card.own else "",
    }
    return render(request, "lobby/seats.html" if wants_fragment(request) else "lobby/room.html", context)
