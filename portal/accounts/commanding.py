"""Telling the audit log what the site's operator has done to an account, outside the admin pages."""

from django.dispatch import Signal

from portal.accounts.models import User

commanded = Signal()
"""Sent with `person`, `deed` and `means`, inside the transaction that acts."""


def note_command(person: User, deed: str, command: str) -> None:
    """`deed` holds no name, since the log cannot forget one."""
    commanded.send(User, person=person, deed=deed, means=f"The command {command} was run on the server.")
