from importlib import import_module

from django.apps import AppConfig


class ChatConfig(AppConfig):
    name = "portal.chat"

    def ready(self) -> None:
        import_module("portal.chat.receivers")
