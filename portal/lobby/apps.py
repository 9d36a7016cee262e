from importlib import import_module

from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "portal.lobby"

    def ready(self) -> None:
        import_module("portal.lobby.receivers")
        import_module("portal.lobby.newcomers")
