from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.mail import EmailMessage
from django.core.management import CommandError, CommandParser
from django.core.validators import validate_email

from portal.notices.mailing import deliver_now
from portal.notices.models import Channel, Notice
from portal.notices.slips import address_with
from portal.replies import mailbox
from portal.replies.receiving import check_key
from portal.site.address import site_url
from portal.site.commands import DatabaseCommand


class Command(DatabaseCommand):
    help = "Sends a test mail that can be answered, logs in to the mailbox, and reports on the outbox."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("address", help="your own")

    def handle(self, *, address: str, **_: object) -> None:
        try:
            validate_email(address)
        except ValidationError:
            raise CommandError(f"“{address[:100]}” is not a mail address.") from None
        self.stdout.write(
            f"The site is in {settings.DATA_DIRECTORY}, and links in mail begin with {site_url()}/"
        )
        self._report_outbox()
        if troubles := [trouble for trouble in (self._send(address), self._log_in()) if trouble]:
            raise CommandError("\n".join(troubles))

    def _send(self, address: str) -> str:
        """Each check gives what is wrong, if anything."""
        reply_to = [address_with(check_key(address))] if settings.REPLY_ADDRESS else []
        ask = " Reply to this mail: if replies reach the running site, it answers." if reply_to else ""
        body = f"Turnpost can send mail.{ask}\n"
        try:
            deliver_now(EmailMessage("[Turnpost] A test", body, to=[address], reply_to=reply_to))
        except OSError as error:
            return f"The server in EMAIL_URL did not take the mail: {error}"
        if not settings.HAS_MAIL_SERVER:
            return f"EMAIL_URL is not set, so the mail was written to {settings.DATA_DIRECTORY / 'mail'}"
        self.stdout.write(f"A mail from {settings.DEFAULT_FROM_EMAIL} is on its way to {address}.{ask}")
        return ""

    def _log_in(self) -> str:
        if not settings.REPLY_ADDRESS:
            self.stdout.write("Moves by reply are off.")
        elif not settings.IMAP:
            self.stdout.write(
                f"IMAP_URL is not set, so mail to {address_with('KEY')} must be piped to receivemail."
            )
        else:
            try:
                self.stdout.write(mailbox.check())
            except mailbox.MailboxTrouble as trouble:
                return str(trouble)
        return ""

    def _report_outbox(self) -> None:
        troubled = Notice.objects.filter(channel=Channel.MAIL).exclude(last_error="")
        waiting, failed = (
            troubled.filter(state=each) for each in (Notice.State.WAITING, Notice.State.FAILED)
        )
        self.stdout.write(f"Outbox: {waiting.count()} to be tried again, {failed.count()} given up.")
        if last := (waiting | failed).order_by("pk").last():
            self.stdout.write(f"The last error, for {last.route}: {last.last_error}")
