"""The buttons that take, give up or hand on a place at a table."""

from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from portal.accounts.models import User
from portal.accounts.visitors import member
from portal.lobby import arranging, invitations, rematches, seating
from portal.lobby.forms.parts import level_in
from portal.lobby.names import people_named
from portal.lobby.substitutes import invite_substitute
from portal.play.models import Table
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


@login_required
@require_POST
def act(request: HttpRequest, table_id: int, action: str) -> HttpResponse:
    table = get_object_or_404(invitations.tables_open_to(member(request)), pk=table_id)
    try:
        if action == "add-bot":
            arranging.add_bot(table.pk, member(request), level_in(request.POST))
        else:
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
