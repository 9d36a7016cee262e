"""The `turnpost` command, which is also `manage.py`."""

import os

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = os.environ.get("TURNPOST_SETTINGS", "portal.settings")
    execute_from_command_line()
