"""Telling the audit log what the site's operator has done to an account, outside the admin pages."""

from django.dispatch import Signal

from portal.accounts.models import User

commanded = Signal()
"""Sent with the arguments of `note_command`."""


def note_command(person: User, command: str, deed: str, *, appoints: bool = False) -> None:
    """Inside the transaction that acts. `deed` holds no name, since the log cannot forget one."""
    commanded.send(User, person=person, deed=deed, means=f"The operator used {command}.", appoints=appoints)
