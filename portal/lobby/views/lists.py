"""Home, and the list of public tables."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from portal.accounts.visitors import visitor
from portal.lobby.cards import cards_of
from portal.lobby.my_games import joinable, my_games
from portal.play.models import Status, Table
from portal.play.offering import offered_games
from portal.site.fragments import wants_fragment

_TO_A_PAGE = 30
_WATCHABLE_SHOWN = 20


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    if user is None:
        if wants_fragment(request):
            return HttpResponseClientRefresh()
        return render(request, "lobby/front.html", {"games": offered_games()})
    template = "lobby/home_update.html" if wants_fragment(request) else "lobby/home.html"
    return render(request, template, {"mine": my_games(user), "games": offered_games()})


@require_safe
def public_tables(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    page = Paginator(joinable(user).values_list("pk", flat=True), _TO_A_PAGE).get_page(
        request.GET.get("page")
    )
    running = Table.objects.advertised().filter(status=Status.RUNNING).order_by("-changed_at")
    context = {
        "page": page,
        "open_tables": cards_of(joinable(user).filter(pk__in=list(page)), user),
        "running": cards_of(running[:_WATCHABLE_SHOWN], user),
    }
    return render(request, "lobby/tables.html", context)


@require_safe
def games(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/games.html", {"games": offered_games()})
