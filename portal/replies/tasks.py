import logging

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from portal.clocks.mailbox_wait import note_collection
from portal.notices.pruning import KEPT
from portal.replies import mailbox
from portal.replies.models import Receipt
from portal.replies.reading import LARGEST_MAIL
from portal.replies.receiving import receive
from portal.site.locks import alone

logger = logging.getLogger(__name__)


@shared_task
def poll_mailbox() -> None:
    if not settings.IMAP:
        return
    # A mailbox that hangs then holds only one thread, and no reply is in another's hands when it is empty.
    with alone("mailbox", wait=False) as is_alone:
        began = timezone.now()
        try:
            if is_alone and mailbox.collect(_take, LARGEST_MAIL) < mailbox.MOST_TAKEN:
                note_collection(began)
        except mailbox.MailboxTrouble as trouble:
            logger.warning("Replies could not be collected. %s", trouble)


@shared_task
def prune_receipts() -> None:
    Receipt.objects.filter(at__lt=timezone.now() - KEPT).delete()


def _take(raw: bytes, oversized: bool) -> None:
    receive(raw, oversized)
