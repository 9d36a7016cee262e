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
from portal.play.offering import is_withheld, offered_game, offered_games
from portal.site.showing_refusals import refusal_as_message, refusal_in_form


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
        with refusal_in_form(form):
            greeting = form.cleaned_data["greeting"]
            return redirect(seating.open_with_guests(member(request), form.terms(), form.everyone, greeting))
    return render(request, "lobby/new_table.html", {"form": form, "game": game, "games": offered_games()})


@login_required
@require_POST
def practice(request: HttpRequest) -> HttpResponse:
    slug = request.POST.get("game", "")
    with refusal_as_message(request):
        return redirect(seating.open_practice(member(request), slug, level_in(request.POST)))
    return redirect("home")
