from django import template

from portal.chat.panels import Panels
from portal.play.sights import Sitting

register = template.Library()


@register.simple_tag
def chat_panels(sitting: Sitting) -> Panels | None:
    return Panels(sitting, sitting.seat) if sitting.seat else None
