"""Seats, log lines and pins, for the table page and for the games' own templates."""

import html
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.kit import Offer, Press, listed
from games.kit.events import IconMark, SeatMark, pieces, plain_text
from portal.play.models import Seat
from portal.play.sights import Sitting
from portal.site.templatetags.turnpost import icon

register = template.Library()

_MOST_KEPT = 2000
# A browser may break a line on either side of an icon, even at a no-break space.
_ICON_WITH_NEIGHBOURS = re.compile(r"\d+ <svg[^>]*><use[^>]*></svg>[.,;:]?|<svg[^>]*><use[^>]*></svg>[.,;:]")


class Sitter(NamedTuple):
    """Who has a seat, as a value that `reuse` can take."""

    colour: int
    name: str
    badge: str

    @property
    def pawn(self) -> str:
        return _marker("pawn", self.colour, self.name, self.badge)


@register.simple_tag
def sitters(sitting: Sitting) -> tuple[Sitter, ...]:
    return tuple(Sitter(seat.index + 1, seat.name, seat.badge) for seat in sitting.seats)


@register.simple_tag
def avatar(seat: Seat) -> str:
    return _marker("avatar", seat.index + 1, seat.name, seat.badge)


@register.simple_tag(takes_context=True)
def pawn(context: Context, index: int) -> str:
    seat = context["sitting"].seats[index]
    return _marker("pawn", index + 1, seat.name, seat.badge)


@lru_cache(_MOST_KEPT)
def _marker(kind: str, colour: int, name: str, badge: str) -> str:
    face = format_html("{}<b>{}</b>", icon("person"), badge) if kind == "pawn" else badge
    return format_html(
        '<span class="{} seat-{}" role="img" aria-label="{}" title="{}">{}</span>',
        kind,
        colour,
        name,
        name,
        face,
    )


@register.simple_tag(takes_context=True)
def pin(context: Context, *spot: object) -> str:
    """Marks a place with its number in "since your last move", if it has one. `"lot" 2` is `lot-2`."""
    number = context["page"].news.pins.get("-".join(map(str, spot)))
    return SafeString(f'<span class="pin on" aria-hidden="true">{number:d}</span>' if number else "")


@register.simple_block_tag(takes_context=True)
def pressable(
    context: Context,
    content: SafeString,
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
    attributes = {"class": classes, "aria-label": label, "title": label}
    if press:
        attributes["name"] = "move" if press.whole else "pick"
        attributes["value"] = press.text
        attributes["aria-pressed"] = "" if press.picked is None else str(press.picked).lower()
        attributes |= {f"data-{name}": value for name, value in data.items()}
    elif label and inert != "button":
        attributes["role"] = "img"
    written = "".join(
        [f' {name}="{html.escape(value)}"' for name, value in sorted(attributes.items()) if value]
    )
    disabled = " disabled" if inert == "button" and not press else ""
    element = "button" if press else inert
    return SafeString(f"<{element}{written}{disabled}>{content}</{element}>")


@register.simple_tag
def sentence(text: str, sitting: Sitting | None = None, version: int | None = None) -> str:
    """A line of the log gives its version. Text that names no seat, such as a card's, needs no sitting."""
    parts: list[str] = []
    for piece in _marked_up(text):
        if isinstance(piece, SeatMark):
            assert sitting is not None
            name = sitting.name_at(piece.seat, sitting.table.version if version is None else version)
            is_own = sitting.seat is not None and name == sitting.seat.name
            parts.append(f"<b>{('you' if parts else 'You') if is_own else html.escape(name)}</b>")
        else:
            parts.append(piece)
    return SafeString(_ICON_WITH_NEIGHBOURS.sub(r'<span class="unbroken">\g<0></span>', "".join(parts)))


@lru_cache(_MOST_KEPT)
def _marked_up(text: str) -> tuple[str | SeatMark, ...]:
    """As HTML, but for the seats, which read differently to each reader."""
    parts: list[str | SeatMark] = []
    for piece in pieces(text):
        match piece:
            case SeatMark():
                parts.append(piece)
            case IconMark(name, word):
                parts.append(icon(name, word))
            case _:
                parts.append(html.escape(piece))
    return tuple(parts)


@register.filter
def spelt(text: str, sitting: Sitting) -> str:
    """A sentence in plain words, for an attribute."""
    return plain_text(text, sitting.names)


@register.filter
def names(seats: Sequence[Seat]) -> str:
    return listed(seat.name for seat in seats) if seats else ""


@register.filter
def item(items: Sequence[object], index: int) -> object:
    return items[index]


@register.filter
def items(among: Sequence[object], indexes: Iterable[int]) -> tuple[object, ...]:
    return tuple([among[index] for index in indexes])


@register.filter
def how_to_type(offer: Offer) -> str:
    try:
        return offer.syntax or offer.first_example()
    except StopIteration:
        # A position from a file may offer a choice among nothing.
        return offer.verb
