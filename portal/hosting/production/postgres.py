"""A PostgreSQL server of the site's own, which only its owner can reach."""

import os
import pwd
import shutil
import signal
import weakref
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import psycopg
from django.core.management import CommandError

from portal.hosting.production import programs
from portal.hosting.production.parts import Launch, Part
from portal.hosting.production.socket_folder import SocketFolder

_NAME = "turnpost"
_DEBIAN = Path("/usr/lib/postgresql")
_OPTIONS = {
    "listen_addresses": "",
    "port": "5432",
    "unix_socket_directories": ".",
    "max_connections": "200",
    "fsync": "on",
    "synchronous_commit": "on",
    "full_page_writes": "on",
    # A failed statement, and the details of its failure, can hold a game's secrets.
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
    "log_checkpoints": "off",
}


class Postgres(Part):
    # A fast shutdown: it does not wait for clients to leave.
    stop_signal = signal.SIGINT
    seconds_to_stop = 120

    def __init__(
        self, folder: Path, options: Mapping[str, str] | None = None, run: Path | None = None
    ) -> None:
        """`folder` holds the cluster and the log. `options` are the server's, such as {"fsync": "off"}."""
        folder = folder.absolute()
        super().__init__("postgres", run or folder, folder / "postgres.log")
        self._cluster = folder / "cluster"
        self._programs = _find_programs(self._cluster)
        self._options = {**_OPTIONS, **(options or {})}
        self._sockets = SocketFolder(folder)
        self._account = _account() if os.geteuid() == 0 else None

    @property
    def url(self) -> str:
        return f"postgres://{_NAME}@/{_NAME}?host={self._sockets.path / 'cluster'}&port=5432"

    def prepare(self) -> Launch:
        if not self._cluster.exists():
            self._make_cluster()
        # No server is left, but after a reboot the process id in these may be some other program's.
        for stale in ("postmaster.pid", ".s.PGSQL.5432.lock"):
            (self._cluster / stale).unlink(missing_ok=True)
        options = [f"--{name}={value}" for name, value in self._options.items()]
        return self._launch("postgres", self._cluster, options)

    def is_ready(self) -> bool:
        try:
            database = psycopg.connect(self.url, dbname="postgres", autocommit=True, connect_timeout=5)
        except psycopg.OperationalError:
            return False
        with database:
            if not database.execute("SELECT 1 FROM pg_database WHERE datname = %s", [_NAME]).fetchone():
                database.execute(f"CREATE DATABASE {_NAME}")
        return True

    def _make_cluster(self) -> None:
        """It appears whole or not at all."""
        draft = self._cluster.with_suffix(".new")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        options = [f"--username={_NAME}", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8"]
        options.append("--no-sync" if self._options["fsync"] == "off" else "--data-checksums")
        launch = self._launch("initdb", draft, options)
        if self.spawn(launch).wait():
            raise self.failure()
        draft.rename(self._cluster)

    def _launch(self, program: str, cluster: Path, options: list[str]) -> Launch:
        # PGPORT, PGOPTIONS and the like are meant for some other server.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
        if not self._account:
            return Launch([self._programs / program, "-D", cluster, *options], cluster, environment)
        if cluster.stat().st_uid != self._account.pw_uid:
            for path in [*cluster.rglob("*"), cluster]:
                os.lchown(path, self._account.pw_uid, self._account.pw_gid)
        # That account cannot pass through root's private folders, so it is handed the cluster ready opened.
        opened = os.open(cluster, os.O_RDONLY | os.O_DIRECTORY)
        command = [str(self._programs / program), "-D", f"/proc/self/fd/{opened}", *options]
        launch = Launch(command, Path("/"), environment, self._account, (opened,))
        weakref.finalize(launch, os.close, opened)
        return launch


def _find_programs(cluster: Path) -> Path:
    """The folder of the version that made the cluster, or else of the one on PATH or Debian's newest."""
    with suppress(FileNotFoundError):
        own = _DEBIAN / (cluster / "PG_VERSION").read_text().strip() / "bin"
        if (own / "postgres").exists():
            return own
    versions = sorted(_DEBIAN.glob("[0-9][0-9]/bin"), reverse=True)
    return programs.find("initdb", "postgresql", also_in=versions).resolve().parent


def _account() -> pwd.struct_passwd:
    """PostgreSQL refuses to run as root."""
    for name in ("postgres", "nobody"):
        with suppress(KeyError):
            return pwd.getpwnam(name)
    raise CommandError("PostgreSQL cannot run as root. Add an account named postgres, or use another user.")
