"""A browser shows notifications only for someone who could still use the site in it."""

from allauth.account.signals import password_changed, password_reset
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from portal.accounts.logins import logged_out_elsewhere
from portal.accounts.models import User
from portal.push import this_browser
from portal.push.models import Subscription
from portal.push.subscribing import unsubscribe


@receiver(user_logged_out)
def stop_on_logging_out(request: HttpRequest, **_: object) -> None:
    unsubscribe(this_browser.subscription_id(request))


@receiver(user_logged_in)
def stop_for_the_last_user(request: HttpRequest, user: User, **_: object) -> None:
    if subscription_id := this_browser.subscription_id(request):
        Subscription.objects.filter(pk=subscription_id).exclude(user=user).delete()


@receiver([password_changed, password_reset, logged_out_elsewhere])
def stop_in_other_browsers(request: HttpRequest | None, user: User, **_: object) -> None:
    """Each of these logs them all out."""
    kept = this_browser.subscription_id(request) if request else None
    Subscription.objects.filter(user=user).exclude(pk=kept or 0).delete()
