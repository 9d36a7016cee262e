"""Finding a game's own templates and static files, or the plain stand-ins."""

from functools import cache

from django import template
from django.contrib.staticfiles import finders
from django.template import TemplateDoesNotExist, loader
from django.templatetags.static import static

from games.kit.game import SomeGame
from portal.play.symbols import Symbol, symbols_in

register = template.Library()


@register.filter
def has_part(game: SomeGame, name: str) -> bool:
    return _has_template(f"{game.slug}/{name}")


@register.filter
def part(game: SomeGame, name: str) -> str:
    """The game's own template of this name, or the plain one that serves a game without it."""
    return f"{game.slug}/{name}" if has_part(game, name) else f"play/plain/{name}"


@register.filter
def asset(game: SomeGame, name: str) -> str:
    """The address of the game's own static file of this name, or of the plain one."""
    own = f"{game.slug}/{name}"
    return static(own if _has_static_file(own) else f"plain/{name}")


@register.filter
def script(game: SomeGame) -> str:
    """The address of the game's own script. Empty for a game without one."""
    own = f"{game.slug}/board.js"
    return static(own) if _has_static_file(own) else ""


@register.filter
def symbols(game: SomeGame) -> tuple[Symbol, ...]:
    """The game's own, and then those of the table page."""
    return symbols_in(part(game, "icons.svg")) + symbols_in("site/icons.svg")


@cache
def _has_template(name: str) -> bool:
    try:
        loader.get_template(name)
    except TemplateDoesNotExist:
        return False
    return True


@cache
def _has_static_file(name: str) -> bool:
    return bool(finders.find(name))
