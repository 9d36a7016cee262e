from csp.utils import build_policy
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_safe

from games.kit.game import SomeGame
from games.kit.options import BadSetup
from games.kit.running.registry import game_named
from portal.play.offering import is_withheld, offered_games
from portal.play.templatetags.game_files import has_part


@require_safe
def games(request: HttpRequest) -> HttpResponse:
    return render(request, "learning/games.html", {"games": offered_games()})


@require_safe
def guide(request: HttpRequest, slug: str) -> HttpResponse:
    game = _game_or_404(slug)
    if not has_part(game, "guide.html"):
        return redirect("rules", slug)
    return _render(request, "guide.html", game)


@require_safe
def rules(request: HttpRequest, slug: str) -> HttpResponse:
    return _render(request, "rules.html", _game_or_404(slug))


@require_safe
def cards(request: HttpRequest, slug: str) -> HttpResponse:
    return _render(request, "cards.html", _game_or_404(slug, needing="cards.html"))


@require_safe
@xframe_options_sameorigin
def showcase(request: HttpRequest, slug: str) -> HttpResponse:
    """A document of its own, for the front page to frame, since the games' styles and icons would clash."""
    response = _render(request, "showcase.html", _game_or_404(slug, needing="showcase.html"))
    response["Content-Security-Policy"] = build_policy(replace={"frame-ancestors": ["'self'"]})
    return response


def _render(request: HttpRequest, name: str, game: SomeGame) -> HttpResponse:
    return render(request, f"learning/{name}", {"game": game, "is_offered": not is_withheld(game.slug)})


def _game_or_404(slug: str, needing: str = "") -> SomeGame:
    try:
        game = game_named(slug)
    except BadSetup:
        raise Http404 from None
    if needing and not has_part(game, needing):
        raise Http404
    return game
