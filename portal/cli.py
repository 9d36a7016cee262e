"""The `turnpost` command, which is also `manage.py`."""

import os

from django.core.management import execute_from_command_line

_INTERRUPTED = 130


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "portal.settings")
    # The database holds logins and every game's secrets, and its directory may be one that others can read.
    os.umask(0o077)
    try:
        execute_from_command_line()
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None
