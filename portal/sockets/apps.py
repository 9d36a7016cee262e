from importlib import import_module

from django.apps import AppConfig


class SocketsConfig(AppConfig):
    name = "portal.sockets"

    def ready(self) -> None:
        import_module("portal.sockets.receivers")
