from django.apps import AppConfig

from games.florence.game import FLORENCE
from games.kit import register


class FlorenceConfig(AppConfig):
    name = "games.florence"

    def ready(self) -> None:
        register(FLORENCE)
