from django import template

from portal.history.aftermath import Aftermath
from portal.history.models import Outcome
from portal.play.sights import Sitting

register = template.Library()


@register.simple_tag
def aftermath(sitting: Sitting) -> Aftermath | None:
    if not sitting.table.is_over:
        return None
    outcome = Outcome.objects.filter(table=sitting.table).first()
    return Aftermath(sitting, outcome) if outcome else None
