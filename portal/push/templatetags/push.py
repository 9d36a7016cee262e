from dataclasses import dataclass

from django import template
from django.conf import settings
from django.http import HttpRequest

from portal.accounts.visitors import member
from portal.push import this_browser
from portal.push.identity import public_key
from portal.push.models import Subscription

register = template.Library()


@dataclass(frozen=True)
class Switch:
    """`endpoint` is empty unless the site has a subscription for this user in this browser."""

    key: str
    endpoint: str


@register.simple_tag
def push_switch(request: HttpRequest) -> Switch | None:
    if not settings.PUSH_HOSTS:
        return None
    here = this_browser.subscription_id(request)
    subscription = Subscription.objects.filter(user=member(request), pk=here).first() if here else None
    return Switch(public_key(), subscription.endpoint if subscription else "")
