"""One kept-alive HTTP connection. A full client would take a good share of the cores that it measures."""

import asyncio
import gzip
from collections.abc import Mapping
from dataclasses import dataclass
from time import perf_counter

from benchmarks.programs import Failure

HOST = "127.0.0.1"
_SECONDS_IDLE = 20
_SECONDS_FOR_AN_ANSWER = 120


class Refused(Failure):
    pass


@dataclass(frozen=True)
class Answer:
    status: int
    headers: Mapping[str, str]
    wire: bytes
    """The body as it was sent."""
    asked_at: float
    answered_at: float

    @property
    def milliseconds(self) -> float:
        return 1000 * (self.answered_at - self.asked_at)

    @property
    def body(self) -> bytes:
        return gzip.decompress(self.wire) if self.headers.get("content-encoding") == "gzip" else self.wire


class Connection:
    def __init__(self, port: int) -> None:
        self.port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._used_at = 0.0

    async def request(
        self, method: str, path: str, *headers: str, body: bytes = b"", expect: int = 200
    ) -> Answer:
        """Raises Refused for any other status, so that no error page is ever timed."""
        lines = [f"{method} {path} HTTP/1.1", f"Host: {HOST}:{self.port}", "Accept-Encoding: gzip", *headers]
        if method == "POST":
            lines += ["Content-Type: application/json", f"Content-Length: {len(body)}"]
        try:
            async with asyncio.timeout(_SECONDS_FOR_AN_ANSWER):
                answer = await self._exchange("\r\n".join([*lines, "", ""]).encode() + body)
        except (OSError, EOFError) as error:
            self.close()
            raise Refused(f"{method} {path} got no answer: {error!r}") from error
        if answer.headers.get("connection") == "close":
            self.close()
        if answer.status != expect:
            raise Refused(f"{method} {path} answered {answer.status}: {answer.body[:300]!r}")
        return answer

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None

    async def _exchange(self, request: bytes) -> Answer:
        # While self-play holds the event loop, it cannot notice that the site has closed an idle connection.
        is_stale = perf_counter() - self._used_at > _SECONDS_IDLE
        if self._streams is None or self._streams[0].at_eof() or is_stale:
            self.close()
            self._streams = await asyncio.open_connection(HOST, self.port)
        reader, writer = self._streams
        asked_at = self._used_at = perf_counter()
        writer.write(request)
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1").lower().split("\r\n")[:-2]
        headers = {name: value.strip() for name, _, value in (line.partition(":") for line in lines)}
        if headers.get("transfer-encoding") == "chunked":
            wire = await _chunks(reader)
        else:
            wire = await reader.readexactly(int(headers.get("content-length", 0)))
        return Answer(int(first.split()[1]), headers, wire, asked_at, perf_counter())


async def _chunks(reader: asyncio.StreamReader) -> bytes:
    chunks = []
    while size := int(await reader.readuntil(b"\r\n"), 16):
        chunks.append((await reader.readexactly(size + 2))[:-2])
    await reader.readexactly(2)
    return b"".join(chunks)
