"""One program of a running site: starting it, waiting for it and stopping it."""

import ctypes
import os
import shutil
import signal
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from pwd import struct_passwd
from typing import Self

from django.core.management import CommandError

from portal.hosting.production.leftovers import take_over

_SECONDS_TO_START = 300
_LARGEST_LOG = 10_000_000
_PR_SET_PDEATHSIG = 1


@dataclass(frozen=True)
class Launch:
    command: Sequence[str | Path]
    folder: Path | None = None
    environment: Mapping[str, str] | None = None
    account: struct_passwd | None = None
    descriptors: tuple[int, ...] = ()


class Part(ABC):
    """It stops when the thread that started it ends, however that ends. `with` starts and stops it."""

    stop_signal = signal.SIGTERM
    seconds_to_stop = 45

    def __init__(self, name: str, run: Path, log: Path | None = None) -> None:
        """Without a log, its errors go to the console."""
        self.name = name
        self.log = log
        self.pid_file = run / f"{name}.pid"
        self._process: subprocess.Popen[bytes] | None = None

    @abstractmethod
    def prepare(self) -> Launch:
        """Called before each launch, when no earlier process of this part is left."""

    def is_ready(self) -> bool:
        return True

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def exit_status(self) -> int | None:
        return self._process.poll() if self._process else None

    def start(self) -> Self:
        self.launch()
        try:
            self.wait_until_ready()
        except BaseException:
            self.stop()
            raise
        return self

    def launch(self) -> None:
        self.pid_file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with self.pid_file.with_suffix(".lock").open("ab") as lock:
            take_over(lock)
            self._process = self.spawn(self.prepare(), lock.fileno())
        # On a full disk, a part without its pid file is better than none.
        with suppress(OSError):
            draft = self.pid_file.with_suffix(".new")
            draft.write_text(f"{self.pid}\n")
            draft.replace(self.pid_file)

    def spawn(self, launch: Launch, *descriptors: int) -> subprocess.Popen[bytes]:
        prctl, how = ctypes.CDLL(None).prctl, int(self.stop_signal)
        account = launch.account
        with self.log.open("ab") if self.log else nullcontext() as log, self._explained(launch):
            return subprocess.Popen(
                launch.command,
                cwd=launch.folder,
                env=launch.environment,
                stdin=subprocess.DEVNULL,
                stdout=log or subprocess.DEVNULL,
                stderr=log,
                pass_fds=(*launch.descriptors, *descriptors),
                user=account.pw_uid if account else None,
                group=account.pw_gid if account else None,
                extra_groups=[] if account else None,
                # Ctrl-C must reach only the supervisor, which stops the parts in order.
                start_new_session=True,
                # Python ignores SIGXFSZ, so that a file which cannot grow is an error and not the end.
                restore_signals=False,
                preexec_fn=lambda: prctl(_PR_SET_PDEATHSIG, how),
            )

    @contextmanager
    def _explained(self, launch: Launch) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            who = f" as the user {launch.account.pw_name}" if launch.account else ""
            raise CommandError(f"Cannot run {launch.command[0]}{who} ({error.strerror}).") from None

    def wait_until_ready(self) -> None:
        give_up = time.monotonic() + _SECONDS_TO_START
        while not self.is_ready():
            if not self.is_running or time.monotonic() > give_up:
                raise self.failure()
            time.sleep(0.05)

    def failure(self) -> CommandError:
        if not self.log:
            return CommandError(f"{self.name} did not start.")
        last = self.log.read_text(errors="replace").splitlines()[-8:]
        return CommandError("\n".join([f"{self.name} did not start. {self.log} ends:", *last]))

    def ask_to_stop(self) -> None:
        if self._process:
            self._process.send_signal(self.stop_signal)
            self._process.send_signal(signal.SIGCONT)

    def wait_until_stopped(self) -> None:
        if not self._process:
            return
        try:
            self._process.wait(self.seconds_to_stop)
        except subprocess.TimeoutExpired:
            self.kill()
        with suppress(FileNotFoundError), self.pid_file.with_suffix(".lock").open("ab") as lock:
            take_over(lock)
        self.pid_file.unlink(missing_ok=True)
        self._process = None

    def stop(self) -> None:
        self.ask_to_stop()
        self.wait_until_stopped()

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def trim_log(self) -> None:
        if self.log and self.log.stat().st_size > _LARGEST_LOG:
            shutil.copyfile(self.log, f"{self.log}.1")
            os.truncate(self.log, 0)

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()
