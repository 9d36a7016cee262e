from importlib import import_module

from django.apps import AppConfig


class ClocksConfig(AppConfig):
    name = "portal.clocks"

    def ready(self) -> None:
        import_module("portal.clocks.topics")
