"""Daphne stores a whole request, however large, before the application hears of it. This stops that."""

from daphne import http_protocol
from django.conf import settings


class _BoundedRequest(http_protocol.WebRequest):
    """Throws away what is over the limit, and states the true size so that the application answers 413."""

    received = 0

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802 (Twisted's name)
        self.received += len(data)
        if self.received <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            assert self.content is not None
            self.content.write(data)
        else:
            self.requestHeaders.setRawHeaders("Content-Length", [str(self.received)])


def discard_large_requests() -> None:
    # Daphne has no setting for the class of its requests.
    vars(http_protocol)["WebRequest"] = _BoundedRequest
