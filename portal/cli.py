"""The `turnpost` command, which is also `manage.py`."""

import os
import select
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.core.management import execute_from_command_line

from portal import VERSION
from portal.hosting import memory
from portal.hosting.production import record
from portal.hosting.usage import usage
from portal.operations.logs.secrecy import trace_of

_INTERRUPTED = 128 + signal.SIGINT
_UNREAD = 128 + signal.SIGPIPE
_OUTPUTS = (1, 2)


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "portal.settings")
    # The database holds logins and every game's secrets, and its directory may be one that others can read.
    os.umask(0o077)
    memory.tune()
    try:
        with _keeping_the_mail() if sys.argv[1:2] == ["receivemail"] else _minding_the_reader():
            _run(sys.argv[1:])
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None


def _run(arguments: list[str]) -> None:
    match arguments:
        case [] | ["help" | "--help" | "-h"]:
            django.setup()
            print(usage())
        case ["version" | "--version"]:
            print(VERSION)
        case ["serve", *_]:
            execute_from_command_line()
        case _:
            record.refuse_a_copy()
            execute_from_command_line()


@contextmanager
def _minding_the_reader() -> Iterator[None]:
    """A reader that has had enough, as `head` has, ends the command without a word."""
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except BrokenPipeError:
        unread = _unread_outputs()
        if not unread:
            raise
        # Python flushes them once more as it exits.
        for output in unread:
            os.dup2(os.open(os.devnull, os.O_WRONLY), output)
        raise SystemExit(_UNREAD) from None


def _unread_outputs() -> list[int]:
    """Empty if the broken pipe was another, such as a connection to a server."""
    outputs = select.poll()
    for output in _OUTPUTS:
        outputs.register(output, select.POLLERR)
    return [output for output, state in outputs.poll(0) if state & (select.POLLERR | select.POLLHUP)]


@contextmanager
def _keeping_the_mail() -> Iterator[None]:
    """Whatever fails, the settings included, the status tells a mail server to try again later."""
    try:
        yield
    except SystemExit as stop:
        if not stop.code:
            raise
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
        raise SystemExit(os.EX_TEMPFAIL) from None
    except Exception as error:
        # A mail server logs this, and may quote it to the sender.
        print(trace_of(error), file=sys.stderr)
        raise SystemExit(os.EX_TEMPFAIL) from None
