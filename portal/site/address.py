"""The site's own address. For links in mail it never comes from a request, whose Host may be forged."""

from pathlib import Path

from django.conf import settings
from django.http import HttpRequest

from portal.site.memos import Memo


def absolute_url(path: str) -> str:
    return site_url() + path


def url_to_share(request: HttpRequest, path: str) -> str:
    """For a page to show. Unless the operator has named the site, its reader's address is the best guess."""
    return absolute_url(path) if settings.SITE_URL else request.build_absolute_uri(path)


def site_url() -> str:
    return settings.SITE_URL or _listening_at()


@Memo
def _listening_at() -> str:
    return _file().read_text() if _file().exists() else "http://127.0.0.1:8000"


def remember_address(url: str) -> None:
    """Commands that run beside the server need to know where it listens."""
    _file().write_text(url)
    _listening_at.forget()


def _file() -> Path:
    return settings.DATA_DIRECTORY / "address"
