from celery import shared_task
from django.contrib.sessions.models import Session
from django.utils import timezone

from portal.accounts.models import SignUpLink


@shared_task
def prune_logins() -> None:
    """With an expired session goes the address that it was last seen at."""
    Session.objects.filter(expire_date__lt=timezone.now()).delete()
    SignUpLink.objects.filter(expires_at__lt=timezone.now()).delete()
