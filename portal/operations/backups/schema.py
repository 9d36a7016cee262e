"""The database as its recorded migrations describe it, which may be an earlier release's."""

from collections.abc import Iterable

from django.core.management import call_command
from django.db import connection
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import ProjectState
from django.db.models import Model

RECORD = "django_migrations"


def recorded() -> list[tuple[str, str]]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def unknown_among(migrations: Iterable[tuple[str, str]]) -> list[str]:
    on_disk = MigrationLoader(None).disk_migrations
    known = {*on_disk, *(replaced for each in on_disk.values() for replaced in each.replaces)}
    return [f"{app}.{name}" for app, name in migrations if (app, name) not in known]


def pending() -> list[Migration]:
    executor = MigrationExecutor(connection)
    return [migration for migration, _ in executor.migration_plan(executor.loader.graph.leaf_nodes())]


def recorded_models() -> dict[str, type[Model]]:
    """By the name of their table."""
    state = ProjectState()
    for migration in _recorded_in_order():
        migration.mutate_state(state, preserve=False)
    return _models(state)


def build_recorded() -> dict[str, type[Model]]:
    """In a database that holds nothing but the record of its migrations."""
    state = ProjectState()
    for migration in _recorded_in_order():
        with connection.schema_editor() as editor:
            state = migration.apply(state, editor)
    return _models(state)


def bring_up_to_date() -> None:
    """Inside a transaction, where PostgreSQL alters no table while checks of its rows are put off."""

    def check_rows(step: str, *_: object) -> None:
        if step == "apply_success":
            connection.check_constraints()

    executor = MigrationExecutor(connection, check_rows)
    if plan := executor.migration_plan(newest := executor.loader.graph.leaf_nodes()):
        executor.migrate(newest, plan)
    # With nothing left to apply, this adds new permissions and seals the audit log.
    call_command("migrate", verbosity=0, interactive=False)


def _recorded_in_order() -> list[Migration]:
    executor = MigrationExecutor(connection)
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
    return [each for each, _ in plan if (each.app_label, each.name) in executor.loader.applied_migrations]


def _models(state: ProjectState) -> dict[str, type[Model]]:
    models: list[type[Model]] = [
        MigrationRecorder.Migration,
        *state.apps.get_models(include_auto_created=True),
    ]
    return {each._meta.db_table: each for each in models if each._meta.managed and not each._meta.proxy}
