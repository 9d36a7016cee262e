from django.db import connection

from portal.site import background


def everything():
    """Read past Django's fields, which make None of either kind of null."""
    background.wait_until_done()
    found = {}
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)} ORDER BY 1")
            found[table] = cursor.fetchall()
    return found
