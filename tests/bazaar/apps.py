from django.apps import AppConfig

from games.kit import register
from tests.bazaar.game import BAZAAR


class BazaarConfig(AppConfig):
    name = "tests.bazaar"

    def ready(self) -> None:
        register(BAZAAR)
