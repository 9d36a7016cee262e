from contextlib import suppress

from django.conf import settings
from django.core.management import CommandError, CommandParser

from portal.hosting import web
from portal.hosting.listening import free_address
from portal.hosting.part_command import PartCommand
from portal.hosting.stopping import interrupt_on_signals
from portal.site import background


class Command(PartCommand):
    help = "Serves pages, the API and sockets, as one of any number of daphne processes behind a proxy."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")

    def handle(self, *, host: str, port: int, **_: object) -> None:
        if not (settings.STATIC_ROOT / "staticfiles.json").exists():
            raise CommandError(f"There are no static files in {settings.DATA_DIRECTORY}. Run prepare first.")
        interrupt_on_signals()
        with suppress(KeyboardInterrupt):
            address = free_address(host, port)
            web.run(web.load(), address, lambda: self._say(f"Listening on {address.url}"))
        background.wait_until_done()

    def _say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()
