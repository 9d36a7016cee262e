"""The order of locks: tables, then accounts, each kind by id, and then locks by name. Any other can deadlock.

Whoever stores a row that points to a person holds their account, or a table that they are at. The commit
waits for anyone who is renaming or deleting that person, and must then hold nothing that they need.
"""

from django.dispatch import Signal

from portal.accounts.models import User

table_locks_wanted = Signal()
"""Sent with `people`. The receiver locks every unfinished table that a change to them may reach."""


def lock_tables_of(*people: User) -> None:
    """For work that writes to accounts and then to their tables. The caller is `writing` already."""
    table_locks_wanted.send(User, people=people)


def lock_accounts(*people: User) -> dict[int, User]:
    """All that the transaction will need, at once. Gives them by id, as they stand now."""
    accounts = User.objects.filter(pk__in=[each.pk for each in people]).order_by("pk")
    return {each.pk: each for each in accounts.select_for_update(no_key=True)}
