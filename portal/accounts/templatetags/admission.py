from django import template
from django.http import HttpRequest

from portal.accounts import admission

register = template.Library()
register.simple_tag(admission.is_by_invitation)
register.simple_tag(admission.is_closed, name="sign_up_is_closed")


@register.filter
def may_sign_up(request: HttpRequest) -> bool:
    return admission.may_sign_up(request)
