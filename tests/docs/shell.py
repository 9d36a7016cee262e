"""Typing the manual's commands into a shell, in a scratch clone that is also the home directory."""

import re
import shlex
import shutil
import subprocess
import sys

from tests.live.site import ROOT, Site

_OUTSIDE_HOST = re.compile(r"(?<=://)([^\s/@]+@)?[\w.]*example\.(org|net)")


class Clone(Site):
    """The real scripts and settings, less two slow safeguards. Its `.venv` is the one that runs the tests."""

    def __init__(self, folder, data=".local/share/turnpost"):
        super().__init__(folder)
        self.data = self.folder / data
        shutil.copytree(ROOT / "scripts", self.folder / "scripts")
        for name in ("manage.py", "requirements.txt"):
            (self.folder / name).symlink_to(ROOT / name)

        programs = self.folder / ".venv" / "bin"
        programs.mkdir(parents=True)
        shutil.copy(ROOT / "requirements.txt", programs.parent / "requirements.txt.installed")
        python = shlex.quote(sys.executable)
        _write_program(programs / "python", f'[ "$2" = pip ] || exec {python} "$@"')
        _write_program(programs / "turnpost", 'exec "$HOME/scripts/turnpost" "$@"')
        _write_program(programs / "date", "echo 2030-01-31")

        for name in ("TURNPOST_DATA", "XDG_DATA_HOME"):
            self.environment.pop(name, None)
        path = f"{programs}:{self.environment['PATH']}"
        self.environment.update(HOME=str(self.folder), TMPDIR=str(self.folder), PATH=path, no_proxy="*")

    def serve(self, block):
        """Runs a block of one line that starts a site, on a free port."""
        (words,) = commands_in(block.text)
        self._starting = " ".join(words).replace("scripts/", "exec scripts/")
        return self.start()

    def command_to_serve(self, arguments):
        return ["bash", "-c", f"{self._starting} --port {self.port}"]

    def type(self, text):
        """What it prints. Every command must succeed, and a URL's host becomes this machine."""
        text = _OUTSIDE_HOST.sub(r"\g<1>127.0.0.1", text).replace(":8000", f":{self.port}")
        done = subprocess.run(
            ["bash", "-e", "-o", "pipefail", "-c", text.replace(" && ", "\n")],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=180,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout


def commands_in(text):
    """The words of each line, without its comment."""
    return [words for line in text.splitlines() if (words := shlex.split(line, comments=True))]


def _write_program(path, line):
    path.write_text(f"#!/bin/sh\n{line}\n")
    path.chmod(0o700)
