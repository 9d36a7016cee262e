import sys
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from portal.hosting import demo as sample_site
from portal.hosting import embedded
from portal.hosting.listening import Address, free_address
from portal.hosting.preparing import prepare, writing_files
from portal.hosting.production.moving import refuse_a_production_site
from portal.hosting.serving_lock import the_only_server
from portal.hosting.stopping import interrupt_on_signals
from portal.hosting.welcome import ways_in, welcome
from portal.site import background
from portal.site.address import remember_address


class Command(BaseCommand):
    help = "Migrates the database and runs the whole site: in this process, or with --production in many."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")
        parser.add_argument("--demo", action="store_true", help="add sample accounts and tables")
        parser.add_argument("--production", action="store_true", help="start PostgreSQL, Redis and nginx too")
        parser.add_argument("--restore", type=Path, metavar="FILE", help="a backup for a new production site")
        parser.add_argument("--mend", action="store_true", help="as for the command restore")

    def handle(
        self,
        *,
        host: str,
        port: int,
        demo: bool,
        production: bool,
        restore: Path | None,
        mend: bool,
        **_: object,
    ) -> None:
        if (restore and not production) or (mend and not restore):
            raise CommandError("--mend goes with --restore, and --restore with --production.")
        restoring = [str(restore.expanduser().absolute()), *(["--mend"] if mend else [])] if restore else []
        interrupt_on_signals()
        with suppress(KeyboardInterrupt):
            if production:
                self._serve_in_production(host, port, demo, restoring)
            else:
                self._serve_embedded(host, port, demo)
        # Calls still waiting when Python exits would each fail with a traceback.
        background.wait_until_done()
        self.stdout.write("Turnpost has stopped.")

    def _serve_embedded(self, host: str, port: int, demo: bool) -> None:
        address = free_address(host, port)
        refuse_a_production_site()
        with the_only_server():
            with writing_files():
                remember_address(address.url)
            settings.ALLOWED_HOSTS.append(address.allowed_host)
            prepare()
            if demo:
                sample_site.install()
            news = list(ways_in(demo))
            embedded.run(address, when_ready=lambda: self._welcome(address, news))

    def _serve_in_production(self, host: str, port: int, demo: bool, restoring: list[str]) -> None:
        if sys.platform != "linux":
            raise CommandError("--production needs Linux. Elsewhere, use deploy/compose.yaml.")
        from portal.hosting.production import stack

        with the_only_server():
            stack.run(host, port, demo=demo, restoring=restoring, when_ready=self._welcome)

    def _welcome(self, address: Address, news: list[str]) -> None:
        self.stdout.write(welcome(address, news))
        self.stdout.flush()
