"""Addresses of routes, for pages that hold dozens. Django works out each one anew."""

from functools import lru_cache

from django.urls import get_script_prefix, reverse


def route(name: str, *arguments: str | int) -> str:
    return _reversed(get_script_prefix(), name, arguments)


@lru_cache(2000)
def _reversed(prefix: str, name: str, arguments: tuple[str | int, ...]) -> str:
    """The prefix comes with the request, so it is part of the key."""
    return reverse(name, args=arguments)
