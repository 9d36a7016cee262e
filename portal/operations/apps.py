import logging
from importlib import import_module

from celery.signals import setup_logging
from django.apps import AppConfig
from django.db.models.signals import post_migrate


class OperationsConfig(AppConfig):
    name = "portal.operations"

    def ready(self) -> None:
        post_migrate.connect(import_module("portal.operations.keys").note_first_key, sender=self)
        setup_logging.connect(_keep_logging)
        # A line that cannot be written, on a full disk, would be printed again with all its values.
        logging.raiseExceptions = False


def _keep_logging(**_: object) -> None:
    """With any receiver of its signal, Celery adds no handlers of its own."""
