"""The buttons that take, give up or hand on a place at a table."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from portal.accounts.models import User
from portal.accounts.visitors import member
from portal.lobby import arranging, invitations, rematches, seating
from portal.lobby.forms.fields import level_in
from portal.lobby.names import people_named
from portal.lobby.substitutes import invite_substitute
from portal.play.models import Table
from portal.site.refusals import BadInput, Refusal
from portal.site.showing_refusals import refusal_as_message

ACTIONS: dict[str, Callable[[int, User], None]] = {
    "join": seating.join,
    "leave": seating.leave,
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
    return _carry_out(request, table_id, ACTIONS[action], _FAREWELLS.get(action, ""))


@login_required
@require_POST
def add_bot(request: HttpRequest, table_id: int) -> HttpResponse:
    return _carry_out(request, table_id, partial(arranging.add_bot, level=level_in(request.POST)))


@login_required
@require_POST
def substitute(request: HttpRequest, table_id: int, seat: int) -> HttpResponse:
    table = get_object_or_404(Table.objects.visible_to(member(request)), pk=table_id)
    with refusal_as_message(request):
        guests = people_named(request.POST.get("guest", ""))
        if len(guests) != 1:
            raise BadInput("Name one person.")
        invite_substitute(table.pk, member(request), seat, guests[0])
        messages.success(request, f"{guests[0].username} is invited to take over the seat.")
    return redirect(table)


@login_required
@require_POST
def rematch(request: HttpRequest, table_id: int) -> HttpResponse:
    table = get_object_or_404(Table.objects.visible_to(member(request)), pk=table_id)
    with refusal_as_message(request):
        return redirect(rematches.rematch(table.pk, member(request)))
    return redirect(table)


def _carry_out(
    request: HttpRequest, table_id: int, deed: Callable[[int, User], None], farewell: str = ""
) -> HttpResponse:
    table = get_object_or_404(invitations.tables_open_to(member(request)), pk=table_id)
    try:
        deed(table.pk, member(request))
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("home")
    if farewell:
        messages.success(request, farewell)
        return redirect("home")
    return redirect(table)
