from collections.abc import AsyncIterator

from asgiref.sync import sync_to_async
from django.http import FileResponse


class PiecewiseFileResponse(FileResponse):
    """Under ASGI, Django would read the whole file into memory before it sent any."""

    block_size = 1 << 18

    async def __aiter__(self) -> AsyncIterator[bytes]:
        pieces = iter(self)
        while piece := await sync_to_async(lambda: next(pieces, b""))():
            yield piece
