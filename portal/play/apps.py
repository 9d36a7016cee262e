from importlib import import_module

from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "portal.play"

    def ready(self) -> None:
        import_module("portal.play.tasks")
        import_module("portal.play.orders.voiding")
