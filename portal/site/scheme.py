"""Daphne hears only plain HTTP. A site with an https address is reached through a proxy that ends TLS."""

from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGISendCallable, Scope
from django.conf import settings


def assume_https(application: ASGI3Application) -> ASGI3Application:
    """Unless X-Forwarded-Proto says otherwise. A proxy that does not set it would be redirected for ever."""

    async def secure(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        assert scope["type"] == "http"
        await application({**scope, "scheme": "https"}, receive, send)

    return secure if settings.SECURE_SSL_REDIRECT else application
