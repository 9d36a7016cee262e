"""The order of locks: tables, then accounts, each kind by id, and then locks by name. Any other can deadlock.

Whoever stores a row that points to a person holds their account, or a table that they are at. The commit
waits for anyone who is renaming or deleting that person, and must then hold nothing that they need.
"""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import Signal

from portal.accounts.models import User

tables_wanted = Signal()
"""Sent with `people` and a `table_id` or None.

The receiver gives a queryset: that table, and every unfinished one that a change to the people may reach.
"""


def lock_with_tables(
    *people: User, beside: Iterable[User] = (), table_id: int | None = None
) -> dict[int, User]:
    """As `lock_accounts`, for work that goes on to the people's tables. The caller is `writing` already.

    Of those `beside`, only the accounts are locked.
    """
    ((_, tables),) = tables_wanted.send(User, people=people, table_id=table_id)
    assert isinstance(tables, QuerySet)
    ids, everyone = tables.order_by("pk").values_list("pk"), [*people, *beside]
    while True:
        with transaction.atomic():
            held = set(ids.select_for_update(no_key=True))
            accounts = lock_accounts(*everyone)
            if set(ids.all()) <= held:
                return accounts
            # One of them has come to a table meanwhile, whose lock must be taken before theirs.
            transaction.set_rollback(True)


def lock_accounts(*people: User) -> dict[int, User]:
    """All that the transaction will need, at once. Gives them by id, as they stand now."""
    accounts = User.objects.filter(pk__in=[each.pk for each in people]).order_by("pk")
    return {each.pk: each for each in accounts.select_for_update(no_key=True)}
