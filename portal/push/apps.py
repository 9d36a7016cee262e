from importlib import import_module

from django.apps import AppConfig


class PushConfig(AppConfig):
    name = "portal.push"

    def ready(self) -> None:
        import_module("portal.push.receivers")
