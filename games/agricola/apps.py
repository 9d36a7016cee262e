from django.apps import AppConfig

from games.agricola.game import AGRICOLA
from games.kit import register


class AgricolaConfig(AppConfig):
    name = "games.agricola"

    def ready(self) -> None:
        register(AGRICOLA)
