from django import template

from portal.accounts.models import User
from portal.moderation.desk.troubles import broken
from portal.moderation.models import Report
from portal.play.models import Table

register = template.Library()


@register.simple_tag
def matters_for(moderator: User) -> int:
    """The open reports and broken tables that they may handle."""
    tables = broken().exclude(pk__in=Table.objects.played_by(moderator))
    return Report.objects.for_moderator(moderator).open().count() + tables.count()
