from contextlib import suppress

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command

from portal.accounts import first_admin
from portal.hosting import demo as sample_site
from portal.hosting import embedded
from portal.hosting.listening import Address, free_address
from portal.hosting.stopping import interrupt_on_signals, uninterrupted
from portal.notices.slips import address_with
from portal.site import background
from portal.site.address import absolute_url, remember_address, site_url
from portal.site.commands import migrate


class Command(BaseCommand):
    help = "Migrates the database and runs the whole site in this process."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")
        parser.add_argument("--demo", action="store_true", help="add sample accounts and tables")

    def handle(self, *, host: str, port: int, demo: bool, **_: object) -> None:
        interrupt_on_signals()
        with suppress(KeyboardInterrupt):
            address = free_address(host, port)
            self._prepare(address)
            if demo:
                sample_site.install()
            welcome = self._welcome(address, demo)
            embedded.run(address, when_ready=lambda: self._say(welcome))
        # Calls still waiting when Python exits would each fail with a traceback.
        background.wait_until_done()
        self.stdout.write("Turnpost has stopped.")

    def _prepare(self, address: Address) -> None:
        try:
            self._answer_to(address)
            # Django records a migration only after committing it; stopping in between spoils the database.
            with uninterrupted():
                migrate()
            call_command("collectstatic", verbosity=0, interactive=False)
        except OSError as error:
            where = error.filename or settings.DATA_DIRECTORY
            raise CommandError(f"Cannot write to {where} ({error.strerror or error}).") from None

    def _answer_to(self, address: Address) -> None:
        remember_address(address.url)
        # On every interface there is no telling which name friends will type.
        any_name = address.ip.is_unspecified and not settings.SITE_URL
        settings.ALLOWED_HOSTS.append("*" if any_name else address.name)

    def _welcome(self, address: Address, demo: bool) -> str:
        lines = [f"Turnpost is running at {site_url()}/"]
        if site_url() != address.url:
            lines.append(f"It listens on {address.host}, port {address.port}.")
        lines.append(f"Its data is in {settings.DATA_DIRECTORY}")
        if not settings.HAS_MAIL_SERVER:
            lines.append(f"EMAIL_URL is not set, so mail is written to {settings.DATA_DIRECTORY / 'mail'}")
        elif settings.REPLY_ADDRESS and not settings.IMAP:
            lines.append(
                f"IMAP_URL is not set, so mail to {address_with('KEY')} must be piped to receivemail."
            )
        if link := first_admin.offer_link():
            lines.append(
                f"To become the administrator, open this link, which works once: {absolute_url(link)}"
            )
        if demo:
            others = ", ".join(sample_site.NAMES[1:])
            name, password = sample_site.NAMES[0], sample_site.password()
            lines.append(f"Demo: log in as {name} (or {others}) with the password {password}")
            lines.append(f"The moderator {sample_site.MODERATOR} has the same password.")
        return "\n".join([*lines, "Press Ctrl-C to stop."])

    def _say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()
