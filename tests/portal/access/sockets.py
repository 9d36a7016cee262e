"""Opening a socket through the site's whole ASGI application, with no server."""

from unittest.mock import patch

from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator
from django.conf import settings

from portal.asgi import application


def is_accepted(address, session, origin="http://testserver"):
    # Channels would close the database's connection, since it finds it in a transaction.
    with patch("channels.db.close_old_connections"):
        return async_to_sync(_connect)(address, session, origin)


async def _connect(address, session, origin):
    headers = {"host": "testserver", "origin": origin, "cookie": f"{settings.SESSION_COOKIE_NAME}={session}"}
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    socket = WebsocketCommunicator(application, address, encoded)
    accepted, _ = await socket.connect(timeout=30)
    await socket.disconnect(timeout=30)
    return accepted
