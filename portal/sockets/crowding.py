"""How many sockets one account, or the visitors at one address, may open in this process."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGISendCallable, Scope
from django.conf import settings

from portal.accounts.models import User
from portal.site.clients import client_address
from portal.site.paces import Pace
from portal.site.refusals import TooFast

MOST_SOCKETS = 250
TOO_MANY = 4429
"""The code that a refused socket is closed with. A browser does not tell a page why a handshake failed."""

# Only the server's loop touches it, so it needs no lock.
open_sockets: Counter[int | str] = Counter()


def limit_addresses(application: ASGI3Application) -> ASGI3Application:
    """Goes outside the reading of the session, which costs a query."""

    async def limited(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        try:
            Pace.ADDRESS.spend(_address(scope))
        except TooFast:
            await _turn_away(receive, send)
        else:
            await application(scope, receive, send)

    return limited


def limit_sockets(application: ASGI3Application) -> ASGI3Application:
    """Goes inside the reading of the session, which says whose socket it is."""

    async def limited(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        user = scope.get("user")
        who = user.pk if isinstance(user, User) else _address(scope)
        if not _has_room(who):
            await _turn_away(receive, send)
            return
        with _counted(who):
            await application(scope, receive, send)

    return limited


def _address(scope: Scope) -> str:
    assert scope["type"] == "websocket"
    forwarded_for = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for")
    peer, _ = scope.get("client") or ("", 0)
    return client_address(peer, forwarded_for.decode("latin-1"))


def _has_room(who: int | str) -> bool:
    try:
        Pace.SOCKETS.spend(who)
    except TooFast:
        return False
    return not settings.RATE_LIMITS or open_sockets[who] < MOST_SOCKETS


@contextmanager
def _counted(who: int | str) -> Iterator[None]:
    open_sockets[who] += 1
    try:
        yield
    finally:
        open_sockets[who] -= 1
        if not open_sockets[who]:
            del open_sockets[who]


async def _turn_away(receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    await receive()
    await send({"type": "websocket.accept", "subprotocol": None, "headers": []})
    await send({"type": "websocket.close", "code": TOO_MANY, "reason": None})
