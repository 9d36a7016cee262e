from celery import shared_task

from portal.notices.delivery import deliver_due


@shared_task
def send_mail() -> None:
    deliver_due()
