"""Answers 413 to a request that is too large, before Django reads any of it."""

from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGISendCallable, Scope
from django.conf import settings

from portal.site.bare_answers import send_json

_REFUSAL = b'{"error": "too_large", "message": "The request is larger than %d bytes."}'


def limit_request_size(application: ASGI3Application) -> ASGI3Application:
    async def limited(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        assert scope["type"] == "http"
        largest = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        length = dict(scope["headers"]).get(b"content-length", b"0")
        if length.isdigit() and int(length) <= largest:
            await application(scope, receive, send)
            return
        await send_json(send, 413, _REFUSAL % largest)

    return limited
