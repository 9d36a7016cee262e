from celery import shared_task

from portal.notices.delivery import deliver


@shared_task
def deliver_notice(notice_id: int) -> None:
    deliver(notice_id)
