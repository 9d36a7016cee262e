from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class ModerationConfig(AppConfig):
    name = "portal.moderation"

    def ready(self) -> None:
        post_migrate.connect(import_module("portal.moderation.sealing").seal, sender=self)
        import_module("portal.moderation.reports.receivers")
