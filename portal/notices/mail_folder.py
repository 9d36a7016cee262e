"""Without a mail server, each mail becomes a file in the data directory."""

import secrets
from collections.abc import Sequence

from django.conf import settings
from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend
from django.utils import timezone


class Backend(BaseEmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        folder = settings.DATA_DIRECTORY / "mail"
        folder.mkdir(mode=0o700, exist_ok=True)
        for message in email_messages:
            draft = folder / f"{timezone.now():%Y%m%d-%H%M%S-%f}-{secrets.token_hex(2)}.part"
            draft.write_bytes(message.message().as_bytes())
            draft.replace(draft.with_suffix(".eml"))
        return len(email_messages)
