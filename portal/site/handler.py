"""Django's side of a request, run from first to last in one of a few lasting threads.

The stock handler starts a thread for each request, so with a new connection to SQLite or Redis, and passes
between it and the event loop several times. That costs more than a move does, and a burst has no bound.
"""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import IO, cast

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, HTTPScope, Scope
from asgiref.typing import ASGISendEvent as Message
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import FileResponse, HttpResponse, HttpResponseBase

from portal.site.traffic import answering

THREADS = 16
threads = ThreadPoolExecutor(THREADS, thread_name_prefix="request")


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def __call__(self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        assert scope["type"] == "http"
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        loop = asyncio.get_running_loop()

        async def send_all(messages: list[Message]) -> None:
            for message in messages:
                await send(message)

        def send_now(messages: list[Message]) -> None:
            asyncio.run_coroutine_threadsafe(send_all(messages), loop).result()

        with body, answering():
            await send_all(await loop.run_in_executor(threads, self._answer, scope, body, send_now))

    def _answer(
        self, scope: HTTPScope, body: IO[bytes], send_now: Callable[[list[Message]], None]
    ) -> list[Message]:
        """Gives what is left to send, which for most answers is all of it."""
        signals.request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
        response = cast(HttpResponseBase, refusal) if request is None else self.get_response(request)
        try:
            unsent = [_start(response)]
            if isinstance(response, HttpResponse):
                return [*unsent, _body(response.content)]
            for piece in self._pieces(response):
                send_now([*unsent, _body(piece, is_last=False)])
                unsent = []
            return [*unsent, _body(b"")]
        finally:
            response.close()

    def _pieces(self, response: HttpResponseBase) -> Iterator[bytes]:
        if isinstance(response, FileResponse):
            response.block_size = self.chunk_size
        gathered = bytearray()
        for piece in cast(Iterator[bytes], response):
            gathered += piece
            if len(gathered) >= self.chunk_size:
                yield bytes(gathered)
                gathered.clear()
        if gathered:
            yield bytes(gathered)


def _start(response: HttpResponseBase) -> Message:
    headers = [(name.encode("ascii"), value.encode("latin-1")) for name, value in response.items()]
    headers += [(b"Set-Cookie", each.OutputString().encode("ascii")) for each in response.cookies.values()]
    return {
        "type": "http.response.start",
        "status": response.status_code,
        "headers": headers,
        "trailers": False,
    }


def _body(piece: bytes, is_last: bool = True) -> Message:
    return {"type": "http.response.body", "body": piece, "more_body": not is_last}
