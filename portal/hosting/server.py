"""Daphne, made to finish the requests it has begun before it stops."""

import asyncio
from collections.abc import Callable

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, Scope
from daphne.server import Server, twisted_loop
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet.defer import Deferred

from portal.site.bare_answers import send_json

# Longer than a request waits for the database.
_SECONDS_FOR_REQUESTS_TO_FINISH = 25
_LARGEST_FRAME = 1024
_STOPPING = b'{"error": "service_unavailable", "message": "Turnpost is stopping."}'


class GracefulServer(Server):
    """The stock server ends its loop under running requests, whose threads then wait for it for ever."""

    def __init__(self, application: object, endpoint: str, ready: Callable[[], None]) -> None:
        Server.__init__(
            self,
            application,
            endpoints=[endpoint],
            ready_callable=ready,
            websocket_max_message_size=_LARGEST_FRAME,
            websocket_max_frame_size=_LARGEST_FRAME,
        )

    def kill_all_applications(self) -> Deferred[None]:
        self.application = _turn_away
        return Deferred.fromFuture(twisted_loop.create_task(self._finish()))

    async def _finish(self) -> None:
        running = []
        for protocol, details in self.connections.items():
            if task := details.get("application_instance"):
                running.append(task)
                if isinstance(protocol, WebSocketProtocol):
                    task.cancel()
        if running:
            await asyncio.wait(running, timeout=_SECONDS_FOR_REQUESTS_TO_FINISH)


async def _turn_away(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    await receive()
    if scope["type"] == "websocket":
        await send({"type": "websocket.close", "code": 1000, "reason": None})
        return
    await send_json(send, 503, _STOPPING)
