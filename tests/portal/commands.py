"""Running a management command as an operator would."""

from io import StringIO

from django.core.management import call_command


def manage(*arguments):
    """The lines that it prints."""
    printed = StringIO()
    call_command(*map(str, arguments), stdout=printed)
    return printed.getvalue().splitlines()
