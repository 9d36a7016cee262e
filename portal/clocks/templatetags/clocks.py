from django import template

from portal.clocks.panel import ClockPanel
from portal.play.models import IN_PLAY
from portal.play.sights import Sitting

register = template.Library()


@register.simple_tag
def clock_panel(sitting: Sitting) -> ClockPanel | None:
    return ClockPanel(sitting, sitting.seat) if sitting.seat and sitting.table.status in IN_PLAY else None
