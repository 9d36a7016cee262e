from django import template

from portal.accounts.models import User

register = template.Library()


@register.simple_tag
def tie_to(owner: User, other: User) -> str:
    """Its kind, or nothing."""
    return owner.ties.filter(other=other).values_list("kind", flat=True).first() or ""
