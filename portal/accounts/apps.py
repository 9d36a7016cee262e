from importlib import import_module

from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "portal.accounts"

    def ready(self) -> None:
        for module in ("addresses", "admission", "logins", "tokens"):
            import_module(f"portal.accounts.{module}")
