import io

import pytest
from asgiref.sync import async_to_sync
from django.http import FileResponse
from django.urls import path

from portal.site.handler import Handler

urlpatterns = [path("large", lambda request: FileResponse(request.scope["file"]))]


@pytest.mark.urls(__name__)
def test_a_large_file_is_read_only_as_it_is_sent_and_then_closed(settings):
    settings.MIDDLEWARE = []
    file, pieces = io.BytesIO(bytes(3_000_000)), []
    scope = {"type": "http", "method": "GET", "path": "/large", "headers": [], "file": file}

    async def receive():
        return {"type": "http.request"}

    async def send(message):
        if body := message.get("body"):
            pieces.append((len(body), None if file.closed else file.tell()))

    async_to_sync(Handler().__call__)(scope, receive, send)

    assert pieces[0][1] < 1_000_000
    assert sum(size for size, _ in pieces) == 3_000_000
    assert file.closed
