from importlib import import_module

from django.apps import AppConfig


class RepliesConfig(AppConfig):
    name = "portal.replies"

    def ready(self) -> None:
        import_module("portal.replies.answers")
