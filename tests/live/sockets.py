"""Opening and reading a site's sockets as a page does."""

import json
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

_OWN = object()


def open_socket(person, path, origin=_OWN):
    """With the person's session cookie, if they have logged in. An origin of None sends no such header."""
    session = person.cookies.get("sessionid")
    return connect(
        person.site.url.replace("http", "ws", 1) + path,
        origin=person.site.url if origin is _OWN else origin,
        additional_headers={"Cookie": f"sessionid={session}"} if session else {},
        proxy=None,
        open_timeout=60,
    )


def frames_until(socket, last):
    frames = []
    while last not in frames:
        frames.append(json.loads(socket.recv(30)))
    return frames


def frames_until_closed(socket):
    frames = []
    with suppress(ConnectionClosed):
        while True:
            frames.append(json.loads(socket.recv(30)))
    return frames
