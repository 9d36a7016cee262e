from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class ModerationConfig(AppConfig):
    name = "portal.moderation"

    def ready(self) -> None:
        import_module("portal.moderation.tables.remedies")
        import_module("portal.moderation.tables.faults")
        import_module("portal.moderation.administration.commands")
        import_module("portal.moderation.people.renaming")
        post_migrate.connect(import_module("portal.moderation.append_only").seal, sender=self)
        import_module("portal.moderation.reports.receivers")
