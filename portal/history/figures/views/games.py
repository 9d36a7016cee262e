"""The pages about one game: its leaderboard and its statistics."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.kit.game import SomeGame
from games.kit.options import BadSetup
from portal.accounts.visitors import visitor
from portal.history.figures.cards import CardOrder, by_kind, card_rates
from portal.history.figures.forms import SampleForm
from portal.history.figures.leaderboard import FEWEST_GAMES, leaderboard_of
from portal.history.figures.scores import scores_of
from portal.play.offering import offered_game, offered_games

_TO_A_PAGE = 50


@require_safe
def leaderboards(request: HttpRequest) -> HttpResponse:
    game, reader = _game(request.GET.get("game") or offered_games()[0].slug), visitor(request)
    entries = leaderboard_of(game.slug)
    context: dict[str, object] = {
        "game": game,
        "games": offered_games(),
        "page": Paginator(entries, _TO_A_PAGE).get_page(request.GET.get("page")),
        "fewest_games": FEWEST_GAMES,
    }
    for index, entry in enumerate(entries):
        if reader and entry.user_id == reader.pk:
            context |= {"own": entry, "own_page": index // _TO_A_PAGE + 1}
    return render(request, "history/figures/leaderboard.html", context)


@require_safe
def first_statistics(request: HttpRequest) -> HttpResponse:
    return redirect("statistics", offered_games()[0].slug)


@require_safe
def statistics(request: HttpRequest, slug: str) -> HttpResponse:
    game = _game(slug)
    form = SampleForm(game, request.GET)
    context: dict[str, object] = {"game": game, "games": offered_games(), "form": form}
    if form.is_valid():
        sample = form.sample()
        order = next((each for each in CardOrder if each == request.GET.get("sort")), CardOrder.PLAYED)
        scores = scores_of(sample)
        context |= {
            "scores": scores,
            "total": sum(row.games for row in scores),
            "seats": [row for row in scores if row.seats],
            "kinds": by_kind(card_rates(sample), order),
            "order": order,
        }
    return render(request, "history/figures/statistics.html", context)


def _game(slug: str) -> SomeGame:
    try:
        return offered_game(slug)
    except BadSetup:
        raise Http404 from None
