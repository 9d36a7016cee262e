"""Small parts that the portal's templates and the games' templates share."""

from datetime import datetime, timedelta
from functools import lru_cache

from django import template
from django.http import HttpRequest
from django.template import Context
from django.utils import timezone
from django.utils.html import format_html

from portal.site import durations
from portal.site.routes import route

register = template.Library()
register.simple_tag(route)
register.filter("moment", durations.local_moment)
register.filter("span", durations.span)
register.filter("rough_span", durations.rough_span)

_SOON = timedelta(hours=4)


@register.simple_tag
@lru_cache(1000, typed=True)
def icon(name: str, label: str = "", tint: str = "") -> str:
    """From the page's sprite. Without a label it is decoration, and screen readers skip it."""
    classes = f"icon {tint}".strip()
    if not label:
        return format_html('<svg class="{}" aria-hidden="true"><use href="#i-{}"/></svg>', classes, name)
    return format_html(
        '<svg class="{}" role="img" aria-label="{}"><use href="#i-{}"/></svg>', classes, label, name
    )


@register.simple_tag
def page_address(request: HttpRequest, key: str, number: int) -> str:
    query = request.GET.copy()
    query[key or "page"] = str(number)
    return f"?{query.urlencode()}"


@register.simple_tag(takes_context=True)
def postmark(context: Context, deadline: datetime | None, in_bank: bool = False) -> str:
    if deadline is None:
        return ""
    if (bulletin := context.get("bulletin")) and bulletin.halted:
        return format_html(
            '<span class="postmark"><span><b>Clock stopped</b>Maintenance</span>{}</span>', icon("franking")
        )
    remaining = deadline - timezone.now()
    return format_html(
        '<span class="postmark{}"><time datetime="{}"><b>{}</b>{}</time>{}</span>',
        " soon" if in_bank or remaining < _SOON else "",
        deadline.isoformat(timespec="seconds"),
        f"Bank: {durations.time_left(remaining).lower()}" if in_bank else durations.time_left(remaining),
        durations.local_moment(deadline, today="Today "),
        icon("franking"),
    )
