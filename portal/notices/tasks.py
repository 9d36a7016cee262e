from celery import shared_task

from portal.notices.delivery import deliver_due
from portal.notices.models import Channel
from portal.notices.pruning import prune


@shared_task
def deliver(channel: str) -> None:
    deliver_due(Channel(channel))


@shared_task
def prune_notices() -> None:
    prune()
