"""A Redis server of the site's own, which only its owner can reach."""

from collections.abc import Mapping
from pathlib import Path

from redis import Redis as Client
from redis import RedisError

from portal.hosting.production import programs
from portal.hosting.production.parts import Launch, Part
from portal.hosting.production.socket_folder import SocketFolder

_OPTIONS = {
    "port": "0",
    "unixsocket": "redis.sock",
    "unixsocketperm": "700",
    # The database is the truth, and a Redis that never writes is not stopped by a full disk.
    "save": "",
    "appendonly": "no",
    "loglevel": "warning",
}


class Redis(Part):
    def __init__(
        self, folder: Path, options: Mapping[str, str] | None = None, run: Path | None = None
    ) -> None:
        """`folder` holds the socket and the log. `options` are the server's, such as {"maxmemory": "1gb"}."""
        self._folder = folder.absolute()
        super().__init__("redis", run or self._folder, self._folder / "redis.log")
        self._program = programs.find("redis-server", "redis-server")
        self._options = {**_OPTIONS, **(options or {})}
        self._sockets = SocketFolder(self._folder)

    @property
    def url(self) -> str:
        return f"unix://{self._sockets.path / 'redis.sock'}"

    def prepare(self) -> Launch:
        options = [word for name, value in self._options.items() for word in (f"--{name}", value)]
        return Launch([self._program, *options], self._folder)

    def is_ready(self) -> bool:
        try:
            with Client.from_url(self.url, socket_timeout=5, retry=None) as client:
                return bool(client.ping())
        except RedisError:
            return False
