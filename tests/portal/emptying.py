"""After a test that commits. Django's own flush is slow, and the audit log refuses it."""

from django.contrib.contenttypes.models import ContentType
from django.db import connection, transaction

from portal.moderation.append_only import seal

MADE_BY_MIGRATING = {"auth_permission", "django_content_type"}


def empty_the_database():
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DROP TRIGGER IF EXISTS audit_refuses_delete")
        else:
            cursor.execute("SET LOCAL session_replication_role = replica")  # No trigger fires.
        for table in set(connection.introspection.django_table_names()) - MADE_BY_MIGRATING:
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(table)}")
        seal(connection.alias)
    ContentType.objects.clear_cache()
