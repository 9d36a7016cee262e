"""`serve --production` in a scratch directory, and its processes."""

import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import psutil

from drills.waiting import Failure, wait_for

_ROOT = Path(__file__).resolve().parents[1]
# The others could lead to somebody's real site.
_INHERITED = ("PATH", "HOME", "LANG", "TMPDIR")


class Site:
    def __init__(self, folder: Path, port: int, smtp_port: int) -> None:
        self.data = folder / "data"
        self.console = folder / "console.txt"
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self._environment = {
            **{name: os.environ[name] for name in _INHERITED if name in os.environ},
            "TURNPOST_DATA": str(self.data),
            "EMAIL_URL": f"smtp://127.0.0.1:{smtp_port}",
        }
        self._server: subprocess.Popen[str] | None = None

    def start(self) -> None:
        server, ready = self.launch("serve", "--production", "--port", str(self.port))
        self._server = server
        wait_for("the site to start", lambda: ready.is_set() or server.poll() is not None, 300)
        if not ready.is_set():
            raise Failure(f"The site did not start:\n{self.console.read_text()[-2000:]}")

    def stop(self) -> int | None:
        """The exit status."""
        if self._server is None:
            return None
        self._server.terminate()
        return self._server.wait()

    def launch(self, *arguments: str) -> tuple[subprocess.Popen[str], threading.Event]:
        """A command, and when it has invited a Ctrl-C. It prints to a pipe, which a full disk spares."""
        process = subprocess.Popen(
            [sys.executable, _ROOT / "manage.py", *arguments],
            env=self._environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
        ready = threading.Event()
        threading.Thread(target=self._copy, args=(process.stdout, ready), daemon=True).start()
        return process, ready

    def run(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        """Python, with these arguments, beside the site."""
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=_ROOT, env=self._environment, capture_output=True, text=True)

    def note(self, text: str) -> None:
        with self.console.open("a") as console:
            console.write(text)

    def setting(self, name: str) -> str:
        lines = (self.data / "production.env").read_text().splitlines()
        return next(line.partition("=")[2] for line in lines if line.startswith(f"{name}="))

    @property
    def supervisor(self) -> psutil.Process:
        assert self._server
        return psutil.Process(self._server.pid)

    def part(self, name: str) -> psutil.Process | None:
        """None while it is dead."""
        with suppress(FileNotFoundError, psutil.NoSuchProcess):
            process = psutil.Process(int((self.data / "run" / f"{name}.pid").read_text()))
            if process.ppid() == self.supervisor.pid and process.status() != psutil.STATUS_ZOMBIE:
                return process
        return None

    def running(self, name: str) -> psutil.Process:
        wait_for(f"{name} to run", lambda: self.part(name))
        return self.part(name) or self.running(name)

    @contextmanager
    def unsupervised(self) -> Iterator[None]:
        """Whatever dies stays dead."""
        with frozen(self.supervisor):
            yield

    def _copy(self, output: IO[str], ready: threading.Event) -> None:
        with output:
            for line in output:
                self.note(line)
                if "Press Ctrl-C" in line:
                    ready.set()


@contextmanager
def frozen(process: psutil.Process) -> Iterator[None]:
    process.suspend()
    try:
        yield
    finally:
        process.resume()
