"""A real site in its own process, on loopback, with its own data directory."""

import os
import re
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from email import message_from_bytes, policy
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MANAGE = (sys.executable, str(ROOT / "manage.py"))
REAL_SETTINGS = {"DJANGO_SETTINGS_MODULE": "portal.settings"}
PASSWORD = "a long thread of wool"


def eventually(look, seconds=30):
    """What `look` gives, once that is true. The limit only stops a broken test from hanging."""
    give_up = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.05)
    return found


class Site:
    def __init__(self, folder, command=MANAGE, **environment):
        self.folder = Path(folder)
        self.data = self.folder / "data"
        self.command = command
        ours = ("TURNPOST_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "IMAP_URL", "DJANGO_", "PYTHONPATH")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        quick = {"DJANGO_SETTINGS_MODULE": "tests.live.quick_settings"} if command is MANAGE else {}
        self.environment = {**inherited, **quick, "TURNPOST_DATA": str(self.data), **environment}
        self.process = None
        self.url = None
        self.port = 0

    @property
    def console(self):
        return (self.folder / "console.txt").read_text()

    def command_to_serve(self, arguments):
        return [*self.command, "serve", "--port", str(self.port), *arguments]

    def launch(self, *arguments):
        """Starts the process, and does not wait for it to listen."""
        with (self.folder / "console.txt").open("w") as console:
            self.process = subprocess.Popen(
                self.command_to_serve(arguments),
                cwd=self.folder,
                env=self.environment,
                stdout=console,
                stderr=subprocess.STDOUT,
                # A shell starts background jobs with Ctrl-C ignored, and children inherit that.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )

    def start(self, *arguments, seconds=90, from_nothing=False):
        """A restart listens on the same port as before. A new site on SQLite is spared its migrations."""
        is_embedded = "--production" not in arguments and "DATABASE_URL" not in self.environment
        if self.command is MANAGE and is_embedded and not (from_nothing or self.data.exists()):
            self.data.mkdir(mode=0o700, parents=True)
            (self.data / "turnpost.sqlite3").write_bytes(_migrated_database())
        self.launch(*arguments)
        eventually(lambda: "Ctrl-C" in self.console or self.process.poll() is not None, seconds)
        assert self.process.poll() is None, self.console
        self.port = int(re.search(r"(?:127\.0\.0\.1:|, port )(\d+)", self.console)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def stop(self, how=signal.SIGINT):
        """The exit status."""
        self.process.send_signal(how)
        try:
            return self.process.wait(40)
        finally:
            self.process.kill()

    def run(self, *arguments):
        return subprocess.run(
            [*self.command, *arguments],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=120,
        )

    def add_user(self, name):
        """Their API token."""
        done = self.run("adduser", name, "--email", f"{name}@example.org", "--password", PASSWORD, "--token")
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines()[-1]

    def rows(self, query, *values):
        """What the database holds, for facts that no page shows."""
        with closing(sqlite3.connect(self.data / "turnpost.sqlite3", timeout=20)) as database:
            return database.execute(query, values).fetchall()

    @property
    def trouble(self):
        """Warnings, errors and tracebacks on the console."""
        return re.findall(r"^.*(?:Traceback|Warning|WARNING|ERROR|CRITICAL|Exception).*$", self.console, re.M)

    def mail_to(self, address):
        files = sorted((self.data / "mail").glob("*.eml"))
        mails = (message_from_bytes(file.read_bytes(), policy=policy.default) for file in files)
        return [mail for mail in mails if mail["To"] == address]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process and self.process.poll() is None:
            self.stop(signal.SIGKILL)


@cache
def _migrated_database():
    with tempfile.TemporaryDirectory() as folder:
        site = Site(folder)
        done = site.run("migrate")
        assert done.returncode == 0, done.stderr
        with closing(sqlite3.connect(site.data / "turnpost.sqlite3")) as database, database:
            database.execute("DELETE FROM operations_installation")  # Each site has a key of its own.
        site.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        return (site.data / "turnpost.sqlite3").read_bytes()
