"""The database itself refuses to change or delete an entry of the audit log."""

from django.db import connections

from portal.moderation.models import Entry

_TABLE = Entry._meta.db_table
_REFUSAL = "'The audit log is append-only.'"
_STATEMENTS = {
    "sqlite": [
        f"CREATE TRIGGER IF NOT EXISTS audit_refuses_{deed} BEFORE {deed} ON {_TABLE} "
        f"BEGIN SELECT RAISE(ABORT, {_REFUSAL}); END"
        for deed in ("update", "delete")
    ],
    "postgresql": [
        "CREATE OR REPLACE FUNCTION audit_refuses() RETURNS trigger LANGUAGE plpgsql "
        f"AS $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = {_REFUSAL}; END $$",
        f"CREATE OR REPLACE TRIGGER audit_refuses BEFORE UPDATE OR DELETE ON {_TABLE} "
        "FOR EACH ROW EXECUTE FUNCTION audit_refuses()",
    ],
}


def seal(using: str, **_: object) -> None:
    """After every migration, since SQLite alters a table by making it anew, without its triggers."""
    connection = connections[using]
    if _TABLE in connection.introspection.table_names():
        with connection.cursor() as cursor:
            for statement in _STATEMENTS[connection.vendor]:
                cursor.execute(statement)
