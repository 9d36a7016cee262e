"""Answers 413 to a request that is too large, before Django reads any of it."""

from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGISendCallable, Scope
from django.conf import settings

from portal.site.bare_answers import send_json

_REFUSAL = b'{"error": "too_large", "message": "The request is larger than %d bytes."}'


def too_large() -> bytes:
    return _REFUSAL % settings.DATA_UPLOAD_MAX_MEMORY_SIZE


def limit_request_size(application: ASGI3Application) -> ASGI3Application:
    async def limited(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        assert scope["type"] == "http"
        length = dict(scope["headers"]).get(b"content-length", b"0")
        if length.isdigit() and int(length) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            await application(scope, receive, send)
            return
        await send_json(send, 413, too_large())

    return limited
