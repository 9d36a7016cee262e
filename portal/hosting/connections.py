"""What one connection may send. Daphne would store any request whole, and wait for it for ever."""

from io import BytesIO

from daphne import http_protocol, ws_protocol
from django.conf import settings
from twisted.web.http import HTTPChannel, _GenericHTTPChannelProtocol

from portal.site.paces import Allowance
from portal.site.request_size import too_large

SECONDS_FOR_A_REQUEST = 60
MOST_DISCARDED = 10_000_000
"""A sender who is cut off may never read the answer, so this much of a body that is too large is let by."""
FRAMES_A_MINUTE = 120

_TOO_SLOW = b'{"error": "too_slow", "message": "The request did not arrive within %d seconds."}'


class Channel(HTTPChannel):
    """Twisted's own timeout starts again with every byte. This one does so only with a request's first."""

    _is_arriving = False
    _is_closing = False

    def resetTimeout(self) -> None:  # noqa: N802 (Twisted's names, here and below)
        if not (self._is_arriving or self._handlingRequest):
            self._is_arriving = True
            self.setTimeout(SECONDS_FOR_A_REQUEST)

    def allContentReceived(self) -> None:  # noqa: N802
        self._is_arriving = False
        if not self._is_closing:
            super().allContentReceived()

    def timeoutConnection(self) -> None:  # noqa: N802
        if self._is_arriving:
            self.refuse(b"408 Request Timeout", _TOO_SLOW % SECONDS_FOR_A_REQUEST)
        super().timeoutConnection()

    def lineLengthExceeded(self, line: bytes) -> None:  # noqa: N802
        self._respondToBadRequestAndDisconnect()

    def loseConnection(self) -> None:  # noqa: N802
        if not self._is_closing:
            self._is_closing = True
            super().loseConnection()

    def refuse(self, status: bytes, body: bytes) -> None:
        if self._is_closing:
            return
        head = b"Content-Type: application/json\r\nContent-Length: %d\r\nConnection: close" % len(body)
        self.write(b"HTTP/1.1 %s\r\n%s\r\n\r\n%s" % (status, head, body))
        self.loseConnection()


class Request(http_protocol.WebRequest):
    """Throws away what is over the limit, and states the true size so that the application answers 413."""

    received = 0

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        self.content = BytesIO()
        # With it, daphne would let anyone choose how the site's links begin.
        self.requestHeaders.removeHeader("Daphne-Root-Path")
        self._cut_off_beyond(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self.received += len(data)
        if self.received <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            assert self.content is not None
            self.content.write(data)
        else:
            self.requestHeaders.setRawHeaders("Content-Length", [str(self.received)])
            self._cut_off_beyond(self.received)

    def _cut_off_beyond(self, length: int) -> None:
        if length > MOST_DISCARDED:
            assert isinstance(self.channel, Channel)
            self.channel.refuse(b"413 Content Too Large", too_large())


class Socket(ws_protocol.WebSocketProtocol):
    """A page only answers pings. Frames are counted here, since pings and fragments go no further."""

    _allowance: Allowance | None = None

    def onFrameBegin(self) -> None:  # noqa: N802
        super().onFrameBegin()
        self._allowance = self._allowance or Allowance()
        if settings.RATE_LIMITS and self._allowance.take(FRAMES_A_MINUTE):
            self._fail_connection(self.CLOSE_STATUS_CODE_POLICY_VIOLATION, "too many frames")


def limit_connections() -> None:
    # Daphne has no settings for these classes.
    http_protocol.HTTPFactory.protocol = lambda self: _GenericHTTPChannelProtocol(Channel())
    vars(http_protocol)["WebRequest"] = Request
    ws_protocol.WebSocketFactory.protocol = Socket
