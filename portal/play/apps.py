from importlib import import_module

from django.apps import AppConfig
from django.conf import settings

from games.kit.running.installing import game_in
from games.kit.running.registry import register


class PlayConfig(AppConfig):
    name = "portal.play"

    def ready(self) -> None:
        for package in settings.GAMES:
            register(game_in(package))
        import_module("portal.play.tasks")
        import_module("portal.play.orders.voiding")
