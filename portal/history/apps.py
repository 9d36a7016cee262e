from importlib import import_module

from django.apps import AppConfig


class HistoryConfig(AppConfig):
    name = "portal.history"

    def ready(self) -> None:
        import_module("portal.history.receivers")
