import logging
import threading

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from portal.clocks.collection import note_collection
from portal.notices.pruning import KEPT
from portal.replies import mailbox
from portal.replies.models import Receipt
from portal.replies.reading import LARGEST_MAIL
from portal.replies.receiving import receive

logger = logging.getLogger(__name__)

# A mailbox that hangs may hold one of a worker's threads.
_polling = threading.Lock()


@shared_task
def poll_mailbox() -> None:
    if not (settings.IMAP and _polling.acquire(blocking=False)):
        return
    try:
        began = timezone.now()
        if mailbox.collect(_take, LARGEST_MAIL) < mailbox.MOST_TAKEN:
            note_collection(began)
    except mailbox.MailboxTrouble as trouble:
        logger.warning("Replies could not be collected. %s", trouble)
    finally:
        _polling.release()


@shared_task
def prune_receipts() -> None:
    Receipt.objects.filter(at__lt=timezone.now() - KEPT).delete()


def _take(raw: bytes, oversized: bool) -> None:
    receive(raw, oversized)
