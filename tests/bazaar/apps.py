from django.apps import AppConfig

from games.kit import register
from tests.bazaar.rules import BAZAAR


class BazaarConfig(AppConfig):
    name = "tests.bazaar"

    def ready(self) -> None:
        register(BAZAAR)
