"""Compressing pages, without letting their size give away what they hold (the BREACH attack)."""

import re
import secrets
from collections.abc import Callable
from gzip import GzipFile
from io import BytesIO

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

# Django's own middleware is fixed at level 6, which takes three times as long to save a fifth more.
_LEVEL = 1
_SHORTEST = 1000
_MOST_PADDING = 100
_GZIP = re.compile(r"(?:^|,)\s*gzip\s*(?:;\s*q=(?:1|0\.0*[1-9])[\d.]*\s*)?(?:,|$)", re.IGNORECASE)


def middleware(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def handle(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        if _is_a_page(response):
            patch_vary_headers(response, ["Accept-Encoding"])
            if _GZIP.search(request.headers.get("Accept-Encoding", "")) and not _may_be_a_guess(request):
                response.content = _packed(response.content)
                response["Content-Encoding"] = "gzip"
                response["Content-Length"] = len(response.content)
        return response

    return handle


def _is_a_page(response: HttpResponse) -> bool:
    is_html = response.get("Content-Type", "").startswith("text/html")
    is_plain = not (response.streaming or response.has_header("Content-Encoding"))
    return is_html and is_plain and len(response.content) >= _SHORTEST


def _may_be_a_guess(request: HttpRequest) -> bool:
    """Another site has sent the browser here with text that the page may repeat beside a secret."""
    is_foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    return is_foreign and (bool(request.META.get("QUERY_STRING")) or request.method == "POST")


def _packed(content: bytes) -> bytes:
    """With a file name of random length, so that one guess takes very many requests to measure."""
    packed, name = BytesIO(), "a" * secrets.randbelow(_MOST_PADDING)
    with GzipFile(name, "wb", _LEVEL, packed, mtime=0) as file:
        file.write(content)
    return packed.getvalue()
