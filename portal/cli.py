"""The `turnpost` command, which is also `manage.py`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.core.management import execute_from_command_line

from portal.hosting import memory
from portal.hosting.production import record
from portal.operations.logs.secrecy import trace_of

_INTERRUPTED = 130


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "portal.settings")
    # The database holds logins and every game's secrets, and its directory may be one that others can read.
    os.umask(0o077)
    memory.tune()
    try:
        with _keeping_the_mail() if sys.argv[1:2] == ["receivemail"] else nullcontext():
            if sys.argv[1:2] != ["serve"]:
                record.refuse_a_copy()
            execute_from_command_line()
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None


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
