"""The order of locks: tables first, then accounts, and each kind by id. Any other can deadlock."""

from django.dispatch import Signal

from portal.accounts.models import User

table_locks_wanted = Signal()
"""Sent with `people`. The receiver locks every unfinished table that a change to them may reach."""


def lock_tables_of(*people: User) -> None:
    """For work that writes to accounts and then to their tables. The caller is `writing` already."""
    table_locks_wanted.send(User, people=people)
