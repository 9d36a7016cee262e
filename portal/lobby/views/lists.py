"""Home, and the longer lists of tables."""

from django.contrib.auth.decorators import login_required
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from portal.accounts.visitors import member, visitor
from portal.lobby.levels import levels_among
from portal.lobby.listing import joinable, organised_by, unfinished_of, watchable
from portal.lobby.my_games import my_games
from portal.lobby.table_cards import cards_of, page_of_cards
from portal.play.models import Table
from portal.play.offering import offered_games
from portal.site.fragments import wants_fragment


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    if user is None:
        if wants_fragment(request):
            return HttpResponseClientRefresh()
        return render(request, "lobby/front.html", {"games": offered_games()})
    template = "lobby/home_update.html" if wants_fragment(request) else "lobby/home.html"
    offered = offered_games()
    return render(
        request, template, {"mine": my_games(user), "games": offered, "levels": levels_among(offered)}
    )


@require_safe
def public_tables(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    page, cards = page_of_cards(joinable(user), user, request.GET.get("page"))
    context = {"page": page, "cards": cards, "running": cards_of(watchable(), user)}
    return render(request, "lobby/tables.html", context)


@login_required
@require_safe
def my_tables(request: HttpRequest) -> HttpResponse:
    return _paged(request, "All my games", unfinished_of(member(request)))


@login_required
@require_safe
def organised_tables(request: HttpRequest) -> HttpResponse:
    return _paged(request, "Tables I organise", organised_by(member(request)))


def _paged(request: HttpRequest, title: str, tables: QuerySet[Table]) -> HttpResponse:
    page, cards = page_of_cards(tables, member(request), request.GET.get("page"))
    return render(request, "lobby/own_tables.html", {"title": title, "page": page, "cards": cards})
