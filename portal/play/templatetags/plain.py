"""For showing any view as a list, and any offer as a form."""

from collections.abc import Mapping

from django import template

register = template.Library()


@register.filter
def kind(value: object) -> str:
    return type(value).__name__


@register.filter
def pairs(facts: Mapping[str, object]) -> list[tuple[str, object]]:
    """A template's own `facts.items` would find a field of that name first."""
    return list(facts.items())
