"""Seats, log lines and pins, for the table page and for the games' own templates."""

from collections.abc import Sequence

from django import template
from django.forms.utils import flatatt
from django.template import Context
from django.utils.html import escape, format_html, format_html_join

from games.kit import Press
from games.kit.events import IconMark, SeatMark, pieces
from games.kit.notation import listed
from portal.play.models import Seat
from portal.play.sights import Sitting
from portal.site.templatetags.turnpost import icon

register = template.Library()


@register.simple_tag
def avatar(seat: Seat) -> str:
    return format_html(
        '<span class="avatar seat-{}" role="img" aria-label="{}" title="{}">{}</span>',
        seat.index + 1,
        seat.name,
        seat.name,
        seat.badge,
    )


@register.simple_tag(takes_context=True)
def pawn(context: Context, index: int) -> str:
    seat = context["sitting"].seats[index]
    return format_html(
        '<span class="pawn seat-{}" role="img" aria-label="{}" title="{}">{}<b>{}</b></span>',
        index + 1,
        seat.name,
        seat.name,
        icon("person"),
        seat.badge,
    )


@register.simple_tag(takes_context=True)
def pin(context: Context, *spot: object) -> str:
    """Marks a place with its number in "since your last move", if it has one. `"lot" 2` is `lot-2`."""
    number = context["page"].news.pins.get("-".join(map(str, spot)))
    return format_html('<span class="pin on" aria-hidden="true">{}</span>', number) if number else ""


@register.simple_block_tag(takes_context=True)
def pressable(
    context: Context,
    content: str,
    press: Press | None,
    classes: str = "",
    label: str = "",
    inert: str = "div",
    **data: str,
) -> str:
    """A button if there is a press. If not, a plain box, or with inert="button" a disabled button.

    Other keywords become the button's `data-` attributes, for a game's own script.
    In a replay nothing can be pressed, and what is only a button is left out.
    """
    if context.get("looking_back"):
        if "button" in classes.split():
            return ""
        press = None
    attributes: dict[str, str | bool] = {"class": classes, "aria-label": label, "title": label}
    if press:
        attributes["name"] = "move" if press.whole else "pick"
        attributes["value"] = press.text
        attributes["aria-pressed"] = "" if press.picked is None else str(press.picked).lower()
        attributes |= {f"data-{name}": value for name, value in data.items()}
    elif inert == "button":
        attributes["disabled"] = True
    elif label:
        attributes["role"] = "img"
    element = "button" if press else inert
    written = flatatt({name: value for name, value in attributes.items() if value})
    return format_html("<{}{}>{}</{}>", element, written, content, element)


@register.simple_tag
def sentence(text: str, sitting: Sitting, version: int | None = None) -> str:
    """A line of the log gives its version."""
    parts: list[str] = []
    for piece in pieces(text):
        match piece:
            case SeatMark(seat):
                name = sitting.names_at(sitting.table.version if version is None else version)[seat]
                is_own = sitting.seat is not None and name == sitting.seat.name
                parts.append(format_html("<b>{}</b>", ("you" if parts else "You") if is_own else name))
            case IconMark(name, word):
                parts.append(icon(name, word))
            case _:
                parts.append(escape(piece))
    return format_html_join("", "{}", ((part,) for part in parts))


@register.filter
def names(seats: Sequence[Seat]) -> str:
    return listed(seat.name for seat in seats) if seats else ""


@register.filter
def item(items: Sequence[object], index: int) -> object:
    return items[index]
