from importlib import import_module

from django.apps import AppConfig


class PersonalConfig(AppConfig):
    name = "portal.personal"

    def ready(self) -> None:
        import_module("portal.personal.receivers")
