from django.apps import AppConfig

from games.bargello.game import BARGELLO
from games.kit import register


class BargelloConfig(AppConfig):
    name = "games.bargello"

    def ready(self) -> None:
        register(BARGELLO)
