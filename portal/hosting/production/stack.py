"""Every part of a site in production mode, under one supervisor."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from itertools import takewhile
from pathlib import Path
from typing import NoReturn

from django.conf import settings

from portal.hosting.listening import Address, free_address
from portal.hosting.open_files import allow_many_sockets
from portal.hosting.preparing import writing_files
from portal.hosting.production import moving, record
from portal.hosting.production.commands import Process, Web, run_to_its_end
from portal.hosting.production.leftovers import take_over
from portal.hosting.production.nginx import Nginx
from portal.hosting.production.ports import reserved_port
from portal.hosting.production.postgres import Postgres
from portal.hosting.production.redis_server import Redis
from portal.hosting.production.supervisor import Supervisor
from portal.hosting.stopping import uninterrupted
from portal.queues import Queue
from portal.site.address import remember_address

_WEB_PROCESSES = 2


def run(
    host: str,
    port: int,
    *,
    demo: bool,
    restoring: list[str],
    when_ready: Callable[[Address, list[str]], None],
) -> NoReturn:
    """Ends with KeyboardInterrupt, once everything has stopped.

    `restoring` holds any arguments for `restore`. `when_ready` gets what that and `prepare` have said.
    """
    data, run = settings.DATA_DIRECTORY, settings.DATA_DIRECTORY / "run"
    if not restoring:
        moving.refuse_to_hide_an_sqlite_site()
    _end_leftovers(run)
    address = free_address(host, port)
    allow_many_sockets()

    with writing_files(), ExitStack() as reservations, Supervisor() as supervisor:
        ports = [reservations.enter_context(reserved_port()) for _ in range(_WEB_PROCESSES)]
        nginx = Nginx(data / "nginx", run, address, ports)
        urls = _start_servers(supervisor, data, run)
        environment = {
            **os.environ,
            **urls,
            "TURNPOST_DATA": str(data),
            "TURNPOST_PROXIES": str(settings.ALLAUTH_TRUSTED_PROXY_COUNT + 1),
            "TURNPOST_HOSTS": ",".join([*settings.ALLOWED_HOSTS, address.allowed_host]),
        }

        remember_address(address.url)
        with uninterrupted():
            # Its advice on restarting does not apply to a site that has yet to start.
            said = run_to_its_end(["restore", *restoring], environment) if restoring else []
            news = list(takewhile(lambda line: "secret-key" not in line, said))
            # Only now, so that a restore which fails leaves an SQLite site as it was.
            record.write(urls)
            news += run_to_its_end(["prepare", *(["--demo"] if demo else [])], environment)

        workers = [Process(f"worker-{queue}", run, ["worker", queue], environment) for queue in Queue]
        supervisor.launch(*workers)
        webs = [Web(f"web-{number}", run, port, environment) for number, port in enumerate(ports, 1)]
        # The proxy waits for its sockets, which only the web processes can close.
        supervisor.launch(nginx, *webs, Process("beat", run, ["beat"], environment))
        supervisor.wait_until_ready()
        when_ready(address, news)
        supervisor.keep_running()


def _start_servers(supervisor: Supervisor, data: Path, run: Path) -> dict[str, str]:
    urls = {variable: record.operators_url(variable) for variable in ("DATABASE_URL", "REDIS_URL")}
    servers: dict[str, Postgres | Redis] = {}
    if not urls["DATABASE_URL"]:
        servers["DATABASE_URL"] = Postgres(data / "postgres", run=run)
    if not urls["REDIS_URL"]:
        servers["REDIS_URL"] = Redis(data / "redis", run=run)
    supervisor.launch(*servers.values())
    supervisor.wait_until_ready()
    return urls | {variable: server.url for variable, server in servers.items()}


def _end_leftovers(run: Path) -> None:
    for path in run.glob("*.lock"):
        with path.open("ab") as lock:
            take_over(lock)
        path.with_suffix(".pid").unlink(missing_ok=True)
