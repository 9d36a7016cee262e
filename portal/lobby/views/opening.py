"""Opening a new table."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games.kit.game import SomeGame
from games.kit.options import BadSetup
from portal.accounts.visitors import member
from portal.lobby import seating
from portal.lobby.forms.fields import level_in
from portal.lobby.forms.terms import TableForm
from portal.lobby.invitations import invite
from portal.play.changes import writing
from portal.play.offering import is_withheld, offered_game, offered_games
from portal.site.refusals import BadInput, Refusal


def chosen_game(request: HttpRequest) -> SomeGame | None:
    """None, with a message for the next page, if the site has withdrawn it."""
    slug = request.GET.get("game") or offered_games()[0].slug
    try:
        return offered_game(slug)
    except BadSetup as error:
        if not is_withheld(slug):
            raise Http404 from None
        messages.error(request, str(error))
        return None


@login_required
def new_table(request: HttpRequest) -> HttpResponse:
    game = chosen_game(request)
    if game is None:
        return redirect("new_table")
    form = TableForm(game, request.POST or None, member(request))
    form.fields["guests"].initial = request.GET.get("guests", "")
    if form.is_valid():
        terms, guests = form.terms(), form.everyone
        try:
            if guests and terms.bots == terms.players - 1:
                raise BadInput("The bots would leave no seat for your guests.")
            with writing():
                table = seating.open_table(member(request), terms)
                if guests:
                    invite(table.pk, member(request), guests, form.cleaned_data["greeting"])
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect(table)
    return render(request, "lobby/new_table.html", {"form": form, "game": game, "games": offered_games()})


@login_required
@require_POST
def practice(request: HttpRequest) -> HttpResponse:
    slug = request.POST.get("game", "")
    try:
        return redirect(seating.open_practice(member(request), slug, level_in(request.POST)))
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("home")
