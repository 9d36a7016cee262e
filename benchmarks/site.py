"""A real site in processes of its own, on loopback, with its data in a scratch directory."""

import asyncio
import os
import re
import sys
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import msgspec
import psutil

from benchmarks.programs import Failure, end, output_of

Answer = TypeVar("Answer")

_ROOT = Path(__file__).resolve().parents[1]
_MANAGE = (sys.executable, str(_ROOT / "manage.py"))
# Any of these could lead to somebody's real site.
_NOT_INHERITED = ("TURNPOST_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "IMAP_URL", "DJANGO_")
_SECONDS_TO_START = 300


class Mode(StrEnum):
    EMBEDDED = "embedded"
    PRODUCTION = "production"


@dataclass
class Site:
    mode: Mode
    folder: Path
    port: int = 0
    pid: int = 0

    @property
    def data(self) -> Path:
        return self.folder / "data"

    @property
    def environment(self) -> dict[str, str]:
        return {
            **{name: value for name, value in os.environ.items() if not name.startswith(_NOT_INHERITED)},
            "TURNPOST_DATA": str(self.data),
            "TURNPOST_RATE_LIMITS": "off",
            "DJANGO_SETTINGS_MODULE": "benchmarks.app.settings",
            "PYTHONPATH": str(_ROOT),
        }

    @property
    def console(self) -> str:
        return (self.folder / "console.txt").read_text(errors="replace")

    @property
    def trouble(self) -> list[str]:
        """The warnings and errors on its console."""
        return re.findall(r"^.*\b(?:WARNING|ERROR|CRITICAL)\b.*$", self.console, re.MULTILINE)

    @property
    def parts(self) -> Mapping[str, psutil.Process]:
        """Its main processes by name. An embedded site's one process is called `web-1` too."""
        if self.mode is Mode.EMBEDDED:
            return {"web-1": psutil.Process(self.pid)}
        files = sorted((self.data / "run").glob("*.pid"))
        return {file.stem: psutil.Process(int(file.read_text().split()[0])) for file in files}

    async def ask(self, shape: type[Answer], *arguments: object) -> Answer:
        """Runs a command beside the site, and reads the JSON that it prints."""
        output = await output_of(*_MANAGE, *map(str, arguments), folder=_ROOT, environment=self.environment)
        return msgspec.json.decode(output, type=shape)


@asynccontextmanager
async def running_site(mode: Mode) -> AsyncIterator[Site]:
    with TemporaryDirectory(prefix="turnpost-") as folder:
        site = Site(mode, Path(folder))
        # Started by root, PostgreSQL runs as another user, who must be able to pass through.
        site.folder.chmod(0o711)
        with (site.folder / "console.txt").open("w") as console:
            server = await asyncio.create_subprocess_exec(
                *_MANAGE,
                *("serve", "--port", "0", *(["--production"] if mode is Mode.PRODUCTION else [])),
                env=site.environment,
                stdout=console,
                stderr=console,
                # Ctrl-C must reach it once, from here, and not from the terminal as well.
                start_new_session=True,
            )
        try:
            site.pid, site.port = server.pid, await _port_when_ready(site, server)
            yield site
        finally:
            await end(server)


async def _port_when_ready(site: Site, server: asyncio.subprocess.Process) -> int:
    for _ in range(10 * _SECONDS_TO_START):
        if found := re.search(r"running at http://127\.0\.0\.1:(\d+).*Press Ctrl-C", site.console, re.DOTALL):
            return int(found[1])
        if server.returncode is not None:
            break
        await asyncio.sleep(0.1)
    raise Failure(f"The {site.mode} site did not start:\n{site.console}")
