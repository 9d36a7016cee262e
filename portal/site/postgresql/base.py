"""Django's PostgreSQL backend, told how many values a prepared statement can take."""

from collections.abc import Sized

from django.db.backends.postgresql import base, operations

# The limit is 65,535. An update in bulk has values of its own besides those that are counted.
_MOST_VALUES = 30_000


class Operations(operations.DatabaseOperations):
    def bulk_batch_size(self, fields: Sized, objs: Sized) -> int:
        """For inserts and updates in bulk, and for deleting rows that others point to."""
        return min(len(objs), _MOST_VALUES // max(len(fields), 1))


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = Operations
