"""Whom the page of friends suggests. It is here because `people` knows nothing of tables."""

from django import template
from django.db.models import Max, QuerySet

from portal.accounts.models import User

register = template.Library()

_TABLES_SEARCHED = 50
_MOST_SUGGESTED = 8


@register.simple_tag
def lately_played_with(user: User) -> QuerySet[User]:
    """Those who have blocked the user are not left out, since that would tell."""
    seats = user.seats.exclude(table__seed="").filter(table__practice=False).order_by("-table__changed_at")
    tables = list(seats.values_list("table", flat=True)[:_TABLES_SEARCHED])
    others = User.objects.filter(seats__table__in=tables, is_active=True).exclude(pk=user.pk)
    untied = others.exclude(pk__in=user.ties.values("other"))
    return untied.annotate(met=Max("seats__table__changed_at")).order_by("-met", "pk")[:_MOST_SUGGESTED]
